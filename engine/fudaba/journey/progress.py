"""Where a run stands: its map, its deck and what has happened. This is all that a game's journey is told of it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from fudaba.journey.data import Rank, Rival
from fudaba.journey.dice import Dice

Deck = tuple[str, ...]
"""A word for each card. A game may write a card's changes into its word."""

Phase = Literal["map", "match", "offer", "cleared", "failed"]
WON, LOST, DREW = "won", "lost", "drew"


class Stop(NamedTuple):
    """A place on the map."""

    rival: Rival
    leads_to: tuple[str, ...]
    """The rivals of the next stage that can be reached from here."""


Route = tuple[tuple[Stop, ...], ...]
"""The stops of each stage, from left to right. No rival is on it twice."""


@dataclass(frozen=True, slots=True)
class Offer:
    id: str
    """One word, which names the offer in reports."""
    kind: str
    card: str
    """The word for the card that is shown."""
    drops: tuple[str, ...] = ()
    """The cards of the deck of which one must be given up or changed. Empty if the offer asks for none."""


class Fight(NamedTuple):
    """A match that is over."""

    stage: int
    rival: Rival
    result: str
    margin: str


class Pick(NamedTuple):
    """What was offered after a win, and what was done about it."""

    offers: tuple[Offer, ...]
    taken: Offer | None
    drop: str


@dataclass(frozen=True, kw_only=True)
class Progress:
    game: str
    seed: int
    rank: Rank
    route: Route = field(repr=False)
    deck: Deck
    steps: tuple[str, ...] = ()
    phase: Phase = "map"
    rival: Rival | None = None
    """The one being fought, or else the last one that was."""
    fights: tuple[Fight, ...] = ()
    picks: tuple[Pick, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase in ("cleared", "failed")

    @property
    def beaten(self) -> tuple[Rival, ...]:
        return tuple(fight.rival for fight in self.fights if fight.result == WON)

    @property
    def stage(self) -> int:
        """Counted from 0: the number of rivals beaten."""
        return len(self.beaten)

    @property
    def lives(self) -> int:
        return self.rank.lives - sum(fight.result == LOST for fight in self.fights)

    @cached_property
    def ahead(self) -> tuple[tuple[Rival, ...], ...]:
        """For this stage and each later one, the rivals that can still be reached."""
        if self.over:
            return ()
        reach = {stop.rival.id for stop in self.route[0]}
        if self.stage:
            reach = {*next(stop for stop in self.route[self.stage - 1] if stop.rival == self.beaten[-1]).leads_to}
        if self.rival and (self.phase == "match" or self.fights[-1].result == DREW):
            reach = {self.rival.id}
        stages = []
        for stage in self.route[self.stage :]:
            stops = [stop for stop in stage if stop.rival.id in reach]
            stages.append(tuple(stop.rival for stop in stops))
            reach = {rival for stop in stops for rival in stop.leads_to}
        return tuple(stages)

    @property
    def ways(self) -> tuple[Rival, ...]:
        """Who can be met now. After a loss there is the same choice again; after a draw, only the same rival."""
        return self.ahead[0] if self.phase == "map" else ()

    def dice(self, *purpose: object) -> Dice:
        return Dice(self.game, self.seed, *purpose)

    def stage_of(self, rival: Rival) -> int:
        return next(n for n, stage in enumerate(self.route) if any(stop.rival.id == rival.id for stop in stage))

    def fights_with(self, rival: Rival) -> list[Fight]:
        return [fight for fight in self.fights if fight.rival.id == rival.id]
