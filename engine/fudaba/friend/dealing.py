"""The little that the protocol needs to know about a game beyond its interface."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from fudaba.core.game import Setup

Cards = TypeVar("Cards")


class Dealing(ABC, Generic[Cards]):
    """The order of `options`, `moves` and `card_ids` is part of the message format."""

    open_draws: ClassVar[bool]
    """True if a draw opens a turn and is shown to both; False if it goes into a hand."""
    options: ClassVar[Mapping[str, tuple[object, ...]]] = {}
    toss: ClassVar[Sequence[str]] = ()
    """The outcomes of a draw that belongs to neither side."""
    moves: Sequence[str]
    """Every move that names no card."""
    showing: ClassVar[str]
    """The verb of the step that shows a card to the other side."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    @abstractmethod
    def card_ids(self) -> list[str]: ...

    @abstractmethod
    def card_name(self, card: str) -> object:
        """Its `str` is the name."""

    @abstractmethod
    def stand_in(self, seat: int, shown: list[str]) -> list[str]:
        """Cards that the other side could have, given those it has shown, which come first."""

    def setup(self, decks: list[list[str]]) -> Setup:
        """The keywords that give each seat its deck."""
        return {}
