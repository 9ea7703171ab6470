"""Plays matches on the evaluation as it stands, and says what each position turned out to be worth (TD(λ))."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from fudaba.core.events import Result, points
from fudaba.core.game import SEATS, State
from fudaba.games import game_named
from fudaba.opponents.network import Network, Part, Weights, chance_from
from fudaba.opponents.playouts import pick
from fudaba.opponents.tactics import S, TrainedTactics
from fudaba.opponents.training import Example, TrainingPlan
from tools.training.examples import PARTS_KEPT, Examples

_EXPLORATION = 0.08
"""How often a line is taken at random, so that bad lines are known to be bad."""


@dataclass(frozen=True, slots=True)
class Step:
    seat: int
    parts: Iterable[Part] | None
    point_of_view: int
    best: float
    """The winning chance after the best line."""
    taken: float
    """The winning chance after the line that was taken."""


def plan_of(game: str) -> TrainingPlan:
    plan = game_named(game).training_plan()
    assert plan is not None
    return plan


def starts(game: str, rng: Random) -> list[State[Any]]:
    """The matches of one card set, ready to play."""
    rules = game_named(game)
    return [rules.start({**rules.defaults, **setup}) for setup in plan_of(game).setups_of_one_set(rng)]


def examples(game: str, weights: Weights, seeds: Sequence[int], td_lambda: float) -> Examples:
    """From the matches of one card set for each seed."""
    plan, tactics = plan_of(game), type(game_named(game).tactics())()
    assert isinstance(tactics, TrainedTactics)
    tactics.network = Network(weights, PARTS_KEPT)

    def of_one_set(rng: Random) -> Iterator[Example]:
        for state in starts(game, rng):
            hasty_seat = pick(SEATS, rng.random()) if rng.random() < plan.hasty_share else None
            steps, result = play(tactics, state, rng, hasty_seat)
            for seats in [SEATS] if plan.seats_know_alike else [[seat] for seat in SEATS]:
                yield from targets(steps, seats, points(result, 0), td_lambda)

    return Examples.of(each for seed in seeds for each in of_one_set(Random(seed)))


def play(
    tactics: TrainedTactics[Any, S], state: S, rng: Random, hasty_seat: int | None = None
) -> tuple[list[Step], Result]:
    """Play `state` to its end. The hasty seat goes for plain gain, and teaches nothing."""
    steps, hasty = [], hasty_seat is not None
    while state.result is None:
        if state.drawing:
            state.apply(pick(state.legal_moves(), rng.random()))
            continue
        seat = state.to_move
        if seat == hasty_seat:
            state = pick(tactics.hasty_options(state), rng.random())[-1]
            continue
        reachable = [reached for _line, reached in tactics.quick_options(state)]
        odds = [tactics.log_odds(reached, seat, hasty) for reached in reachable]
        taken = pick(range(len(odds)), rng.random()) if rng.random() < _EXPLORATION else odds.index(max(odds))
        state = reachable[taken]
        parts = tactics.parts(state, seat, hasty) if state.result is None else None
        steps.append(
            Step(seat, parts, tactics.point_of_view(state, seat), chance_from(max(odds)), chance_from(odds[taken]))
        )
    return steps, state.result


def targets(steps: list[Step], seats: Sequence[int], last: float, td_lambda: float) -> Iterator[Example]:
    """For the steps of `seats`. `last` is the result for seat 0.

    What a random line threw away is handed back to the steps before it. That goes for the other seat's lines too,
    or each seat would learn to count on its opponent's blunders, and both would feel ahead.
    """
    worth = last
    for step in reversed(steps):
        learns, own = step.seat in seats, 1 - worth if step.seat else worth
        if learns and step.parts is not None:
            yield step.parts, min(1.0, max(0.0, 1 - worth if step.point_of_view else worth))
        own = step.best + (td_lambda if learns else 1) * (own - step.taken)
        worth = 1 - own if step.seat else own
