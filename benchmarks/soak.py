"""python -m benchmarks.soak [MATCHES]: random matches of each game, with random options, under the invariants."""

import sys
from collections import Counter

from fudaba.games import GAMES
from tests.engine.soak import soak


def main(matches: int = 100_000) -> None:
    for game in GAMES:
        print(f"{game}: {dict(Counter(soak(game, seed) for seed in range(matches)))}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
