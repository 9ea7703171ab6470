"""Plays matches on the evaluation as it stands, and says what each position turned out to be worth (TD(λ))."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from fudaba.opponents.network import Part, chance_from
from fudaba.opponents.tactics import S, Tactics

_CURIOSITY = 0.08
"""How often a line is taken at random, so that bad lines are known to be bad."""


@dataclass(frozen=True, slots=True)
class Step:
    seat: int
    parts: Iterable[Part] | None
    sees_as: int
    best: float
    taken: float


def play(tactics: Tactics[Any, S], state: S, rng: Random, newcomer: int | None = None) -> tuple[list[Step], S]:
    """Play `state` to its end. The seat `newcomer` goes for plain gain, and teaches nothing."""
    steps = []
    while state.result is None:
        if state.drawing:
            state.apply(rng.choice(state.legal_moves()))
            continue
        seat = state.to_move
        reachable = [reached for _line, reached in tactics.quick_options(state)]
        if seat == newcomer:
            state = max(reachable, key=lambda reached: tactics.plain_gain(reached, seat) + rng.random() / 100)
            continue
        odds = [tactics.log_odds(reached, seat) for reached in reachable]
        taken = rng.randrange(len(odds)) if rng.random() < _CURIOSITY else odds.index(max(odds))
        state = reachable[taken]
        parts = tactics.parts(state, seat) if state.result is None else None
        steps.append(Step(seat, parts, tactics.sees_as(state, seat), chance_from(max(odds)), chance_from(odds[taken])))
    return steps, state


def targets(steps: list[Step], last: float, patience: float) -> Iterator[tuple[Iterable[Part], float]]:
    """`last` is the result for seat 0. What a random line threw away is handed back to the steps before it."""
    worth = last
    for step in reversed(steps):
        own = 1 - worth if step.seat else worth
        if step.parts is not None:
            yield step.parts, min(1.0, max(0.0, 1 - worth if step.sees_as else worth))
        own = step.best + patience * (own - step.taken)
        worth = 1 - own if step.seat else own
