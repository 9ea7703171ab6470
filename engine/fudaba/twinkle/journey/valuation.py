"""What a card and a deck are worth, without playing, in log-odds of winning a battle.

The weights are rounded from a fit to simulated battles between random decks.
"""

from functools import cache, lru_cache
from math import log
from statistics import fmean

from fudaba.journey.data import Rival
from fudaba.journey.rules import Deck, Offer
from fudaba.twinkle.cards import CHIP, DAMAGE, MOST_STARS, ONE_FRONT, SELF, STARS, Character, Skill
from fudaba.twinkle.effects import LOCK
from fudaba.twinkle.journey import offers
from fudaba.twinkle.journey.characters import LITTLE_STARS, character, id_of, pool
from fudaba.twinkle.journey.constellations import gift_of, in_battle, recruits_sent_off

_FOR_LOG_ENDURANCE, _FOR_FORCE, _FOR_HELPING = 0.25, 0.007, 0.07
_SHARE_OF_ERROR = 0.8
_STARS_HELD = {1: 0.45, 2: 0.45, 3: 0.1}
"""How much each number of stars counts."""
_LOCK_AS_DAMAGE, _EFFECT_AS_DAMAGE = 45, 12
_HARDEST_USEFUL = 60
_SHARE_OCCUPIED = 0.65
_SCREENED = 0.85
"""An attack on one front enemy counts for less than one that can pick any."""
_BLOWS_TAKEN = 4
_MOST_GUARD = 20


def deck_worth(deck: Deck, rival: Rival) -> float:
    """Against this constellation, whose twist may change the cards."""
    return sum(card_worth(in_battle(word, rival, theirs=False), id_of(word)) for word in deck)


def promise(deck: Deck, rival: Rival) -> float:
    """What the better of a constellation's first two offers is likely to add to the deck."""

    def worth(word: str) -> float:
        return card_worth(character(word), id_of(word))

    def gain(offer: Offer) -> float:
        return max((worth(offers.gained(offer, drop)) - worth(drop) for drop in offer.drops), default=0)

    of_gift = gain(offers.strengthening(deck, gift_of(rival)))
    return fmean(max(of_gift, gain(offers.recruiting(deck, card))) for card in recruits_sent_off(rival))


@lru_cache(maxsize=2048)
def card_worth(card: Character, printed: str) -> float:
    """The printed characters are balanced, so most of what the estimate finds between them is its own error."""
    error = 0 if printed in LITTLE_STARS else _SHARE_OF_ERROR * (_estimate(pool()[printed]) - _typical())
    return _estimate(card) - error


@cache
def _typical() -> float:
    return fmean(_estimate(card) for card in pool() if card.id not in LITTLE_STARS)


def _estimate(card: Character) -> float:
    endurance = sum(share * _endurance(card, stars) for stars, share in _STARS_HELD.items())
    force = sum(
        share * fmean((_force(card, stars), _force(card, min(stars + _own_stars(card), MOST_STARS))))
        for stars, share in _STARS_HELD.items()
    )
    helps = bool(card.team_ability) + any(use.behaviour.verb is not DAMAGE for use in card.uses.values())
    return _FOR_LOG_ENDURANCE * log(endurance) + _FOR_FORCE * force + _FOR_HELPING * helps


def greatest_attack(card: Character) -> Skill | None:
    """The printed skill that deals the most to a full field."""
    attacks = (skill for skill in card.skills if skill.behaviour.verb is DAMAGE)
    return max(attacks, key=lambda skill: skill.behaviour.amount * _targets(skill), default=None)


def _attacks(card: Character, stars: int) -> list[Skill]:
    return [use for row in card.affordable for use in row[stars] if use.behaviour.verb is DAMAGE]


def _targets(use: Skill) -> int:
    reach = use.behaviour.reach
    return reach.picks or reach.squares.bit_count() // 2  # The mask holds both fields.


def _blow(card: Character, use: Skill, stars: int) -> int:
    return use.behaviour.amount + card.own_powers[stars].boost[use.spend_damage]


def _force(card: Character, stars: int) -> float:
    """What its best attack achieves, as so much damage."""

    def achieved(use: Skill) -> float:
        reach = use.behaviour.reach
        targets = _SCREENED if reach is ONE_FRONT else reach.picks or _targets(use) * _SHARE_OCCUPIED
        total = min(_blow(card, use, stars), _HARDEST_USEFUL) * targets - use.hp_cost
        if not use.effect or stars < use.star_cost + use.red:
            return total
        return total + (_LOCK_AS_DAMAGE * targets if use.effect is LOCK else _EFFECT_AS_DAMAGE)

    return max(map(achieved, _attacks(card, stars)), default=0)


def _own_stars(card: Character) -> int:
    """How many more stars than others it can get for itself in a round."""
    gathering = (skill.behaviour for skill in card.skills if skill.behaviour.reach is SELF)
    return card.own_powers[1].extra_stars + sum(each.amount for each in gathering if each.verb is STARS)


def _endurance(card: Character, stars: int) -> float:
    """About how much damage it takes to defeat."""
    powers = card.own_powers[stars]
    guard = fmean(min(each, _MOST_GUARD) for each in powers.guard)
    return max(CHIP, card.hp + _BLOWS_TAKEN * guard + powers.regeneration / 2)
