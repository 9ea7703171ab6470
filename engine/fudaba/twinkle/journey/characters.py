"""The cards of a night. A deck has a word for each: its id, then each gift that it was given, as in “vega+heart”."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from fudaba.journey.data import Text, read_table
from fudaba.journey.rules import Deck
from fudaba.twinkle.cards import CardSet, Character, Name
from fudaba.twinkle.journey.changes import changed, fits
from fudaba.twinkle.vocabulary import CARD_FORMAT, ZODIAC

PACKAGE = "fudaba.twinkle.journey"
MARK = "+"
_STRENGTHENED, _WEAKENED = Name(MARK, MARK), Name("↓", "−")
"""After katakana, a minus sign would be read as a long vowel."""
MOST_GIFTS = 2
"""On one card."""

_LITTLE_ROWS = read_table(PACKAGE, "little-stars.csv")
LITTLE_STARS: Deck = tuple(row["id"] for row in _LITTLE_ROWS)
"""Weak cards that only a journey has, two of each attribute."""


@dataclass(frozen=True, slots=True)
class Gift:
    """A way to strengthen a card."""

    id: str
    name: Name
    text: Text
    brief: Text
    """The main effect, in few enough words for the map."""
    change: str
    meant_for: str

    @property
    def word(self) -> str:
        """For the gift by itself, on no card yet."""
        return self.given_to("")

    def suits(self, word: str) -> bool:
        given = gifts_of(word)
        if self in given or len(given) == MOST_GIFTS or (self.meant_for == "little") != (word in LITTLE_STARS):
            return False
        return fits(character(word), self.change)

    def given_to(self, word: str) -> str:
        return f"{word}{MARK}{self.id}"


_ALL_GIFTS = {
    row["id"]: Gift(
        row["id"],
        Name(row["name_ja"], row["name_en"]),
        Text.of(row, "text"),
        Text.of(row, "brief"),
        row["change"],
        row["for"],
    )
    for row in read_table(PACKAGE, "gifts.csv")
}
DROWSY = _ALL_GIFTS["drowsy"]
"""It weakens a card. Only a constellation's cards have it, early in the night."""
GIFTS: Mapping[str, Gift] = {name: gift for name, gift in _ALL_GIFTS.items() if gift.meant_for in ("named", "little")}
"""Those that are offered."""


@dataclass(frozen=True, slots=True)
class CardTwist:
    """What a constellation's twist does to a card."""

    id: str
    name: Name
    change: str


@cache
def pool() -> CardSet:
    """Every card as it is printed."""
    return CardSet([*CARD_FORMAT.load(ZODIAC), *CARD_FORMAT.draft(enumerate(_LITTLE_ROWS, 1))[0]])


def id_of(word: str) -> str:
    """That of the printed card."""
    return word.partition(MARK)[0]


def gifts_of(word: str) -> list[Gift]:
    return [_ALL_GIFTS[gift] for gift in word.split(MARK)[1:]]


def in_order(deck: Iterable[str]) -> Deck:
    return tuple(sorted(deck, key=lambda word: pool().position[id_of(word)]))


@lru_cache(maxsize=2048)
def character(word: str, twist: CardTwist | None = None) -> Character:
    """A changed card has an id of its own, since the other side may hold the same card unchanged."""
    card, gifts = pool()[id_of(word)], gifts_of(word)
    if twist and fits(card, twist.change):
        card = replace(changed(card, twist.change, twist.name), id=f"{card.id}-{twist.id}")
    for gift in gifts:
        card = replace(changed(card, gift.change, gift.name), id=f"{card.id}-{gift.id}")
    if not gifts:
        return card
    parts = [card.name, *(_WEAKENED if gift is DROWSY else _STRENGTHENED for gift in gifts)]
    name = Name("".join(part.ja for part in parts), "".join(part.en for part in parts))
    title = Name("・".join(gift.name.ja for gift in gifts), ", ".join(gift.name.en for gift in gifts))
    return replace(card, name=name, title=title)
