"""python -m tools.training GAME: learn the game's evaluation from nothing by self-play, and write it into the package.

The weights depend on the seed and the number of generations, and not on the number of processes.
"""

from argparse import ArgumentParser
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from joblib import Parallel, cpu_count, delayed

from fudaba.core.game import State
from fudaba.games import GAMES, game_named
from fudaba.opponents.network import BIAS, Network, Weights, to_bytes
from fudaba.opponents.tactics import VALUE_FILE, TrainedTactics
from fudaba.opponents.training import Example
from tools.site.paths import ENGINE
from tools.training import self_play
from tools.training.examples import Examples
from tools.training.learner import Batch, Learner

_FIRST_RATE, _LAST_RATE = 2e-3, 1e-4
_TD_LAMBDA = 0.5
_SMALL_UNITS, _SMALL_SETS = 8, 150


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--generations", type=int, help="by default, as many as made the weights that we ship")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cpu_count())
    parser.add_argument("--into", type=Path, metavar="FOLDER", help="write the weights here instead")
    arguments = parser.parse_args()
    game = game_named(arguments.game)
    plan, tactics = game.training_plan(), game.tactics()
    if plan is None or not isinstance(tactics, TrainedTactics):
        parser.error(f"{game.name} uses no trained weights")
    folder = arguments.into or ENGINE.joinpath(*tactics.package.split("."))
    weights = train(game.name, arguments.generations or plan.generations, arguments.seed, arguments.jobs)
    (folder / VALUE_FILE).write_bytes(to_bytes(weights))
    tactics.network = Network(weights)
    for file, examples_of in plan.small_networks.items():
        (folder / file).write_bytes(to_bytes(_small_network(game.name, examples_of, arguments.seed)))


def train(game: str, generations: int, seed: int, jobs: int) -> Weights:
    plan, rng = self_play.plan_of(game), Random(seed)
    learner = Learner(plan.units, seed, plan.decay)
    weights: Weights = {BIAS: [0] * plan.units}
    memory: deque[list[Batch]] = deque(maxlen=plan.memory)
    with Parallel(jobs) as parallel:
        for generation in range(generations):
            seeds = [rng.getrandbits(64) for _set in range(plan.sets)]
            shares = [seeds[len(seeds) * job // jobs : len(seeds) * (job + 1) // jobs] for job in range(jobs)]
            # A new network has no opinion worth learning from, so results count for more at first.
            td_lambda = max(_TD_LAMBDA, 1 - generation / 20)
            played = parallel(delayed(self_play.examples)(game, weights, each, td_lambda) for each in shares if each)
            memory.append(learner.batches(played))
            rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (generation / generations)
            error = learner.fit([each for kept in memory for each in kept], rate, plan.fitted * len(memory[-1]))
            weights = learner.weights()
            print(f"generation {generation + 1} of {generations}: squared error {error:.4f}", flush=True)
    return weights


def _small_network(game: str, examples_of: Callable[[Any, Random], Iterator[Example]], seed: int) -> Weights:
    rng, learner = Random(seed), Learner(_SMALL_UNITS, seed, decay=0.02)
    starts: list[State[Any]] = [state for _set in range(_SMALL_SETS) for state in self_play.starts(game, rng)]
    batches = learner.batches([Examples.of(each for state in starts for each in examples_of(state, rng))])
    for rate in (1e-2, 1e-2, 3e-3, 1e-3):
        learner.fit(batches, rate, 2 * len(batches))
    return learner.weights()


if __name__ == "__main__":
    main()
