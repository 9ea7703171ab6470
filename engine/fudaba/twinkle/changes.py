"""Which cards of a set are its designer's own work."""

from functools import lru_cache

from fudaba.formats.cardfile import Cells
from fudaba.twinkle.cards import CardSet, Character
from fudaba.twinkle.cells import cells_of
from fudaba.twinkle.vocabulary import CARD_FORMAT


@lru_cache(maxsize=4)
def changed_cards(cards: CardSet) -> tuple[str, ...]:
    """The ids of those that differ from the nearest built-in set.

    New cards come first, then those that play differently, and then those that only look or are named differently.
    """
    return min((_changes(cards, CARD_FORMAT.load(name)) for name in CARD_FORMAT.built_in), key=len)


def _changes(cards: CardSet, ours: CardSet) -> tuple[str, ...]:
    new = [card for card in reversed(cards.characters) if card.id not in ours.by_id]
    edited = [card for card in cards if card.id in ours.by_id and cells_of(card) != cells_of(ours[card.id])]
    edited.sort(key=lambda card: _workings(card) == _workings(ours[card.id]))
    return tuple(card.id for card in (*new, *edited))


def _workings(card: Character) -> Cells:
    return {column: cell for column, cell in cells_of(card).items() if not column.endswith(("_ja", "_en", "portrait"))}
