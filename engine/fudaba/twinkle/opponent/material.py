"""A material count for Twinkle Master, in points of HP."""

from functools import lru_cache

from fudaba.twinkle.cards import DAMAGE, MOST_STARS, Character, Skill
from fudaba.twinkle.effects import ENEMY_EFFECTS
from fudaba.twinkle.field import Field
from fudaba.twinkle.squares import BACK_ROW, FRONT_ROW, ROW_OF, SIDES, SQUARES_IN

WIN = 100_000
LIFE = 30
"""What a card is worth beyond its HP: it is one of the seven."""
STAR = 4
SICKNESS = 12
LOCK = 35
ADDED_EFFECT = 4


def strength(skill: Skill) -> int:
    """Roughly the damage that a skill deals. Support counts half."""
    reach = skill.behaviour.reach
    # The mask holds both fields, so a third of its squares is two cards for a row and four for a field.
    targets = reach.picks or reach.squares.bit_count() / 3 or 1
    weight = 1 if skill.behaviour.verb is DAMAGE else 0.5
    return int(skill.behaviour.amount * targets * weight) + (ADDED_EFFECT if skill.effect else 0)


def threat(card: Character, row: int, stars: int) -> int:
    """The best that the card could do from a row, less what it would pay."""
    uses = card.affordable[row][min(stars, MOST_STARS)]
    return max([0, *(strength(use) - STAR * use.star_cost - use.hp_cost for use in uses)])


@lru_cache(maxsize=4096)
def _worth_beyond_hp(card: Character) -> list[list[float]]:
    """By row and stars: a card's life, its stars, and part of what it could do with one more."""
    return [
        [LIFE + STAR * min(n, MOST_STARS - 1) + 0.4 * threat(card, row, n + 1) for n in range(MOST_STARS + 1)]
        for row in (FRONT_ROW, BACK_ROW)
    ]


def material(field: Field, seat: int) -> float:
    """How far ahead a seat is, between actions."""
    if field.result is None:
        return _side(field, seat) - _side(field, 1 - seat)
    if field.result == "draw":
        return 0
    return WIN if field.result == seat else -WIN


def _side(field: Field, seat: int) -> float:
    at, hp, stars, side = field.at, field.hp, field.stars, SIDES[seat]
    total: float = -SICKNESS * (field.sick & side).bit_count() - LOCK * (field.locked & side).bit_count()
    for square in SQUARES_IN[field.occupied & side]:
        held = stars[square]
        worth = hp[square] + _worth_beyond_hp(at[square])[ROW_OF[square]][held]
        if held >= MOST_STARS - 1 and field.is_fading(square):
            can_spend = (field.ready & ~field.locked) >> square & 1
            worth *= 0.9 if can_spend else 0.1
        total += worth
    return total + _round_skill(field, seat) if field.chips & side else total


def _round_skill(field: Field, seat: int) -> float:
    """What the side's round skill may yet add or save before the round ends."""
    behaviour, able = field.round_skills[seat].behaviour, field.ready & ~field.locked
    powers, allies, enemies = behaviour.powers, field.occupied & SIDES[seat], SIDES[1 - seat]
    covered = allies & (behaviour.reach.squares or field.chips)
    bonus = sum(powers.boost) / 2
    if (field.sick | field.locked) & enemies:
        bonus += 0.6 * powers.boost_vs_status
    saved = 15 if powers.hidden else 0.7 * min(powers.guard[0], 20) + 0.3 * min(powers.guard[1], 40)
    saved += 4 * len(powers.immune) / len(ENEMY_EFFECTS)
    share = covered.bit_count() / allies.bit_count()
    return 0.8 * (bonus * (covered & able).bit_count() + saved * share * (enemies & able).bit_count())
