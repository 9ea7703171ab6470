"""Three techniques of one kind master it, which changes the whole deck for the rest of the run."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from fudaba.journey.data import Text, read_table
from fudaba.journey.rules import Deck
from fudaba.zenshinken.journey.techniques import PACKAGE, WITH, in_order, kind_of

TO_MASTER = 3


class Kind(NamedTuple):
    id: str
    name: Text
    mastery: Text
    rule: Text
    """What its mastery does."""
    excludes: str
    """A kind whose mastery would change the same cards. A deck cannot have both."""


KINDS: Mapping[str, Kind] = {
    row["id"]: Kind(row["id"], Text.of(row, "name"), Text.of(row, "mastery"), Text.of(row, "rule"), row["excludes"])
    for row in read_table(PACKAGE, "kinds.csv")
}


def held(deck: Deck) -> Counter[str]:
    """How many techniques of each kind."""
    return Counter(kind for word in deck if (kind := kind_of(word)) in KINDS)


def masteries_of(deck: Deck) -> list[Kind]:
    """In the order earned. Every word of a deck carries them all, even where they change nothing."""
    return [KINDS[change] for change in deck[0].split(WITH)[1:] if change in KINDS]


def within_reach(deck: Deck) -> list[str]:
    """The kinds that the deck may yet master."""
    closed = {name for kind in masteries_of(deck) for name in (kind.id, kind.excludes)}
    return [kind for kind in KINDS if kind not in closed]


@lru_cache(maxsize=256)
def mastered(deck: Deck, kind: str) -> Deck:
    return in_order([f"{word}{WITH}{kind}" for word in deck])


def as_learnt(deck: Deck, card: str) -> str:
    """The word for a new card, as the deck's masteries make it."""
    return WITH.join([card, *(kind.id for kind in masteries_of(deck))])


def settled(deck: Deck) -> Deck:
    """With the mastery that it has just earned, if it has."""
    counts = held(deck)
    return next((mastered(deck, kind) for kind in within_reach(deck) if counts[kind] >= TO_MASTER), deck)
