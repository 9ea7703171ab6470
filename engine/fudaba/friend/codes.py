"""What the protocol needs to know about a game beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from fudaba.core.game import Setup


class FriendCodes(ABC):
    """Messages give an option, a move or a card as its place in `options`, `moves` and `card_ids`.

    Links that were sent must stay valid, so write these out in full, and never reorder them once they are released.
    A draw is the step "draw CARD".
    """

    open_draws: ClassVar[bool] = False
    """True if a draw opens a turn and is shown to both; False if it goes into a hand."""
    options: ClassVar[Mapping[str, tuple[object, ...]]] = {}
    toss: ClassVar[Sequence[str]] = ()
    """The outcomes of a draw that belongs to neither side."""
    showing: ClassVar[str] = "play"
    """The verb of the step that shows a card to the other side."""
    moves: Sequence[str] = ()
    """Every move that names no card."""
    card_ids: Sequence[str]

    def __init__(self, setup: Setup) -> None:
        """`setup` has the cards and the options, but no decks."""
        self.setup = setup

    def card_name(self, card: str) -> object:
        """Its `str` is the name, in the language of the moment."""
        return card

    @abstractmethod
    def stand_in(self, seat: int, shown: list[str]) -> list[str]:
        """Cards that the other side could have, given those it has shown, which come first."""
