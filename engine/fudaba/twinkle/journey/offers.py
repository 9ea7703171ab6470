"""What a beaten constellation offers: a character to recruit, or a gift that strengthens one of the player's."""

from fudaba.journey.data import Rival
from fudaba.journey.dice import Dice
from fudaba.journey.rules import Deck, Offer
from fudaba.twinkle.journey.characters import GIFTS, MARK, Gift, character, gifts_of, id_of, in_order
from fudaba.twinkle.journey.constellations import gift_of, recruits

RECRUIT, STRENGTHEN = "recruit", "strengthen"

_GROWTH = GIFTS["growth"]
_COMPANION_CHANCE, _GROWTH_CHANCE = 0.5, 0.4


def dealt(deck: Deck, rival: Rival, dice: Dice) -> list[Offer]:
    """One of its two characters, its own gift, and then either its other character or another gift."""
    first, second = (recruiting(deck, card) for card in dice.shuffled(recruits(rival)))
    favoured = [gift_of(rival), *([_GROWTH] if dice.random() < _GROWTH_CHANCE else [])]
    gifts = dict.fromkeys([*favoured, *dice.shuffled(GIFTS.values())])
    possible = (ways for gift in gifts if (ways := strengthenings(deck, gift)))
    own = dice.choice(next(possible))
    return [first, own, second if dice.random() < _COMPANION_CHANCE else dice.choice(next(possible))]


def recruiting(deck: Deck, card: str) -> Offer:
    """The deck stays legal, because the newcomer replaces a card of its own attribute."""
    alike = tuple(word for word in deck if character(word).attribute == character(card).attribute)
    return Offer(card, RECRUIT, card, alike)


def strengthenings(deck: Deck, gift: Gift) -> list[Offer]:
    """One for each card that the gift suits."""
    return [Offer(gift.given_to(id_of(word)), STRENGTHEN, gift.given_to(word)) for word in deck if gift.suits(word)]


def gift_in(offer: Offer) -> Gift | None:
    return gifts_of(offer.card)[-1] if offer.kind == STRENGTHEN else None


def before(offer: Offer) -> str:
    """The word for the card that a gift is for, as it is in the deck now."""
    return offer.card.rpartition(MARK)[0]


def taken(deck: Deck, offer: Offer, drop: str) -> Deck:
    leaving = drop or before(offer)
    return in_order(offer.card if word == leaving else word for word in deck)
