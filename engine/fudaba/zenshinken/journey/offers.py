"""What a rival teaches, and what a wayside gives."""

from collections.abc import Iterable

from fudaba.journey.dice import Dice
from fudaba.journey.rules import Deck, Offer
from fudaba.zenshinken.cards import LANE_BITS, LANES, STANCES, Technique
from fudaba.zenshinken.journey.changes import CHANGES, LINK_TO
from fudaba.zenshinken.journey.mastery import as_learnt
from fudaba.zenshinken.journey.techniques import SECRET, TEACHERS, WITH, id_of, in_order, kind_of, technique

LEARN, MARK, OUTER, LINK, WATCH = "learn", "mark", "outer", "link", "watch"
DRILLS = (MARK, OUTER, LINK)
SECRETS = {teacher: card for card, teacher in TEACHERS.items() if kind_of(card) == SECRET}
"""By rival. Only those who can stand on a hard road have one."""


def new_to(deck: Deck, cards: Iterable[str]) -> list[str]:
    known = set(map(id_of, deck))
    return [card for card in cards if card not in known]


def learning(deck: Deck, cards: Iterable[str]) -> list[Offer]:
    return [Offer(card, LEARN, as_learnt(deck, card), deck) for card in in_order(list(cards))]


def varied(cards: Iterable[str], dice: Dice) -> list[str]:
    """In a random order, but with one of each kind before a second of any."""
    shuffled = dice.shuffled(cards)
    firsts = dice.shuffled({kind_of(card): card for card in shuffled}.values())
    return list(dict.fromkeys([*firsts, *shuffled]))


def drills(deck: Deck, kind: str, count: int, dice: Dice) -> list[Offer]:
    """Each adds a mark or a link to a card of the player's choice. A link leads only to a stance that has cards."""
    stances = sorted({technique(word).stance for word in deck})
    lanes = [lane for lane in LANE_BITS if (lane in LANES) == (kind == MARK)]
    changes = [f"{LINK_TO}{STANCES[stance]}" for stance in stances] if kind == LINK else lanes
    offers = [Offer(f"{WITH}{change}", kind, f"{WITH}{change}", _changed_by(deck, change)) for change in changes]
    chosen = dice.shuffled(offer for offer in offers if offer.drops)[:count]
    return [offer for offer in offers if offer in chosen]


def drill_of(word: str) -> Technique:
    """A blank card with only what a drill such as `+top` adds."""
    return CHANGES[word.removeprefix(WITH)](Technique("", WITH, WITH, 0, 0, None))


def _changed_by(deck: Deck, change: str) -> Deck:
    def printed(word: str) -> tuple[int, int | None]:
        return technique(word).marks, technique(word).link

    return tuple(word for word in deck if printed(f"{word}{WITH}{change}") != printed(word))
