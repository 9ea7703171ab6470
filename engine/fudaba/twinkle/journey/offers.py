"""What a beaten constellation offers: a character to recruit, or a gift that strengthens one of the player's."""

from fudaba.journey.data import Rival
from fudaba.journey.dice import Dice
from fudaba.journey.rules import Deck, Offer
from fudaba.twinkle.journey.characters import GIFTS, Gift, character, id_of, in_order
from fudaba.twinkle.journey.constellations import gift_of, recruits_sent_off

RECRUIT, STRENGTHEN = "recruit", "strengthen"

_GROWTH = GIFTS["growth"]
_COMPANION_CHANCE, _GROWTH_CHANCE = 0.5, 0.4


def dealt(deck: Deck, rival: Rival, dice: Dice) -> list[Offer]:
    """One of its two characters, its own gift, and then either its other character or another gift."""
    first, second = (recruiting(deck, card) for card in dice.shuffled(recruits_sent_off(rival)))
    favoured = [gift_of(rival), *([_GROWTH] if dice.random() < _GROWTH_CHANCE else [])]
    gifts = dict.fromkeys([*favoured, *dice.shuffled(GIFTS.values())])
    possible = (offer for gift in gifts if (offer := strengthening(deck, gift)).drops)
    own = next(possible)
    dice.random()  # Released runs spent this number, and must keep their third offer.
    return [first, own, second if dice.random() < _COMPANION_CHANCE else next(possible)]


def recruiting(deck: Deck, card: str) -> Offer:
    """The deck stays legal, because the newcomer replaces a card of its own attribute."""
    alike = tuple(word for word in deck if character(word).attribute == character(card).attribute)
    return Offer(id_of(card), RECRUIT, card, alike)


def strengthening(deck: Deck, gift: Gift) -> Offer:
    """It is for any one of the cards that the gift suits."""
    return Offer(gift.id, STRENGTHEN, gift.word, tuple(filter(gift.suits, deck)))


def gift_in(offer: Offer) -> Gift | None:
    return GIFTS[offer.id] if offer.kind == STRENGTHEN else None


def gained(offer: Offer, drop: str) -> str:
    gift = gift_in(offer)
    return gift.given_to(drop) if gift else offer.card


def taken(deck: Deck, offer: Offer, drop: str) -> Deck:
    return in_order(gained(offer, drop) if word == drop else word for word in deck)
