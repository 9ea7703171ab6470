"""What the levels, the search and the coach need to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from fudaba.core.game import State, V
from fudaba.opponents.budget import Meter
from fudaba.opponents.network import Network, Part, shipped

C = TypeVar("C")
S = TypeVar("S", bound=State[Any])

Line = tuple[str, ...]
"""One seat's moves up to the next draw or the end of its action. Nothing is learned along a line."""

CERTAIN = 30.0
"""The log-odds of a match that is won."""

_SHARE_FOR_OPTIONS = 0.8
_ALWAYS_SEEN = 150
"""Lines. They take milliseconds, and a device that stalls must not make the computer play nonsense."""


@dataclass(frozen=True, slots=True)
class Style:
    """How a level below expert weighs a line: by plain gain, by the learned evaluation, and by whim."""

    plain: float
    insight: float
    whim: float


class Tactics(ABC, Generic[V, S]):
    package: ClassVar[str]
    """Where value.bin is."""
    styles: ClassVar[Mapping[str, Style]]
    breadth: ClassVar[int]
    """How many lines search looks into."""
    horizons: ClassVar[Mapping[int, int]]
    """How many turns a playout lasts, by how many playouts the line has had: more time looks further ahead."""
    trust: ClassVar[float]
    """How many playouts a line's own evaluation is worth."""

    @cached_property
    def network(self) -> Network:
        return shipped(self.package, "value.bin")

    @abstractmethod
    def parts(self, state: S, seat: int, hasty: bool) -> Iterable[Part]:
        """The position just after a line by `seat`, from nothing but what that seat may know."""

    def sees_as(self, state: S, seat: int) -> int:
        """Whose side those parts take."""
        return seat

    @abstractmethod
    def plain_gain(self, state: S, seat: int) -> float:
        """How the same position looks to a newcomer."""

    @abstractmethod
    def natural(self, state: S, options: Sequence[tuple[Line, S]]) -> list[tuple[Line, S]]:
        """Those options that would occur to a newcomer. There is always one."""

    @abstractmethod
    def reasons(self, view: V, moves: Sequence[str]) -> Iterator[str]:
        """Sentences on what a line does, the weightiest first. There is always one."""

    def drawbacks(self, view: V, moves: Sequence[str]) -> list[str]:
        """At most one sentence on a cost of the line that a person easily misses."""
        return []

    @abstractmethod
    def line_text(self, view: V, moves: Sequence[str]) -> str: ...

    def line_goes_on(self, state: S, seat: int, move: str) -> bool:
        """After `seat` has made `move`."""
        return state.decides(seat)

    @abstractmethod
    def begins_turn(self, state: S) -> bool:
        """Whether the decision that is due counts towards the horizon."""

    @abstractmethod
    def deals(self, view: V, rng: Random) -> Iterator[S]:
        """Endless guesses at what is hidden."""

    def solver(self, meter: Meter) -> Callable[[S, int], float | None]:
        """Gives a seat's result with best play, where that can be had in time and from what the seat knows."""
        return points

    @abstractmethod
    def options(self, state: S) -> Iterator[tuple[Line, S]]:
        """The lines that are worth telling apart, each with the position that it leads to."""

    def quick_options(self, state: S) -> Iterator[tuple[Line, S]]:
        """Those of a playout, which may take a line in stages."""
        return self.options(state)

    def valued_options(self, state: S, meter: Meter) -> list[tuple[float, Line, S]]:
        """With their log-odds, best first. Cards can be devised that have too many lines to see them all in time."""
        valued = []
        for line, reached in self.options(state):
            valued.append((self.log_odds(reached, state.to_move), line, reached))
            if len(valued) >= _ALWAYS_SEEN and meter.out_of_time(_SHARE_FOR_OPTIONS):
                break
        return sorted(valued, key=lambda each: (-each[0], len(each[1])))

    def reply(self, state: S, hasty: bool = False) -> tuple[float, Line, S]:
        """The best of the quick options at a glance, with its log-odds for the seat to move."""
        seat, log_odds = state.to_move, self.log_odds
        valued = [(log_odds(reached, seat, hasty), line, reached) for line, reached in self.quick_options(state)]
        return max(valued, key=itemgetter(0))

    @abstractmethod
    def knowledge(self, state: S) -> Hashable:
        """Equal for two positions of one search, at the start of a line, if the seat to move cannot tell them apart."""

    def hasty_options(self, state: S) -> list[tuple[Line, S]]:
        """The quick options that tie for the most plain gain."""
        seat = state.to_move
        gains = [(self.plain_gain(option[1], seat), option) for option in self.quick_options(state)]
        most = max([gain for gain, _option in gains])
        return [option for gain, option in gains if gain == most]

    def haste(self, view: V) -> float:
        """How likely the other seat is to be hasty, going for plain gain, rather than an equal."""
        return 0.0

    def log_odds(self, state: S, seat: int, hasty: bool = False) -> float:
        """Of winning for `seat`, which has just finished a line, against an equal or a hasty opponent.

        A draw counts as half a win.
        """
        if state.result is None:
            odds = self.network.log_odds(self.parts(state, seat, hasty))
            return odds if self.sees_as(state, seat) == seat else -odds
        return 0.0 if state.result == "draw" else CERTAIN if state.result == seat else -CERTAIN


class Familiar(Generic[C]):
    """Exchanges a card set for the last one seen, if they are alike.

    Each unpickled view has a copy of its own, and what is cached for one copy would be of no use to the next.
    """

    def __init__(self, contents: Callable[[C], object]) -> None:
        self._contents = contents
        self._last: tuple[C, object] | None = None

    def __call__(self, cards: C) -> C:
        if self._last is None or cards is not self._last[0]:
            contents = self._contents(cards)
            if self._last is None or contents != self._last[1]:
                self._last = cards, contents
        return self._last[0]


def after(state: S, moves: Iterable[str]) -> S:
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


def points(state: State[Any], seat: int) -> float | None:
    """1 for a win, a half for a draw, 0 for a loss; None while the match goes on."""
    return None if state.result is None else 0.5 if state.result == "draw" else float(state.result == seat)
