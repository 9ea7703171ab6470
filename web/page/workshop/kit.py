"""What the workshop needs from a game: how its cards look, the form that edits one, and what to print."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from fudaba.formats.cardfile import Cells
from page.markup import Child
from page.widgets import choice
from page.workshop.setbox import KeptSet

Card = TypeVar("Card")

_MODULES = {"zenshinken": "page.workshop.zenshinken", "twinkle-master": "page.workshop.twinkle"}


@dataclass(frozen=True, slots=True)
class Piece:
    """One card to cut out."""

    front: Markup
    back: Markup
    two_faced: bool = False
    """Whether its back is needed for play."""


class CardForm(ABC):
    """Edits one card's cells in place. Its `on_NAME` methods answer its own controls."""

    def __init__(self, cells: Cells, kept: KeptSet) -> None:
        self.cells, self.set = cells, kept

    def start_from(self, cells: Cells, kept: KeptSet) -> None:
        """Edit a copy of these cells from now on."""
        self.cells, self.set = dict(cells), kept

    @abstractmethod
    def render(self) -> Child: ...

    def choice(self, legend: str, column: str, options: dict[str, str]) -> Markup:
        labels = {value: (label, "") for value, label in options.items()}
        return choice(legend, "cell", labels, self.cells.get(column, ""), name=column, classes=".keys-row")

    def on_cell(self, value: str, column: str) -> None:
        self.cells[column] = value


class Kit(ABC, Generic[Card]):
    form: ClassVar[type[CardForm]]
    blank: ClassVar[Cells]
    """A new card, but for its id and name."""
    cards_stand_alone: ClassVar[bool]
    """Whether a row reads the same without the rest of its set."""
    matches: ClassVar[tuple[int, ...]]
    """The sizes of report on offer."""
    copies: ClassVar[tuple[int, ...]]
    """How many times a player may want the set printed."""

    @abstractmethod
    def listed(self, cards: Any) -> Sequence[Card]:
        """A card for each row."""

    @abstractmethod
    def face(self, card: Card) -> Markup:
        """With all that a screen reader needs."""

    @abstractmethod
    def token(self, card: Card) -> Markup:
        """A small decoration that stands for it."""

    @abstractmethod
    def census(self, cards: Any) -> str:
        """How many cards there are of each sort."""

    def new_card(self, kept: KeptSet) -> Cells:
        return dict(self.blank)

    def set_form(self, kept: KeptSet) -> Child:
        """Controls for the set as a whole. Their action is "whole", which leads to `changed`."""
        return None

    def changed(self, kept: KeptSet, name: str, value: str) -> list[Cells]:
        return kept.rows

    @abstractmethod
    def pieces(self, cards: Any) -> list[Piece]: ...

    @abstractmethod
    def chips(self) -> list[Markup]: ...

    @abstractmethod
    def rule_summary(self, cards: Any) -> Child: ...


def kit_for(game: str) -> Kit[Any]:
    kit: Kit[Any] = import_module(f"{_MODULES[game]}.kit").KIT
    return kit
