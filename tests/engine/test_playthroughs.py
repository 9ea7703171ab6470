"""Each `tests/playthroughs/NAME.json` is a released record, and `NAME.txt` is what `fudaba replay` prints for it.

The records never change. When wording does, print the texts again.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import fudaba
from fudaba.games import GAMES

RECORDS = sorted(Path(__file__).parent.parent.glob("playthroughs/*.json"))
SEED = 1
"""Every one of them was dealt from this."""


def test_every_game_has_one():
    assert {fudaba.load_match(path.read_text()).game.name for path in RECORDS} == set(GAMES)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_cpython_reproduces_the_playthrough(path, hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed, "LANGUAGE": "en", "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-m", "fudaba", "replay", path], env=environment)
    assert printed.decode() == path.with_suffix(".txt").read_text()


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_the_seed_still_deals_the_same_cards(path):
    recorded = fudaba.load_match(path.read_text())
    match = fudaba.new_match(recorded.game.name, SEED, **recorded.setup)
    while match.result is None:
        match.play(recorded.steps[len(match.steps)])
    assert match.record() == path.read_text().strip()
