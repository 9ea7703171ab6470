"""What a game supplies to have a journey."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from fudaba.core.events import RESIGNED, Event
from fudaba.core.game import Setup
from fudaba.formats.stored import too_new
from fudaba.journey import routes
from fudaba.journey.data import Cells, Rank, Rival, Start, Text, Wayside, read_table
from fudaba.journey.dice import Dice
from fudaba.journey.progress import DREW, LOST, WON
from fudaba.journey.progress import Deck as Deck
from fudaba.journey.progress import Offer as Offer
from fudaba.journey.progress import Progress as Progress
from fudaba.journey.progress import Route as Route
from fudaba.journey.progress import Stop as Stop

STORY = "story"
"""The speaker of the prologue and the endings."""
NARROWLY, EASILY = "narrowly", "easily"

_STRONGEST = 3.0


class Fact(NamedTuple):
    """Something to compare between a deck and the deck that an offer would make of it."""

    label: str
    value: int
    unit: str = ""
    more_is_better: bool = True


class Journey(ABC):
    """One edition of a game's journey. A released edition never changes, as runs and links rest on it."""

    game: ClassVar[str]
    package: ClassVar[str]
    """The package that holds the data files."""
    edition: ClassVar[int] = 1
    widths: ClassVar[Sequence[int]]
    """How many stops each stage has."""
    own_files: ClassVar[Sequence[str]] = ()
    """The data files of which an earlier edition has its own version, in the folder `edition-N`."""
    has_starts: ClassVar[bool] = False
    has_waysides: ClassVar[bool] = False

    def __init__(self, *earlier: Self) -> None:
        self._editions = {each.edition: each for each in (*earlier, self)}

    def in_edition(self, edition: int) -> Self:
        if edition not in self._editions:
            raise too_new()
        return self._editions[edition]

    def table(self, name: str) -> Sequence[Cells]:
        """An earlier edition's own file has only the columns that decide a run. The others are today's."""
        rows = read_table(self.package, name)
        if name not in self.own_files:
            return rows
        own = read_table(self.package, f"edition-{self.edition}/{name}")
        return [{**row, **old} for row, old in zip(rows, own, strict=True)]

    @cached_property
    def rivals(self) -> Mapping[str, Rival]:
        return {row["id"]: Rival.of(row) for row in self.table("rivals.csv")}

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        return tuple(Rank.of(number, row) for number, row in enumerate(self.table("ranks.csv"), 1))

    @cached_property
    def starts(self) -> Mapping[str, Start]:
        return {row["id"]: Start.of(row) for row in self.table("starts.csv")} if self.has_starts else {}

    @cached_property
    def waysides(self) -> Mapping[str, Wayside]:
        return {row["id"]: Wayside.of(row) for row in self.table("waysides.csv")} if self.has_waysides else {}

    @cached_property
    def script(self) -> Mapping[tuple[str, str], Sequence[Text]]:
        """The lines by speaker and moment. A rival's are alternatives; the story's are paragraphs."""
        lines: dict[tuple[str, str], list[Text]] = {}
        for row in self.table("lines.csv"):
            lines.setdefault((row["speaker"], row["moment"]), []).append(Text.of(row, "line"))
        return lines

    @abstractmethod
    def title(self) -> str: ...

    def route(self, dice: Dice) -> Route:
        route = routes.joined(self.cast(dice))
        return routes.with_waysides(route, self.waysides.values(), dice)

    def cast(self, dice: Dice) -> list[list[Rival]]:
        return routes.cast(list(self.rivals.values()), self.widths, dice)

    def strength(self, run: Progress, rival: Rival) -> float:
        wayside = run.stop_of(rival).wayside
        strength = run.rank.strengths[run.stage_of(rival)] + rival.edge + (wayside.edge if wayside else 0)
        return round(min(max(strength, 0.0), _STRONGEST), 2)

    @abstractmethod
    def first_deck(self, rank: Rank, dice: Dice) -> Deck:
        """The deck of a run in which no start is chosen."""

    def deck_from(self, run: Progress, start: Start) -> Deck:
        """The deck that one of the starts gives."""
        return run.deck

    def seat(self, run: Progress, rival: Rival) -> int:
        """Where the player sits."""
        return 0

    @abstractmethod
    def setup(self, run: Progress, rival: Rival) -> Setup:
        """The match between the run's deck and a rival. It is also asked about rivals further along the route."""

    def twist(self, run: Progress, rival: Rival) -> str:
        """What is unusual about that match, in a line, if anything is."""
        return ""

    @abstractmethod
    def offers(self, run: Progress, rival: Rival, dice: Dice) -> Sequence[Offer]:
        """`run.rank.offers` of them, for having beaten the rival."""

    def prize_offers(self, run: Progress, prize: str, dice: Dice) -> Sequence[Offer]:
        """For a prize of a wayside."""
        return ()

    @abstractmethod
    def changed(self, deck: Deck, offer: Offer, drop: str) -> Deck:
        """The deck once the offer is taken. `drop` is empty if the offer asks for none."""

    def gained(self, offer: Offer, drop: str) -> str:
        """The card that takes the place of `drop`."""
        return offer.card

    def taken_as(self, offer: Offer, drop: str) -> str:
        """What follows “take” in a run's steps."""
        return f"{offer.id} {drop}".strip()

    @abstractmethod
    def offer_name(self, offer: Offer) -> str: ...

    @abstractmethod
    def worth(self, run: Progress, deck: Deck) -> float:
        """How well a deck should do on the road ahead of a run, in log-odds of winning a match, from any zero."""

    def appeal(self, run: Progress, rival: Rival) -> float:
        """How good a choice the rival is among those that can be met now. A simulation takes the highest."""
        return 0.0

    def facts(self, run: Progress, deck: Deck) -> Sequence[Fact]:
        """The same few facts for any deck."""
        return ()

    def matchup(self, run: Progress, rival: Rival) -> Sequence[Fact]:
        """How the run's deck meets this rival's, for choosing a way."""
        return ()

    def found(self, offer: Offer) -> Iterable[str]:
        """The cards that seeing this offer adds to the collection."""
        return (offer.card,) if offer.card in self.collectable else ()

    def trophies(self, run: Progress) -> Iterable[str]:
        """The cards that clearing the run adds to the collection, as no offer follows its last match."""
        return ()

    @property
    @abstractmethod
    def collectable(self) -> Sequence[str]:
        """Every card that can be found."""

    @abstractmethod
    def moments(self, setup: Setup, seat: int, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
        """What a rival might remark on, in order: the index of one of the player's events, and a moment's name.

        A moment may depend only on the events up to its own, so that no later move changes what was said.
        """

    @abstractmethod
    def margin(self, view: Any) -> str:
        """`NARROWLY`, `EASILY` or nothing, from the player's view of a match that one side has won."""

    def result_in(self, view: Any) -> tuple[str, str]:
        """How a finished match went for the player whose view this is, and its margin."""
        if view.result == "draw":
            return DREW, ""
        return WON if view.result == view.seat else LOST, "" if view.ending == RESIGNED else self.margin(view)
