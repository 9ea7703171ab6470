"""python -m benchmarks.page.chores [BATTLES]: the taps that a turn of Twinkle Master takes, making `strong`'s moves.

Each turn goes by its shortest route, as in the browser tests' whole battles. A drag counts as one tap.
"""

import sys
from collections import Counter
from itertools import cycle, islice, permutations

import fudaba
from fudaba.core.game import Setup
from fudaba.twinkle.options import BEFORE_MOVING
from tests.page.tapping import route, whole_turn

DECKS = ("charge", "venom", "overflow", "meteors")
SETUPS: dict[str, Setup] = {
    "full game": {},
    "beginner mode": {"beginner": True},
    "without TH22 and TH23": dict(BEFORE_MOVING),
}


def count(setup: Setup, battles: int) -> Counter[str]:
    """The opening is left out. Each of its cards takes a tap and Confirm."""
    total: Counter[str] = Counter()
    for seed, decks in enumerate(islice(cycle(permutations(DECKS, 2)), battles)):
        match, strong = fudaba.new_match("twinkle-master", seed, decks=decks, **setup), fudaba.opponent("strong", seed)
        while match.result is None:
            moves = whole_turn(match, strong)
            if match.view(0).round:
                taps = len(route(match, moves))
                total.update(turns=1, taps=taps, with_drags=len(route(match, moves, drags=True)), passed=not taps)
            for move in moves:
                match.play(move)
    return total


def main(battles: int) -> None:
    for name, setup in SETUPS.items():
        total = count(setup, battles)
        turns = total["turns"]
        print(
            f"{name:22} {turns:5} turns   {total['with_drags'] / turns:.2f} taps a turn   "
            f"{total['taps'] / turns:.2f} without drags   {total['passed'] / turns:.1%} pass by themselves"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 24)
