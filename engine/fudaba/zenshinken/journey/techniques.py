"""The techniques of the road, and bouts between any two decks of them.

A card's word is its id and then each change to it, in order: `knee+top+to01`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from fudaba.core.errors import BadSetup
from fudaba.core.game import Setup
from fudaba.journey.data import read_table
from fudaba.journey.rules import Deck
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import SET_SIZE, CardSet, Technique
from fudaba.zenshinken.journey.changes import CHANGES
from fudaba.zenshinken.locales import _

PACKAGE = "fudaba.zenshinken.journey"
DOJO: Deck = tuple(card.id for card in CARD_FORMAT.load("dojo").techniques)
WITH = "+"
SECRET = "secret"

_ADDED = read_table(PACKAGE, "techniques.csv")
TEACHERS: Mapping[str, str] = {row["id"]: row["rival"] for row in _ADDED if row["rival"]}
"""The rival from whom each technique is learnt. The others belong to a start, or are not worth learning."""
_KIND_OF = {row["id"]: row["kind"] for row in _ADDED}


@cache
def pool() -> CardSet:
    """Every technique, the dojo's first. It is for looking cards up: it has too many to be played."""
    added = ({column: cell for column, cell in row.items() if column not in ("rival", "kind")} for row in _ADDED)
    return CARD_FORMAT.draft(enumerate([*CARD_FORMAT.rows(CARD_FORMAT.load("dojo")), *added], 1))[0]


def id_of(word: str) -> str:
    return word.partition(WITH)[0]


def kind_of(word: str) -> str:
    """One of kinds.csv, `SECRET`, or nothing."""
    return _KIND_OF.get(id_of(word), "")


@lru_cache(maxsize=2048)
def technique(word: str) -> Technique:
    """One that its changes have made different is named like “Jab+”."""
    card_id, *changes = word.split(WITH)
    card = printed = pool()[card_id]
    for change in changes:
        card = CHANGES[change](card)
    return card if card == printed else replace(card, name_en=f"{card.name_en}+", name_ja=f"{card.name_ja}改")


@lru_cache(maxsize=2048)
def _place(word: str) -> tuple[int, int]:
    return technique(word).stance, pool().index_of[id_of(word)]


def in_order(deck: Sequence[str]) -> Deck:
    """By stance, and then as in the pool."""
    return tuple(sorted(deck, key=_place))


def checked(deck: Sequence[str]) -> Deck:
    """A player's deck is sixteen different techniques. Raises `BadSetup`."""
    for card in deck:
        if card not in DOJO and card not in TEACHERS:
            raise BadSetup(_("There is no technique called “{card}”.", card=card[:40]))
    if len(deck) != SET_SIZE or len(set(deck)) != SET_SIZE:
        raise BadSetup(_("A deck needs {n} different techniques.", n=SET_SIZE))
    return in_order(deck)


def bout_setup(novice: Sequence[str], master: Sequence[str]) -> Setup:
    """The setup carries its cards, so that its record replays with no journey. A second `jab` is `jab-2`."""
    counts = Counter(map(technique, novice)), Counter(map(technique, master))
    cards, listed = [], Counter[str]()
    for card in dict.fromkeys(map(technique, in_order([*novice, *master]))):
        for copy in range(max(count[card] for count in counts)):
            listed[card.id] += 1
            card_id = card.id if listed[card.id] == 1 else f"{card.id}-{listed[card.id]}"
            seats = tuple(seat for seat, count in enumerate(counts) if count[card] > copy)
            cards.append(replace(card, id=card_id, seats=seats))
    return {"cards": CARD_FORMAT.rows(CardSet(cards))}
