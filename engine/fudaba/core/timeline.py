"""A match as a series of positions that can be visited in any order."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic

from fudaba.core.events import Log
from fudaba.core.game import State, V
from fudaba.core.match import Match, take_step


@dataclass(frozen=True, slots=True)
class Position(Generic[V]):
    steps: int
    """How many of the match's steps lie behind it."""
    events: int
    """How many events each seat has been told by then."""
    state: State[V]


def positions(match: Match[V]) -> Iterator[Position[V]]:
    """The position before the first step, and the one after each step."""
    state, log = match.game.start(match.setup), Log()
    yield Position(0, 0, state.copy())
    for count, step in enumerate(match.steps, 1):
        take_step(state, step, log)
        yield Position(count, len(log.seen[0]), state.copy())
