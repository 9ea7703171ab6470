"""What a card and a deck are worth, without playing. docs/journeys.md explains it."""

from functools import lru_cache
from math import log
from statistics import fmean

from fudaba.journey.data import Rival
from fudaba.journey.rules import Deck
from fudaba.twinkle.cards import DAMAGE, Character, Skill
from fudaba.twinkle.journey.constellations import in_battle


def most_damage(card: Character, stars: int) -> int:
    """The most that it can deal to a full field, from either row."""
    return max((_damage(card, use, stars) for row in card.affordable for use in row[stars]), default=0)


def _damage(card: Character, use: Skill, stars: int) -> int:
    reach, amount = use.behaviour.reach, use.behaviour.amount + card.own_powers[stars].boost[use.spend_damage]
    return amount * (reach.picks or reach.squares.bit_count() // 2) if use.behaviour.verb is DAMAGE else 0


@lru_cache(maxsize=2048)
def card_worth(card: Character) -> float:
    return 0.3 * log(card.hp) + 0.3 * log(10 + fmean(most_damage(card, stars) for stars in (1, 2, 3)))


def deck_worth(deck: Deck, rival: Rival) -> float:
    return sum(card_worth(in_battle(word, rival, theirs=False)) for word in deck)


def promise(deck: Deck, rival: Rival) -> float:
    return 0.0
