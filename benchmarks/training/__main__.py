"""python -m benchmarks.training GAME: learn the game's evaluation by self-play, and write it into the package."""

import gc
from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from benchmarks.setups import MADE_UP, USUAL
from benchmarks.training import self_play, tells
from benchmarks.training.learner import PARTS_KEPT, Learner, Lessons
from fudaba.core.game import SEATS, State
from fudaba.games import game_named
from fudaba.opponents import tactics_for
from fudaba.opponents.network import Network, Part, from_bytes, to_bytes
from fudaba.opponents.tactics import Tactics, points

ENGINE = Path(__file__).parents[2] / "engine"


@dataclass(frozen=True)
class Course:
    setups: int
    """In a generation; a quarter are made up."""
    matches: int
    """For each setup."""
    memory: int
    """How many generations are remembered."""
    studied: int
    """How many generations' worth of those positions are studied after each."""
    hasty_share: float
    """Of matches in which one seat goes for plain gain."""
    decay: float
    """Of the weights. Without it the network learns its few matches by heart, and plays far worse."""
    seats_know_alike: bool = False
    """If so, one seat's positions can learn from the other's."""


COURSES = {
    "zenshinken": Course(setups=60, matches=30, memory=30, studied=5, hasty_share=0.5, decay=0.15),
    "twinkle-master": Course(
        setups=150, matches=6, memory=12, studied=12, hasty_share=0.25, decay=1, seats_know_alike=True
    ),
}

_UNITS = 64


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--rate", type=float, default=2e-3, help="at the start; it falls steadily")
    parser.add_argument("--resume", action="store_true", help="start from the weights that are there")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    course, tactics, rng = COURSES[arguments.game], tactics_for(arguments.game), Random(arguments.seed)
    folder = ENGINE.joinpath(*tactics.package.split("."))
    start = from_bytes((folder / "value.bin").read_bytes()) if arguments.resume else None
    learner = Learner(_UNITS, arguments.seed, course.decay, start)
    memory: deque[Lessons] = deque(maxlen=course.memory)
    gc.disable()  # It would walk the caches again and again; once a generation is enough.
    for generation in range(arguments.generations):
        progress = generation / arguments.generations
        # A new network has no opinion worth learning from, so results count for more at first.
        patience = 0.5 if arguments.resume else max(0.5, 1 - 2 * progress)
        tactics.network = Network(learner.weights(), PARTS_KEPT)
        starts = _starts(arguments.game, course, rng)
        memory.append(
            learner.lessons([each for state in starts for each in _examples(tactics, course, state, rng, patience)])
        )
        error = learner.study(memory, arguments.rate * 0.15**progress, course.studied / len(memory))
        (folder / "value.bin").write_bytes(to_bytes(learner.weights()))
        gc.collect()
        print(f"generation {generation + 1}: squared error {error:.4f}, {process_time():.0f} s", flush=True)
    if arguments.game == "zenshinken":
        starts = (state for _round in range(2) for state in _starts(arguments.game, course, rng))
        (folder / "tells.bin").write_bytes(to_bytes(tells.learn(tactics, starts, rng)))


def _starts(name: str, course: Course, rng: Random) -> Iterator[State[Any]]:
    game = game_named(name)
    for number in range(course.setups):
        start = game.start(
            game.settle({**game.defaults, **(MADE_UP if number < course.setups / 4 else USUAL)[name](rng)})
        )
        yield from (start.copy() for _match in range(course.matches))


def _examples(
    tactics: Tactics[Any, Any], course: Course, state: State[Any], rng: Random, patience: float
) -> Iterator[tuple[Iterable[Part], float]]:
    hasty_seat = rng.choice(SEATS) if rng.random() < course.hasty_share else None
    steps, end = self_play.play(tactics, state, rng, hasty_seat)
    for seats in [SEATS] if course.seats_know_alike else [[seat] for seat in SEATS]:
        yield from self_play.targets(steps, seats, points(end, 0) or 0.0, patience)


if __name__ == "__main__":
    main()
