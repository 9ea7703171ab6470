"""python -m tools.training GAME: learn the game's evaluation by self-play, and write it into the package."""

import gc
from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterator
from random import Random
from time import process_time
from typing import Any

from fudaba.core.events import points
from fudaba.core.game import SEATS, State
from fudaba.games import GAMES, game_named
from fudaba.opponents.network import Network, Weights, from_bytes, to_bytes
from fudaba.opponents.tactics import VALUE_FILE, TrainedTactics
from fudaba.opponents.training import Example, TrainingPlan
from fudaba.plugin import Plugin
from tools.site.paths import ENGINE
from tools.training import self_play
from tools.training.learner import PARTS_KEPT, Dataset, Learner

_UNITS, _SMALL_UNITS = 64, 8


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--rate", type=float, default=2e-3, help="at the start; it falls steadily")
    parser.add_argument("--resume", action="store_true", help="start from the weights that are there")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    game, rng = game_named(arguments.game), Random(arguments.seed)
    plan, tactics = game.training_plan(), game.tactics()
    if plan is None or not isinstance(tactics, TrainedTactics):
        parser.error(f"{game.name} uses no trained weights")
    folder = ENGINE.joinpath(*tactics.package.split("."))
    start = from_bytes((folder / VALUE_FILE).read_bytes()) if arguments.resume else None
    learner = Learner(_UNITS, arguments.seed, plan.decay, start)
    memory: deque[Dataset] = deque(maxlen=plan.memory)
    gc.disable()  # It would walk the caches again and again; once a generation is enough.
    for generation in range(arguments.generations):
        progress = generation / arguments.generations
        # A new network has no opinion worth learning from, so results count for more at first.
        td_lambda = 0.5 if arguments.resume else max(0.5, 1 - 2 * progress)
        tactics.network = Network(learner.weights(), PARTS_KEPT)
        starts = _starts(game, plan, rng)
        memory.append(
            learner.dataset([each for state in starts for each in _examples(tactics, plan, state, rng, td_lambda)])
        )
        error = learner.fit(memory, arguments.rate * 0.15**progress, plan.fitted / len(memory))
        (folder / VALUE_FILE).write_bytes(to_bytes(learner.weights()))
        gc.collect()
        print(f"generation {generation + 1}: squared error {error:.4f}, {process_time():.0f} s", flush=True)
    for file, examples_of in plan.small_networks.items():
        starts = (state for _round in range(2) for state in _starts(game, plan, rng))
        examples = [each for state in starts for each in examples_of(state, rng)]
        (folder / file).write_bytes(to_bytes(_small_network(examples)))


def _small_network(examples: list[Example]) -> Weights:
    learner = Learner(_SMALL_UNITS, seed=0, decay=0.02)
    dataset = learner.dataset(examples)
    for rate in (1e-2, 1e-2, 3e-3, 1e-3):
        learner.fit([dataset], rate, 1)
    return learner.weights()


def _starts(game: Plugin[Any], plan: TrainingPlan, rng: Random) -> Iterator[State[Any]]:
    for number in range(plan.setups):
        setup = plan.made_up_setup(rng) if number < plan.setups / 4 else plan.usual_setup(rng)
        start = game.start(game.settle({**game.defaults, **setup}))
        yield from (start.copy() for _match in range(plan.matches))


def _examples(
    tactics: TrainedTactics[Any, Any], plan: TrainingPlan, state: State[Any], rng: Random, td_lambda: float
) -> Iterator[Example]:
    hasty_seat = rng.choice(SEATS) if rng.random() < plan.hasty_share else None
    steps, result = self_play.play(tactics, state, rng, hasty_seat)
    for seats in [SEATS] if plan.seats_know_alike else [[seat] for seat in SEATS]:
        yield from self_play.targets(steps, seats, points(result, 0), td_lambda)


if __name__ == "__main__":
    main()
