"""Runs in Pyodide, and prints the files in use: once a first match could start, and once all given modules are in."""

import json
import pickle
import sys
import traceback
from importlib import import_module

import fudaba
import main  # noqa: F401 - what it imports is part of the first download
from fudaba.games import GAMES
from page.app import warm_up


def in_use() -> list[str]:
    """A module that is frozen into Python has no file for an origin, and so is left out."""
    specs = (getattr(loaded, "__spec__", None) for loaded in list(sys.modules.values()))
    return [spec.origin.partition(".zip/")[2] for spec in specs if spec and spec.origin]


fudaba.set_language("ja")
for step in warm_up.steps():
    step()
try:
    pickle.dumps(fudaba.load_match(""))
except fudaba.BadRecord:
    traceback.format_exc()
first = in_use()

for module in sys.argv[1:]:
    import_module(module)
for game in GAMES:
    match = fudaba.load_match(fudaba.new_match(game).record())
    match.play(fudaba.opponent("casual").choose(pickle.loads(pickle.dumps(match.view(match.to_move)))))
# Reading a card set may call on any of these codecs.
from fudaba.formats import spreadsheet  # noqa: E402 - it must not count as part of the first download

for encoding in spreadsheet.ENCODINGS:
    spreadsheet.text_of("id,name\nkick,Kick 蹴り café".encode(encoding, "ignore"))
# And reading a record's file, on any of these.
for encoding in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
    fudaba.load_match(match.record().encode(encoding))

print(json.dumps([first, in_use()]))
