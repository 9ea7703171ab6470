"""python -m benchmarks.calibration GAME: how often the positions that the coach calls 70% are won, and so on."""

from argparse import ArgumentParser
from random import Random

from fudaba.arena.scores import Score
from fudaba.core.events import points
from fudaba.games import GAMES
from fudaba.opponents import LEVELS
from fudaba.opponents.coach import hint
from fudaba.opponents.review import decisions
from tools.setups import SETUPS, played

_POSITIONS = 4
"""From each match. More would say little more, since they share its result."""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--level", choices=LEVELS, default="strong", help="who plays both seats")
    parser.add_argument("--playouts", type=int, default=40)
    parser.add_argument("--setups", choices=SETUPS, default="any-decks")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    calls: list[tuple[int, float, float]] = []
    for number in range(arguments.matches):
        rng = Random(f"calibration/{arguments.seed}/{number}")
        match = played(arguments.game, arguments.level, rng, arguments.setups)
        assert match.result is not None
        for each in rng.choices(decisions(match), k=_POSITIONS):
            chance = hint(each.view, playouts=arguments.playouts).chance
            scored = points(match.result, each.seat)
            # A call of 30% for one seat is a call of 70% for the other.
            calls.append((number, chance, scored) if chance >= 0.5 else (number, 1 - chance, 1 - scored))
    print("Called       Mean call  Scored  95% interval    Positions")
    for tenth in range(5, 11):
        band = [call for call in calls if round(call[1] * 10) == tenth]
        if score := Score.of((number, scored) for number, _chance, scored in band):
            called = sum(chance for _number, chance, _points in band) / len(band)
            interval = f"{score.low:.1%} - {score.high:.1%}"
            print(f"about {tenth / 10:<6.0%} {called:<10.1%} {score.mean:<7.1%} {interval:<15} {len(band)}")


if __name__ == "__main__":
    main()
