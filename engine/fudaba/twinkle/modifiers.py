"""Why an attack's damage is not its printed figure. Search needs only the sum, so it never comes here."""

from collections.abc import Iterator

from fudaba.twinkle.cards import BOOST, Skill
from fudaba.twinkle.events import Modifier
from fudaba.twinkle.field import NOWHERE, Field
from fudaba.twinkle.powers import BLOCKED, NO_POWERS, Powers
from fudaba.twinkle.squares import SEAT_OF, SIDE_OF, SQUARES_IN


def bonuses(field: Field, skill: Skill, target: int = NOWHERE) -> tuple[Modifier, ...]:
    """The acting card's, which must be read before it pays. Without a target, those that hold against any."""
    card, found = field.at[field.actor], []
    if skill.with_ability and card.ability and card.ability.behaviour.verb is BOOST:
        found.append(Modifier(card.id, None, card.ability.behaviour.amount))
    has_status = target != NOWHERE and field.status(target) is not None
    for giver, move, powers in _sources(field, field.actor):
        if change := powers.boost[skill.spend_damage] + has_status * powers.boost_vs_status:
            found.append(Modifier(giver, move, change))
    return tuple(found)


def defences(field: Field, skill: Skill, target: int) -> tuple[Modifier, ...]:
    return tuple(
        Modifier(giver, move, None if guard > BLOCKED // 2 else -guard)
        for giver, move, powers in _sources(field, target)
        if (guard := powers.guard[skill.spend_damage])
    )


def _sources(field: Field, square: int) -> Iterator[tuple[str, str | None, Powers]]:
    """The parts of `Field.powers`, each with the card and the round skill that it comes from."""
    if field.powers(square) is NO_POWERS:
        return
    bit, side = 1 << square, SIDE_OF[square]
    if not field.locked & bit:
        yield field.at[square].id, None, field.at[square].own_powers[field.stars[square]]
    for ally in SQUARES_IN[field.supporters & side & ~field.locked]:
        ability = field.at[ally].team_ability
        if ability and field.stars[ally] >= ability.stars and ability.behaviour.reach.squares & bit:
            yield field.at[ally].id, None, ability.behaviour.powers
    for holder in SQUARES_IN[field.chips & side]:
        skill = field.round_skills[SEAT_OF[square]]
        if (skill.behaviour.reach.squares or field.chips) & bit:
            yield field.at[holder].id, skill.move, skill.behaviour.powers
