"""The decks that rivals bring."""

from functools import lru_cache

from fudaba.journey.dice import Dice
from fudaba.journey.rules import Deck
from fudaba.zenshinken.journey.techniques import TEACHERS, in_order, technique

_COPIES_THE_PLAYER = "yours"


@lru_cache(maxsize=64)
def _listed(cell: str) -> Deck:
    words = [word.partition("*") for word in cell.split()]
    return in_order([card for card, _star, copies in words for _copy in range(int(copies or 1))])


def own_deck(cell: str, facing: Deck) -> Deck:
    """From a cell such as “jab*2 sweep …”. One that begins with “yours” is the facing deck, with the rest learnt."""
    first, _space, rest = cell.partition(" ")
    return with_learnt(in_order(facing), _listed(rest)) if first == _COPIES_THE_PLAYER else _listed(cell)


def named_in(cell: str) -> Deck:
    return _listed(cell.removeprefix(_COPIES_THE_PLAYER))


@lru_cache(maxsize=256)
def with_learnt(deck: Deck, learnt: Deck) -> Deck:
    """Each new technique replaces the most similar card: of its stance, of the dojo, and linking if it links."""
    kept = list(deck)
    for new in map(technique, learnt):
        unlike = [
            (old.stance != new.stance, old.id in TEACHERS, (old.link is None) != (new.link is None))
            for old in map(technique, kept)
        ]
        del kept[unlike.index(min(unlike))]
    return in_order([*kept, *learnt])


@lru_cache(maxsize=64)
def borrowed(taught: Deck, rival: str, seed: int, count: int) -> Deck:
    """Linking techniques of several marks, from schools other than the rival's."""
    cards = [technique(card) for card in taught if TEACHERS[card] != rival]
    worth_having = [card.id for card in cards if card.link is not None and card.marks.bit_count() > 1]
    return tuple(Dice("borrowed", seed, rival).shuffled(worth_having)[:count])
