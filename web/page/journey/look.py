"""What a game adds to its journey's screens: its scenery, its cards, and its own words."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from markupsafe import Markup

from fudaba.core.markup import Child
from fudaba.journey.data import Rival
from fudaba.journey.rules import Offer
from fudaba.journey.run import Run
from page.browser import dom
from page.journey.keeping import KeptRun
from page.play.screen import Screen, Shell

_SHEETS = ("parts", "map", "meeting", "cards", "story", "waysides", "collection", "match", "sideways")
"""A later one overrides an earlier one, and a game's own styles come after them all."""


def _text(package: str, path: str) -> str:
    return (pkgutil.get_data(package, path) or b"").decode()


class Point(NamedTuple):
    x: float
    y: float


class Words(NamedTuple):
    fight: str
    """On the button that starts a match."""
    school: str
    """What a rival's school or theme is called."""
    reward: str
    """The heading of an offer, and the way to it from a result."""
    to_map: str
    cleared: str
    """The headline of a run that is won."""
    about_deck: str
    """A line above a rival's deck."""
    cards: str
    """What the cards that can be found are called."""
    start: str = ""
    """The question that a choice of start answers."""


class Prize(NamedTuple):
    """The words for a prize of a wayside."""

    name: str
    effect: str


class Honour(NamedTuple):
    """The words for what a player has won by clearing a rank."""

    kind: str
    name: str


class Changing(NamedTuple):
    """The words for an offer that changes one of the player's cards, instead of replacing it."""

    question: str
    """Above the cards to choose from."""
    answer: str
    """On the button that takes the offer."""


class Look(ABC):
    """A card is named by its word in a deck of the engine's."""

    game: ClassVar[str]
    package: ClassVar[str]
    """The one that holds its styles."""
    sheets: ClassVar[Sequence[str]] = ("journey",)
    builder: ClassVar[str]
    """The address at which found cards can be put in a deck."""
    tiles_say_all: ClassVar[bool]
    """Whether a tile shows the whole card, so that there is nothing more to read."""

    def add_styles(self) -> None:
        dom.add_styles("page-journey", lambda: "".join(_text("page.journey", f"sheets/{name}.css") for name in _SHEETS))
        dom.add_styles(
            self.package.replace(".", "-"), lambda: "".join(_text(self.package, f"{name}.css") for name in self.sheets)
        )

    @abstractmethod
    def words(self) -> Words: ...

    @abstractmethod
    def scenery(self, width: int, height: int) -> Markup:
        """SVG that fills this much room. The way leads up a tall picture, and to the right across a wide one."""

    @abstractmethod
    def road(self, start: Point, end: Point, *, upward: bool, walked: bool) -> Markup:
        """SVG for the way between two stops."""

    def honour(self, cleared: int) -> Honour | None:
        """`cleared` is the highest rank cleared, or 0. `prize` gives the picture."""
        return None

    def figure(self, rival: Rival) -> Child:
        """What is drawn behind a rival's portrait."""
        return None

    def in_full(self, rival: Rival) -> Child:
        """The whole person, for the meeting. Without one, the portrait is shown."""
        return None

    def party(self, phase: str = "") -> Child:
        """Those who make the journey, for a banner. They may look otherwise once a run is "cleared" or "failed"."""
        return None

    def lure(self, run: Run, rival: Rival) -> Child:
        """A glimpse of the prize or the risk, where the player chooses a way."""
        return None

    def twisted(self, rival: Rival) -> str:
        """The kind of card that the rival's twist names, if any, for the game's styles to mark on the table."""
        return ""

    def skill(self, strength: float) -> str:
        """A word for a rival's strength, from 0 to 3."""
        return ""

    def notice(self, cards: Sequence[str], known: Sequence[str]) -> Child:
        """What must be explained about some cards, to a player who has seen only the `known` ones."""
        return None

    def about_twist(self, run: Run, rival: Rival) -> Child:
        """What the twist's one line has no room for."""
        return None

    def aims(self, run: Run) -> Child:
        """What the deck is building towards."""
        return None

    def aims_in_brief(self, run: Run) -> Child:
        return None

    def prize_words(self, prize: str) -> Prize:
        return Prize(prize, "")

    def offering(self, shell: Shell, kept: KeptRun) -> Screen | None:
        """The game's own screen for offers, if the usual one will not do."""
        return None

    @abstractmethod
    def traveller(self) -> Markup:
        """The player, on the map."""

    @abstractmethod
    def prize(self, rank: int) -> Markup:
        """What clearing a rank earns."""

    @abstractmethod
    def name(self, card: str) -> str: ...

    @abstractmethod
    def spoken(self, card: str) -> str:
        """A tile's label."""

    @abstractmethod
    def tile(self, card: str) -> Markup:
        """Decoration only: whatever holds it carries the label."""

    @abstractmethod
    def silhouette(self, card: str) -> Markup:
        """The tile of a card that has not been found."""

    @abstractmethod
    def whole(self, card: str) -> Markup:
        """All that there is to read on a card."""

    @abstractmethod
    def groups(self, deck: Sequence[str]) -> list[tuple[str, list[str]]]:
        """A deck in rows, each with its heading."""

    @abstractmethod
    def rival_deck(self, run: Run, rival: Rival) -> Sequence[str]: ...

    @abstractmethod
    def rewards(self, run: Run, rival: Rival) -> tuple[Child, Sequence[str]]:
        """What beating the rival may bring: in words, and as cards."""

    @abstractmethod
    def caption(self, offer: Offer) -> str:
        """A word or two under an offered card."""

    def gist(self, offer: Offer) -> str:
        """A line under the caption, for choosing without a tap."""
        return ""

    def about(self, offer: Offer) -> Child:
        """What there is to read about the offer that is selected."""
        return self.whole(offer.card)

    def changing(self, offer: Offer, drop: str) -> Changing | None:
        """None if the card that is chosen leaves the deck."""
        return None

    def about_drop(self, offer: Offer, drop: str) -> Child:
        """What there is to read about the card that is chosen."""
        return not self.tiles_say_all and self.whole(drop)

    @abstractmethod
    def accepting(self, offer: Offer) -> str:
        """On the button that takes the offer."""
