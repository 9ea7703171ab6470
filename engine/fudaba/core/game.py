"""The interface that a game implements. Matches, records, opponents and tests are written against it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from fudaba.core.events import RESIGNED, Ended, Event, Log, Result
from fudaba.core.frozen import FrozenDict
from fudaba.core.locales import _

SEATS = (0, 1)

Setup = dict[str, Any]
"""Cards, decks and options as JSON data, with every default filled in."""


@dataclass(frozen=True, slots=True, kw_only=True)
class View(ABC):
    """All that one seat may know. It is picklable, and its `repr` is the same in every process."""

    game: ClassVar[str]

    seat: int
    to_move: int
    moves: tuple[str, ...]
    """The legal moves; empty unless this seat is the one to decide."""
    result: Result | None
    ending: str | None

    @abstractmethod
    def deal(self, rng: Random) -> State[Self]:
        """A full state that fits this view, with whatever is hidden made up at random."""


V = TypeVar("V", bound=View)


class State(ABC, Generic[V]):
    """The full truth of a match, cheap to copy and step.

    Chance is a player: while `drawing` is set, the legal moves are the equally likely
    outcomes of a draw for the seat `to_move`. A deck therefore has no order to leak.
    """

    __slots__ = ("drawing", "ending", "result", "to_move")

    to_move: int
    drawing: bool
    result: Result | None
    ending: str | None

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def legal_moves(self) -> Sequence[str]:
        """In a fixed order, and empty only once there is a result."""

    @abstractmethod
    def apply(self, move: str, log: Log | None = None) -> None:
        """Make a legal move, unchecked. Search passes no log, and pays for no events."""

    @abstractmethod
    def why_not(self, move: str) -> str:
        """Why a move is not legal, from nothing but what the seat to move may know."""

    @abstractmethod
    def view(self, seat: int) -> V: ...

    def decides(self, seat: int) -> bool:
        return self.to_move == seat and not self.drawing and self.result is None

    def common_view(self, seat: int) -> dict[str, Any]:
        """The fields of the base `View`."""
        moves = tuple(self.legal_moves()) if self.decides(seat) else ()
        return {"seat": seat, "to_move": self.to_move, "moves": moves, "result": self.result, "ending": self.ending}

    def finish(self, winner: int | None, ending: str, log: Log | None) -> None:
        """End the match; with no winner, in a draw."""
        self.result = result = "draw" if winner is None else cast(Result, winner)
        self.ending = ending
        if log is not None:
            log.public(Ended(result, ending))


class Game(ABC, Generic[V]):
    """What a match needs from a game. `fudaba.plugin.Plugin` adds what the rest of the engine needs."""

    name: str
    defaults: Mapping[str, Any] = FrozenDict()
    """Every keyword that `new_match` takes for this game, with its default."""
    unwritten: Mapping[str, Any] = FrozenDict()
    """For each option that was added after a release, how matches were played before it.

    Records, invitations and puzzles leave out an option with that value, so old ones keep their rules and their text.
    """

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def seat_names(self) -> tuple[str, str]: ...

    def settle(self, setup: Setup) -> Setup:
        """Checks the keywords (`BadSetup`) and gives them as a record keeps them."""
        return setup

    def written(self, setup: Setup) -> Setup:
        return {name: value for name, value in setup.items() if (name, value) not in self.unwritten.items()}

    def as_read(self, written: Setup) -> Setup:
        """The reverse of `written`."""
        return {**self.unwritten, **written}

    @abstractmethod
    def start(self, setup: Setup) -> State[V]: ...

    @abstractmethod
    def describe(self, view: V) -> str:
        """A view as plain text."""

    @abstractmethod
    def narrate(self, event: Event, view: V, names: Sequence[str]) -> str:
        """One of the game's events as a sentence, given any view of the match and the players' names."""

    def tell(self, event: Event, view: V, names: Sequence[str]) -> str:
        """Like `narrate`, for the events that all games share too."""
        if isinstance(event, Ended) and event.ending == RESIGNED:
            return _("{who} resigned.", who=names[1 if event.result == 0 else 0])
        return self.narrate(event, view, names)
