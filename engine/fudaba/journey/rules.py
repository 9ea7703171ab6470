"""What a game supplies to have a journey."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from fudaba.core.events import RESIGNED, Event
from fudaba.core.game import Setup
from fudaba.formats.stored import too_new
from fudaba.journey.data import Rank, Rival, Text, read_table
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

    def in_edition(self, edition: int) -> Self:
        """A game with several editions gives the older ones here."""
        if edition != self.edition:
            raise too_new()
        return self

    @cached_property
    def rivals(self) -> Mapping[str, Rival]:
        return {row["id"]: Rival.of(row) for row in read_table(self.package, "rivals.csv")}

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        return tuple(Rank.of(number, row) for number, row in enumerate(read_table(self.package, "ranks.csv"), 1))

    @cached_property
    def script(self) -> Mapping[tuple[str, str], Sequence[Text]]:
        """The lines by speaker and moment. A rival's are alternatives; the story's are paragraphs."""
        lines: dict[tuple[str, str], list[Text]] = {}
        for row in read_table(self.package, "lines.csv"):
            lines.setdefault((row["speaker"], row["moment"]), []).append(Text.of(row, "line"))
        return lines

    @abstractmethod
    def title(self) -> str: ...

    def route(self, dice: Dice) -> Route:
        """By default, every stop leads to every stop of the next stage."""
        stages = self.cast(dice)
        return tuple(
            tuple(Stop(rival, tuple(each.id for each in following)) for rival in stage)
            for stage, following in zip(stages, [*stages[1:], []], strict=True)
        )

    def cast(self, dice: Dice) -> list[list[Rival]]:
        """Different rivals for the stops of each stage, each at a stage where it may be met."""
        places = [stage for stage, width in enumerate(self.widths) for _stop in range(width)]
        candidates = [dice.shuffled(each for each in self.rivals.values() if stage in each.stages) for stage in places]
        chosen = iter(next(_all_different(candidates, ())))
        return [[next(chosen) for _stop in range(width)] for width in self.widths]

    def strength(self, rival: Rival, stage: int, rank: Rank) -> float:
        return round(min(max(rank.strengths[stage] + rival.edge, 0.0), _STRONGEST), 2)

    @abstractmethod
    def first_deck(self, rank: Rank, dice: Dice) -> Deck: ...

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


def _all_different(candidates: Sequence[Sequence[Rival]], chosen: tuple[Rival, ...]) -> Iterator[tuple[Rival, ...]]:
    if len(chosen) == len(candidates):
        yield chosen
        return
    for rival in candidates[len(chosen)]:
        if all(rival is not other for other in chosen):
            yield from _all_different(candidates, (*chosen, rival))
