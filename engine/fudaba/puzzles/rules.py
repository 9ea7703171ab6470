"""What puzzles need to know about a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import ClassVar, Generic, Literal

from fudaba.core.game import Setup
from fudaba.opponents.tactics import Line, S

Kind = Literal["win", "hold"]
BOOK_FILE = "book.json"


class PuzzleRules(ABC, Generic[S]):
    """A hidden card is decided only when it is shown, so one search covers every hand and deck that fits a view."""

    package: ClassVar[str]
    """The package that holds the book."""
    matches_mined: ClassVar[tuple[int, ...]]
    """How many matches are searched for goals of one turn, of two, and so on. Short puzzles are rarer and cheaper."""
    difficulties: ClassVar[tuple[tuple[float, float], ...]]
    """The least and most difficulty of each grade."""

    def mining_setup(self, seed: int) -> Setup:
        return {}

    @abstractmethod
    def conceivable(self, state: S) -> Sequence[str]:
        """Every step that the seat to move could take, for all that the other seat knows."""

    @abstractmethod
    def make_possible(self, state: S, step: str) -> None:
        """Change the mover's hidden cards so that a conceivable step is legal. The other seat's view stays the same."""

    @abstractmethod
    def ended_turn(self, before: S, after: S) -> bool: ...

    @abstractmethod
    def prospects(self, state: S) -> Iterator[tuple[Kind, int]]:
        """For mining: the kinds and numbers of turns worth trying for the seat to move, the shortest first."""

    @abstractmethod
    def main_choice(self, state: S, line: Line) -> Hashable:
        """A key that is equal for lines that a person would call the same move."""

    @abstractmethod
    def idea(self, state: S, kind: Kind, right: Sequence[Line], wrong: Sequence[Line]) -> str:
        """What the right lines have in common."""
