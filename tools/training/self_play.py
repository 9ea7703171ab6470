"""Plays matches on the evaluation as it stands, and says what each position turned out to be worth (TD(λ))."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from fudaba.core.events import Result
from fudaba.opponents.network import Part, chance_from
from fudaba.opponents.tactics import S, TrainedTactics
from fudaba.opponents.training import Example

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


def play(
    tactics: TrainedTactics[Any, S], state: S, rng: Random, hasty_seat: int | None = None
) -> tuple[list[Step], Result]:
    """Play `state` to its end. The hasty seat goes for plain gain, and teaches nothing."""
    steps, hasty = [], hasty_seat is not None
    while state.result is None:
        if state.drawing:
            state.apply(rng.choice(state.legal_moves()))
            continue
        seat = state.to_move
        if seat == hasty_seat:
            state = rng.choice(tactics.hasty_options(state))[-1]
            continue
        reachable = [reached for _line, reached in tactics.quick_options(state)]
        odds = [tactics.log_odds(reached, seat, hasty) for reached in reachable]
        taken = rng.randrange(len(odds)) if rng.random() < _EXPLORATION else odds.index(max(odds))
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
