"""python -m benchmarks.page.bout_chores [BOUTS]: the taps that a turn of Zenshinken takes, making a level's moves.

Every tap of the bout counts, those for the first stance too, and each goes through the table's own code.
"""

import sys
from collections import Counter

import fudaba
from tests.page.bout_tapping import Fingers, next_line

FIRST_SEED = 5000
WAYS = {"by default": True, "if set to wait for taps": False}


def count(level: str, bouts: int) -> Counter[str]:
    total: Counter[str] = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + bouts):
        match, player = fudaba.new_match("zenshinken", seed), fudaba.opponent(level, seed)
        while match.result is None:
            line, record = next_line(match, player), match.record()
            total["turns"] += match.view(0).phase == "open"
            for name, unasked in WAYS.items():
                total[name] += len(Fingers(fudaba.load_match(record), unasked=unasked).make(line))
            for move in line:
                match.play(move)
    return total


def main(bouts: int) -> None:
    for level in ("beginner", "casual", "strong"):
        total = count(level, bouts)
        figures = "   ".join(f"{name} {total[name] / total['turns']:.2f}" for name in WAYS)
        print(f"{level:9} {total['turns'] / bouts / 2:4.1f} turns a player   taps a turn: {figures}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
