"""python -m benchmarks.ratings GAME: the dial on one rating scale, from matches between neighbouring strengths."""

from argparse import ArgumentParser
from itertools import pairwise
from math import log10

from fudaba.arena.contest import Contest
from fudaba.arena.scores import Tally
from fudaba.games import GAMES, game_named
from fudaba.opponents import rating
from fudaba.opponents.dial import Setting

_STRENGTHS = (0, 0.5, 1, 1.5, 2, 2.5, 3)


def _gap(score: float) -> float:
    score = min(0.99, max(0.01, score))
    return 400 * log10(score / (1 - score))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--matches", type=int, default=1000, help="for each step")
    parser.add_argument("--searched", type=int, default=200, help="for each step to a strength that searches")
    parser.add_argument("--playouts", type=int, default=500, help="the expert's, for a line")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--above", type=float, default=0, help="measure only the steps above this strength")
    arguments = parser.parse_args()
    setup = game_named(arguments.game).balance_facts().with_every_card({})
    total = float(rating(arguments.game, arguments.above))
    for below, above in pairwise(strength for strength in _STRENGTHS if strength >= arguments.above):
        players, seed, playouts = (str(above), str(below)), arguments.seed, arguments.playouts
        contest = Contest(game=arguments.game, players=players, seed=seed, setup=setup, seconds=60, playouts=playouts)
        matches = arguments.searched if Setting(above).searches else arguments.matches
        if score := Tally.of(contest.play_all(range(matches))).score:
            total += _gap(score.mean)
            step = f"{_gap(score.mean):+.0f} ({_gap(score.low):+.0f} to {_gap(score.high):+.0f})"
            print(f"{above}: {total:.0f}. It scores {score.mean:.1%} against {below}, which is {step}", flush=True)


if __name__ == "__main__":
    main()
