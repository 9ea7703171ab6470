"""What a constellation brings to a battle: its deck and its twist."""

from functools import cache, lru_cache
from itertools import zip_longest

from fudaba.core.game import Setup
from fudaba.journey.data import Rival
from fudaba.journey.rules import Deck
from fudaba.twinkle.cards import CardSet, Character, Name
from fudaba.twinkle.journey.characters import DROWSY, GIFTS, MARK, CardTwist, Gift, character, in_order
from fudaba.twinkle.options import CHOICES
from fudaba.twinkle.vocabulary import CARD_FORMAT

_OWN_STARS = 2
_NO_GIFT = "-"
_SPARE_GIFT = GIFTS["balance"]
"""For the cards that a constellation's own gift does not suit."""


def full_deck(rival: Rival) -> Deck:
    """As printed, from the card that matters most to its plan to the one that matters least."""
    return tuple(rival.cells["deck"].split())


def recruits(rival: Rival) -> Deck:
    """The characters that it may offer: its signature card, and a companion."""
    return full_deck(rival)[:_OWN_STARS]


def recruits_sent_off(rival: Rival) -> Deck:
    """With the extra HP that makes a recruit as good a choice as the constellation's gift."""
    gifts = zip_longest(recruits(rival), rival.cells["send_off"].split(), fillvalue=_NO_GIFT)
    return tuple(card if gift == _NO_GIFT else MARK.join([card, gift]) for card, gift in gifts)


def signature(rival: Rival) -> str:
    return full_deck(rival)[0]


def gift_of(rival: Rival) -> Gift:
    return GIFTS[rival.cells["gift"]]


@cache
def deck_at(rival: Rival, brightness: int) -> Deck:
    """Below 0, so many of its last cards are drowsy. Above 0, so many of its first are strengthened."""
    deck, gift = list(full_deck(rival)), gift_of(rival)
    for place, card in enumerate(deck):
        if place < brightness:
            deck[place] = (gift if gift.suits(card) else _SPARE_GIFT).given_to(card)
        elif place >= len(deck) + brightness:
            deck[place] = DROWSY.given_to(card)
    return in_order(deck)


@lru_cache(maxsize=2048)
def in_battle(word: str, rival: Rival, *, theirs: bool) -> Character:
    """One of the constellation's cards, or of the player's, as the twist leaves it."""
    whose = rival.cells["twist_on"]
    if whose == "both" or (theirs and whose in ("own", character(word).attribute)):
        return character(word, CardTwist(rival.id, Name(rival.name.ja, rival.name.en), rival.cells["twist_change"]))
    return character(word)


def twist_options(rival: Rival) -> Setup:
    name, _space, value = rival.cells["twist_option"].partition(" ")
    return {name: next(choice for choice in CHOICES[name] if str(choice) == value)} if name else {}


def battle_setup(deck: Deck, rival: Rival, its_deck: Deck) -> Setup:
    """It carries the cards of the two decks and no others, so that its record is small and replays by itself."""
    sides = [
        [in_battle(word, rival, theirs=False) for word in deck],
        [in_battle(word, rival, theirs=True) for word in its_deck],
    ]
    rows = CARD_FORMAT.rows(CardSet({card.id: card for side in sides for card in side}.values()))
    return {"cards": rows, "decks": [[card.id for card in side] for side in sides], **twist_options(rival)}
