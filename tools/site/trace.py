"""Runs in Pyodide: imports the given modules, does what imports more on demand, and prints the files used."""

import json
import pickle
import sys
import traceback
from importlib import import_module

import fudaba
from fudaba.games import GAMES

for module in sys.argv[1:]:
    import_module(module)

fudaba.set_language("ja")
for game in GAMES:
    match = fudaba.load_match(fudaba.new_match(game).record())
    match.play(fudaba.opponent("casual").choose(pickle.loads(pickle.dumps(match.view(match.to_move)))))
    try:
        match.play("")
    except fudaba.IllegalMove:
        traceback.format_exc()

files = (getattr(loaded, "__file__", None) or "" for loaded in list(sys.modules.values()))
print(json.dumps([file.partition(".zip/")[2] for file in files]))
