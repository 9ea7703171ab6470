"""Runs of a journey, and what the player keeps from them. Here they are plain data, so start-up needs no journey."""

from dataclasses import dataclass, field
from typing import Self

from page.storage.cards import StoredDeck
from page.storage.kind import Item, Kind, Place, all_text, is_time, starts_with
from page.storage.saves import HISTORY


@dataclass(frozen=True, kw_only=True)
class StoredRun(Item):
    game: str
    edition: int
    seed: int
    rank: int
    steps: list[str]
    time: int
    """Of the last move, in milliseconds since 1970."""
    over: bool = False
    match: str = ""
    """The save of its latest match, until the player has gone on from the result.

    It is in here so that one write stores a match's last move and what that does to the run.
    """
    hints: list[str] = field(default_factory=list)
    """The positions at which a hint was taken, each as `MATCH/STEP`."""
    found: list[str] = field(default_factory=list)
    """What this run added to the collection or opened, as `rival:ID`, `card:ID` and `start:ID`."""

    @property
    def under_way(self) -> bool:
        return not self.over or bool(self.match)

    def is_sound(self) -> bool:
        numbers = all(type(number) is int for number in (self.edition, self.seed, self.rank))
        texts = all(map(all_text, ([self.game, self.match], self.steps, self.hints, self.found)))
        return numbers and texts and is_time(self.time)

    def includes(self, other: Self) -> bool:
        """A match that one copy has finished is settled, however far the other has got with it."""
        if (self.game, self.edition, self.seed, self.rank) != (other.game, other.edition, other.seed, other.rank):
            return False
        if self.steps != other.steps:
            return starts_with(self.steps, other.steps)
        ours, theirs = HISTORY.read(self.match), HISTORY.read(other.match)
        if theirs is None or theirs.result is not None:
            return True
        if ours is None or not ours.goes_on_from(theirs):
            return False
        return not theirs.goes_on_from(ours) or not set(self.hints) < set(other.hints)


@dataclass(frozen=True, kw_only=True)
class StoredCollection(Item):
    met: list[str] = field(default_factory=list)
    beaten: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    cleared: int = 0
    """The highest rank cleared."""

    def is_sound(self) -> bool:
        return (
            all(map(all_text, (self.met, self.beaten, self.cards))) and type(self.cleared) is int and self.cleared >= 0
        )

    def joined(self, other: Self) -> Self:
        return type(self)(
            met=sorted({*self.met, *other.met}),
            beaten=sorted({*self.beaten, *other.beaten}),
            cards=sorted({*self.cards, *other.cards}),
            cleared=max(self.cleared, other.cleared),
        )

    def includes(self, other: Self) -> bool:
        return self.joined(other) == self.joined(self)


RUNS = Kind("run:", StoredRun, Place.LOCAL)
"""By the code in the run's link."""
COLLECTIONS = Kind("collection:", StoredCollection, Place.LOCAL)
"""By the game's name."""
FOUND_DECKS = Kind("found-deck:", StoredDeck, Place.LOCAL)
"""For a game that has no decks but those made of found cards. By the game's name, which is also the deck's `set`."""
