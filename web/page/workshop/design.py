"""What the workshop needs from a game: how its cards look, the form that edits one, and what to print."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.formats.cardfile import MAX_NAME, Cells
from page.play.card_sets import NamedSet
from page.storage.store import Store
from page.ui.widgets import choice, text_field
from page.workshop.locales import _

Card = TypeVar("Card")


@dataclass(frozen=True, slots=True)
class Cutout:
    """One card to cut out."""

    front: Markup
    back: Markup
    two_faced: bool = False
    """Whether its back is needed for play."""


class CardForm(ABC):
    """Edits one card's cells in place."""

    def __init__(self, cells: Cells, kept: NamedSet) -> None:
        self.start_from(cells, kept)

    def start_from(self, cells: Cells, kept: NamedSet) -> None:
        """Edit a copy of these cells from now on."""
        self.cells, self.set = dict(cells), kept

    @abstractmethod
    def render(self) -> Child: ...

    def choice(self, legend: str, column: str, options: dict[str, str]) -> Markup:
        labels = {value: (label, "") for value, label in options.items()}
        return choice(legend, column, partial(self.on_cell, column), labels, self.cells.get(column, ""), ".keys-row")

    def name_fields(self, label: str, prefix: str) -> Markup:
        """The reader's language comes first."""
        labels = {"ja": _("{what} in Japanese", what=label), "en": _("{what} in English", what=label)}
        columns = {f"{prefix}_{code}": code for code in sorted(labels, key=lambda code: code != language())}
        fields = (
            text_field(
                labels[code],
                column,
                partial(self.on_cell, column),
                self.cells.get(column, ""),
                maxlength=MAX_NAME,
                lang=code,
            )
            for column, code in columns.items()
        )
        return tag(".pair", fields)

    def on_cell(self, column: str, value: str) -> None:
        self.cells[column] = value


class CardDesign(ABC, Generic[Card]):
    form: ClassVar[type[CardForm]]
    blank: ClassVar[Cells]
    """A new card, but for its id and name."""
    cards_stand_alone: ClassVar[bool]
    """Whether a row reads the same without the rest of its set."""
    drawn_at_once: ClassVar[int] = 16
    """How many cards' faces a frame has time for."""
    theme: ClassVar[str] = ""
    """A class for the game's part of the list of sets."""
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

    def new_card(self, kept: NamedSet) -> Cells:
        return dict(self.blank)

    def picks_to_try(self, store: Store, kept: NamedSet, picks: Mapping[str, str]) -> dict[str, str]:
        """What to change of the new-match form's `picks`, so that the match shows the designer's work."""
        return {}

    def set_form(self, kept: NamedSet, on_change: Callable[[list[Cells]], None]) -> Child:
        """Controls for the set as a whole. `on_change` takes its new rows."""
        return None

    @abstractmethod
    def cutouts(self, cards: Any) -> list[Cutout]: ...

    @abstractmethod
    def chips(self) -> list[Markup]: ...

    @abstractmethod
    def rule_summary(self, cards: Any) -> Child: ...


Designs = Mapping[str, CardDesign[Any]]
"""By game."""
