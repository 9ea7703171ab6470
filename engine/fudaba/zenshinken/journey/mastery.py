"""Three techniques of one kind master it, which changes the whole deck for the rest of the run. A run masters one."""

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


KINDS: Mapping[str, Kind] = {
    row["id"]: Kind(row["id"], Text.of(row, "name"), Text.of(row, "mastery"), Text.of(row, "rule"))
    for row in read_table(PACKAGE, "kinds.csv")
}


def held(deck: Deck) -> Counter[str]:
    """How many techniques of each kind."""
    return Counter(kind for word in deck if (kind := kind_of(word)) in KINDS)


def mastery_of(deck: Deck) -> Kind | None:
    """Every word of a deck that has one carries it, even where it changes nothing."""
    return next((KINDS[change] for change in deck[0].split(WITH)[1:] if change in KINDS), None)


@lru_cache(maxsize=256)
def mastered(deck: Deck, kind: str) -> Deck:
    return in_order([f"{word}{WITH}{kind}" for word in deck])


def as_learnt(deck: Deck, card: str) -> str:
    """The word for a new card, as the deck's mastery makes it."""
    kind = mastery_of(deck)
    return f"{card}{WITH}{kind.id}" if kind else card


def settled(deck: Deck) -> Deck:
    """With the mastery that it has just earned, if it has."""
    earned = [kind for kind, count in held(deck).items() if count >= TO_MASTER]
    return mastered(deck, earned[0]) if earned and not mastery_of(deck) else deck
