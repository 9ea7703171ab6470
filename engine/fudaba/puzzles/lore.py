"""What puzzles need to know about a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from importlib import import_module
from typing import Any, Generic, Literal

from fudaba.opponents.tactics import Line, S

Kind = Literal["win", "hold"]

_MODULES = {"zenshinken": "fudaba.zenshinken.puzzles", "twinkle-master": "fudaba.twinkle.puzzles"}


class Lore(ABC, Generic[S]):
    """A hidden card is decided only when it is shown, so one search covers every hand and deck that fits a view."""

    @abstractmethod
    def conceivable(self, state: S) -> Sequence[str]:
        """Every step that the seat to move could take, for all that the other seat knows."""

    @abstractmethod
    def make_possible(self, state: S, step: str) -> None:
        """Change the mover's hidden cards so that a conceivable step is legal. The other seat's view stays the same."""

    @abstractmethod
    def key(self, state: S, seat: int) -> Hashable:
        """Tells apart the positions of one puzzle, by what `seat` knows."""

    @abstractmethod
    def ended_turn(self, before: S, after: S) -> bool: ...

    @abstractmethod
    def prospects(self, state: S) -> Iterator[tuple[Kind, int]]:
        """For mining: the kinds and numbers of turns worth trying for the seat to move, the shortest first."""

    @abstractmethod
    def gist(self, state: S, line: Line) -> Hashable:
        """The same for lines that a person would call the same move."""

    @abstractmethod
    def idea(self, state: S, kind: Kind, right: Sequence[Line], wrong: Sequence[Line]) -> str:
        """What the right lines have in common."""


def lore_for(game: str) -> Lore[Any]:
    lore: Lore[Any] = import_module(_MODULES[game]).LORE
    return lore
