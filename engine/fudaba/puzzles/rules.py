"""What puzzles need to know about a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple

from fudaba.core.game import Setup
from fudaba.opponents.tactics import Line, S
from fudaba.puzzles.goals import Goal

BOOK_FILE = "book.json"


class Pairing(NamedTuple):
    """What a match is played with, in parts that many puzzles share."""

    options: Setup
    decks: tuple[str, ...] = ()
    """Each seat's card ids, with spaces between them. There are none if the card set decides the decks."""


class PuzzleMining(ABC, Generic[S]):
    """What only the miner needs."""

    matches: ClassVar[int]
    """How many matches the book is chosen from."""

    @abstractmethod
    def pairing(self, rng: Random) -> Pairing: ...

    @abstractmethod
    def prospects(self, state: S) -> Iterator[Goal]:
        """The goals worth trying for the seat to move. The first that can be forced is the position's puzzle."""

    @abstractmethod
    def main_choice(self, state: S, line: Line) -> Hashable:
        """A key that is equal for lines that a person would call the same move."""

    @abstractmethod
    def idea(self, state: S, goal: Goal, right: Sequence[Line], wrong: Sequence[Line]) -> str:
        """What the right lines have in common."""

    @abstractmethod
    def gist(self, state: S, line: Line) -> str:
        """Two puzzles with the same goal and the same gist would feel like one."""


class PuzzleRules(ABC, Generic[S]):
    """A hidden card is decided only when it is shown, so one search covers every hand and deck that fits a view."""

    package: ClassVar[str]
    """The package that holds the book."""

    @abstractmethod
    def setup(self, pairing: Pairing) -> Setup: ...

    @abstractmethod
    def conceivable(self, state: S) -> Sequence[str]:
        """Every step that the seat to move could take, for all that the other seat knows."""

    @abstractmethod
    def make_possible(self, state: S, step: str) -> None:
        """Change the mover's hidden cards so that a conceivable step is legal. The other seat's view stays the same."""

    @abstractmethod
    def ended_turn(self, before: S, after: S) -> bool: ...

    @abstractmethod
    def score(self, state: S, seat: int) -> int | None:
        """It grows by one for each step towards winning. None in the middle of an action that must be seen through."""

    @abstractmethod
    def mining(self) -> PuzzleMining[S]: ...
