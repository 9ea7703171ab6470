"""The techniques of the road, and bouts between any two decks of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from fudaba.core.errors import BadSetup
from fudaba.core.game import Setup
from fudaba.journey.data import read_table
from fudaba.journey.rules import Deck
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import HOLDERS, SET_SIZE, CardSet
from fudaba.zenshinken.locales import _

PACKAGE = "fudaba.zenshinken.journey"
DOJO: Deck = tuple(card.id for card in CARD_FORMAT.load("dojo").techniques)

_ADDED = read_table(PACKAGE, "techniques.csv")
TEACHERS: Mapping[str, str] = {row["id"]: row["rival"] for row in _ADDED if row["rival"]}
"""The rival from whom each technique is learnt. The children also have some that are not worth learning."""

_ROWS = {row["id"]: row for row in CARD_FORMAT.rows(CARD_FORMAT.load("dojo"))} | {
    row["id"]: {column: cell for column, cell in row.items() if cell and column != "rival"} for row in _ADDED
}
_HOLDER_OF = {seats: word for word, seats in HOLDERS.items()}


@cache
def pool() -> CardSet:
    """Every technique, the dojo's first. It is for looking cards up: it has too many to be played."""
    return CARD_FORMAT.draft(enumerate(_ROWS.values(), 1))[0]


def in_order(deck: Sequence[str]) -> Deck:
    """By stance, and then as in the pool."""
    cards = pool()
    return tuple(sorted(deck, key=lambda card: (cards[card].stance, cards.index_of[card])))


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
    counts = Counter(novice), Counter(master)
    rows = []
    for card in in_order(list(counts[0] | counts[1])):
        for copy in range(1, max(count[card] for count in counts) + 1):
            seats = tuple(seat for seat, count in enumerate(counts) if count[card] >= copy)
            holder = {"seat": _HOLDER_OF[seats]} if len(seats) == 1 else {}
            rows.append(_ROWS[card] | {"id": card if copy == 1 else f"{card}-{copy}"} | holder)
    return {"cards": rows}
