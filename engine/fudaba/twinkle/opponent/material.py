"""A material count for Twinkle Master, in points of HP."""

from functools import lru_cache

from fudaba.twinkle.cards import DAMAGE, MOST_STARS, Character, Skill
from fudaba.twinkle.field import Field
from fudaba.twinkle.powers import ENEMY_EFFECTS
from fudaba.twinkle.squares import BACK_ROW, FRONT_ROW, ROW_OF, SIDES, SQUARES_IN

WIN = 100_000
LIFE = 30
"""What a card is worth beyond its HP: it is one of the seven."""
STAR = 4
SICKNESS = 12
LOCK = 35


def punch(skill: Skill) -> int:
    """Roughly the damage that a use deals, or the like of it."""
    reach = skill.behaviour.reach
    crowd = reach.picks or reach.squares.bit_count() / 3 or 1
    return int(skill.behaviour.amount * crowd * (1 if skill.behaviour.verb == DAMAGE else 0.5)) + 4 * bool(skill.effect)


def threat(card: Character, row: int, stars: int) -> int:
    """The best that the card could do from a row, less what it would pay."""
    uses = card.affordable[row][min(stars, MOST_STARS)]
    return max([0, *(punch(use) - STAR * use.star_cost - use.hp_cost for use in uses)])


@lru_cache(maxsize=4096)
def _prospects(card: Character) -> list[list[float]]:
    """By row and stars: a card's life, its stars, and part of what it could do with one more."""
    return [
        [LIFE + STAR * min(n, MOST_STARS - 1) + 0.4 * threat(card, row, n + 1) for n in range(MOST_STARS + 1)]
        for row in (FRONT_ROW, BACK_ROW)
    ]


def material(field: Field, seat: int) -> float:
    """How far ahead a seat is, between actions."""
    if field.result is not None:
        return 0 if field.result == "draw" else WIN if field.result == seat else -WIN
    return _side(field, seat) - _side(field, 1 - seat)


def _side(field: Field, seat: int) -> float:
    at, hp, stars, side = field.at, field.hp, field.stars, SIDES[seat]
    total = -SICKNESS * (field.sick & side).bit_count() - LOCK * (field.locked & side).bit_count() + 0.0
    for square in SQUARES_IN[field.occupied & side]:
        held = stars[square]
        worth = hp[square] + _prospects(at[square])[ROW_OF[square]][held]
        if held >= MOST_STARS - 1 and held + field.round_gain(square) > MOST_STARS:
            can_spend = (field.ready & ~field.locked) >> square & 1
            worth *= 0.9 if can_spend else 0.1
        total += worth
    return total + _round_skill(field, seat) if field.chips & side else total


def _round_skill(field: Field, seat: int) -> float:
    """What the side's round skill may yet add or save before the round ends."""
    behaviour, able = field.round_skills[seat].behaviour, field.ready & ~field.locked
    powers, allies, enemies = behaviour.powers, field.occupied & SIDES[seat], SIDES[1 - seat]
    covered = allies & (behaviour.reach.squares or field.chips)
    afflicted = bool((field.sick | field.locked) & enemies)
    bonus = sum(powers.boost) / 2 + 0.6 * afflicted * powers.boost_vs_status
    saved = 15 if powers.hidden else 0.7 * min(powers.guard[0], 20) + 0.3 * min(powers.guard[1], 40)
    saved += 4 * len(powers.immune) / len(ENEMY_EFFECTS)
    share = covered.bit_count() / allies.bit_count()
    return 0.8 * (bonus * (covered & able).bit_count() + saved * share * (enemies & able).bit_count())
