"""python -m benchmarks.even_match GAME: how a newcomer who plays like each level scores against Even match.

Each player has 15 matches, changing seats as a rematch does. With `--model`, results are drawn from the rating scale.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import mean, median, stdev
from typing import NamedTuple

from fudaba.arena.contest import Contest
from fudaba.core.glicko import Rating
from fudaba.games import GAMES, game_named
from fudaba.opponents import LEVELS, rating
from fudaba.opponents.even import NEWCOMER, after_match, even_strength

MATCHES, SCORED = 15, 5
"""The score is that of the last five."""

Play = Callable[[float, int], float]
"""The stand-in's points against a strength, in the match of this number."""


class Played(NamedTuple):
    points: float
    strength: float
    rating_after: float


def career(game: str, play: Play, player_number: int) -> Iterator[Played]:
    player = NEWCOMER
    for number in range(player_number * MATCHES, (player_number + 1) * MATCHES):
        strength = even_strength(game_named(game).ratings, player)
        points = play(strength, number)
        player = after_match(player, rating(game, strength), points) or player
        yield Played(points, strength, player.value)


def expected(game: str, level: str, strength: float) -> float:
    return Rating(rating(game, LEVELS.index(level))).expected_score(Rating(rating(game, strength), 0))


def by_model(game: str, level: str, rng: Random, strength: float, _number: int) -> float:
    return float(rng.random() < expected(game, level, strength))


def for_real(game: str, level: str, seed: int, playouts: int, strength: float, number: int) -> float:
    setup, players = game_named(game).balance_facts().with_every_card({}), (level, f"{strength:.2f}")
    contest = Contest(game=game, players=players, seed=seed, setup=setup, seconds=60, playouts=playouts)
    report = contest.play(2 * number + number % 2)  # A new deal each time.
    return report.points(report.seat)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--players", type=int, default=40, help="for each level")
    parser.add_argument("--playouts", type=int, default=500, help="the most for a line, on either side")
    parser.add_argument("--model", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    game, seed = arguments.game, arguments.seed
    for level in arguments.levels:
        play: Play = partial(for_real, game, level, seed, arguments.playouts)
        if arguments.model:
            play = partial(by_model, game, level, Random(f"{seed}/{level}"))
        careers = [list(career(game, play, number)) for number in range(arguments.players)]
        scores = [mean(match.points for match in each[-SCORED:]) for each in careers]
        margin = 1.96 * stdev(scores) / len(scores) ** 0.5
        even = mean(0.4 <= expected(game, level, each[-1].strength) <= 0.6 for each in careers)
        print(
            f"{level}: scores {mean(scores):.0%} ± {margin:.0%} in matches {MATCHES - SCORED + 1}-{MATCHES}.",
            f"The median rating is then {median(each[-1].rating_after for each in careers):.0f},",
            f"for {rating(game, LEVELS.index(level))} on the scale.",
            f"By the scale, {even:.0%} of these players could expect 40-60% from the last opponent.",
            flush=True,
        )


if __name__ == "__main__":
    main()
