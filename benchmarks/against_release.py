"""python -m benchmarks.against_release FOLDER: our Twinkle Master expert against that of a checkout of release 0.1.0.

They play by that release's cards and rulings, with random decks, and each has the same processor time for a line.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from time import process_time
from unittest.mock import patch

from fudaba import new_match, opponent
from fudaba.arena.scores import Score
from fudaba.core.events import points
from fudaba.core.game import SEATS
from fudaba.twinkle.decks import random_deck
from fudaba.twinkle.options import FIRST_RELEASE
from fudaba.twinkle.vocabulary import CARD_FORMAT, FIRST_EDITION

# It follows each battle move by move, and answers an empty line with its own move and the time that it took.
_RIVAL = """
import json, sys, time, fudaba, fudaba.opponents.budget
fudaba.opponents.budget.monotonic = time.process_time
for line in sys.stdin:
    if line.startswith("["):
        seed, seconds, decks = json.loads(line)
        match = fudaba.new_match("twinkle-master", seed, decks=decks)
        rival = fudaba.opponent("expert", seed, seconds=seconds)
    elif line.strip():
        match.play(line.strip())
    else:
        start = time.process_time()
        print(json.dumps([rival.choose(match.view(match.to_move)), time.process_time() - start]), flush=True)
"""


def _battle(rival: "subprocess.Popen[str]", seed: int, seat: int, seconds: float, spent: Counter[str]) -> float:
    assert rival.stdin and rival.stdout  # noqa: PT018 - both are pipes
    rng = Random(seed)
    decks = [random_deck(CARD_FORMAT.load(FIRST_EDITION), rng) for _seat in SEATS]
    as_released = {"cards": FIRST_EDITION, **FIRST_RELEASE}
    match = new_match("twinkle-master", seed, chance=None, decks=decks, **as_released)
    ours = opponent("expert", seed, seconds)
    print(json.dumps([seed, seconds, decks]), file=rival.stdin)
    while match.result is None:
        if match.to_move == seat:
            start = process_time()
            who, move, taken = "ours", ours.choose(match.view(seat)), process_time() - start
        else:
            print(file=rival.stdin, flush=True)
            who, (move, taken) = "the release's", json.loads(rival.stdout.readline())
        spent[who] += round(taken * 1e6)
        match.play(move)
        print(move, file=rival.stdin)
    return points(match.result, seat)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.45)
    parser.add_argument("--seed", type=int, default=0, help="that of the first deal")
    arguments = parser.parse_args()
    environment, spent = os.environ | {"PYTHONPATH": str(arguments.folder / "engine")}, Counter[str]()
    command, deals = [sys.executable, "-c", _RIVAL], range(arguments.seed, arguments.seed + arguments.matches // 2)
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as rival,
        patch("fudaba.opponents.budget.monotonic", process_time),
    ):
        played = [(deal, _battle(rival, deal, seat, arguments.seconds, spent)) for deal in deals for seat in SEATS]
    if score := Score.of(played):
        print(f"{score.mean:.1%} ({score.low:.1%} to {score.high:.1%}) in {score.matches} matches")
        for who, microseconds in spent.items():
            print(f"  {who} thought for {microseconds / 1e6 / score.matches:.3f} s a match")


if __name__ == "__main__":
    main()
