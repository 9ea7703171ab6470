"""Short playouts on the real rules, in which each seat follows the learned evaluation.

Playouts meet the same positions again and again, so each is thought about once. A playout goes on until it meets a
new one, and so more time looks further ahead. Where a game keeps several replies for a position, playouts learn which
is really best, as in Monte Carlo tree search.
"""

from collections.abc import Hashable, Sequence
from itertools import cycle
from math import sqrt
from typing import Any, Generic, TypeVar

from fudaba.core.events import points
from fudaba.core.game import State
from fudaba.opponents.network import chance_from
from fudaba.opponents.tactics import Line, S, Tactics

T = TypeVar("T")

_CURIOSITY = 0.07
"""How much winning chance a reply may seem to cost, and still be tried because it is little known."""
_TRUST = 2
"""How many playouts a reply's own evaluation is worth."""
_LONGEST = 16
"""In turns. Without a limit, one playout could follow known positions for the whole of a long match."""


class _Reply:
    __slots__ = ("chance", "line", "weight")

    def __init__(self, line: Line, chance: float, weight: float) -> None:
        self.line, self.chance, self.weight = line, chance, weight

    def learn(self, result: float) -> None:
        self.weight += 1
        self.chance += (result - self.chance) / self.weight


class _Position:
    """Its replies begin best first, and their chances are for the seat to move."""

    __slots__ = ("replies", "visits")

    def __init__(self, replies: list[_Reply]) -> None:
        self.replies, self.visits = replies, 0

    def reply_to_try(self) -> _Reply:
        if len(self.replies) == 1:
            return self.replies[0]
        curiosity = _CURIOSITY * sqrt(sqrt(self.visits))
        self.visits += 1
        return max(self.replies, key=lambda reply: reply.chance + curiosity / sqrt(reply.weight - 1))


class Playouts(Generic[S]):
    """Those of one search, for one seat."""

    def __init__(self, tactics: Tactics[Any, S], seat: int) -> None:
        self._tactics, self._seat = tactics, seat
        self._positions: dict[Hashable, _Position] = {}
        self._hasty_lines: dict[Hashable, list[Line]] = {}

    def play(self, state: S, turns: int, luck: Sequence[Sequence[float]], hasty: bool) -> float:
        """The winning chance at least so many turns on. `luck` has fractions for each seat's draws and ties."""
        tried: list[tuple[int, _Reply]] = []
        chance = self._play_on(state, turns, luck, hasty, tried)
        for mover, reply in tried:
            reply.learn(chance if mover == self._seat else 1 - chance)
        return chance

    def _play_on(
        self, state: S, turns: int, luck: Sequence[Sequence[float]], hasty: bool, tried: list[tuple[int, _Reply]]
    ) -> float:
        tactics, seat, played = self._tactics, self._seat, 0
        draws, ties = [cycle(fractions) for fractions in luck], cycle(reversed(luck[1 - seat]))
        while state.result is None:
            while state.drawing:
                state.apply(pick(state.legal_moves(), next(draws[state.to_move])))
            mover, begins_turn = state.to_move, tactics.begins_turn(state)
            played += begins_turn
            if hasty and mover != seat:
                _follow(state, self._hasty_line(state, next(ties)))
                continue
            position, is_new = self._position(state, hasty)
            if begins_turn and played >= (turns if is_new else _LONGEST):
                chance = position.replies[0].chance
                return chance if mover == seat else 1 - chance
            reply = position.reply_to_try()
            tried.append((mover, reply))
            _follow(state, reply.line)
        return points(state.result, seat)

    def _position(self, state: S, hasty: bool) -> tuple[_Position, bool]:
        tactics = self._tactics
        key = tactics.knowledge(state, state.to_move), hasty
        if known := self._positions.get(key):
            return known, False
        replies = [_Reply(line, chance_from(odds), _TRUST) for odds, line, _reached in tactics.replies(state, hasty)]
        position = self._positions[key] = _Position(replies)
        return position, True

    def _hasty_line(self, state: S, luck: float) -> Line:
        key = self._tactics.knowledge(state, state.to_move)
        if key not in self._hasty_lines:
            self._hasty_lines[key] = [line for line, _reached in self._tactics.hasty_options(state)]
        return pick(self._hasty_lines[key], luck)


def pick(choices: Sequence[T], luck: float) -> T:
    """`luck` is a fraction from 0 up to 1."""
    return choices[int(luck * len(choices))]


def _follow(state: State[Any], line: Line) -> None:
    for move in line:
        state.apply(move)
