"""Whom the acting card's skill can reach, and what it would do to them. Nothing here changes the field."""

from fudaba.twinkle.cards import CHIP, HEAL, ONE_FRONT, ROUND, Reach, Skill
from fudaba.twinkle.effects import Effect
from fudaba.twinkle.field import Field
from fudaba.twinkle.powers import Powers
from fudaba.twinkle.squares import FRONT, ROW_OF, SIDES, SQUARES_IN


def falls_back(reach: Reach, enemies: int) -> bool:
    """Only an attack on one front enemy reaches the back row instead, and only if the front is empty (T17)."""
    return not enemies & FRONT and reach is ONE_FRONT


def in_reach(field: Field, skill: Skill) -> int:
    reach = skill.behaviour.reach
    if not reach.squares:
        return 1 << field.actor  # A skill that names no target is for its user (T16).
    side = field.occupied & SIDES[1 - field.to_move if reach.on_enemies else field.to_move]
    reached = side & reach.squares
    return side if not reached and falls_back(reach, side) else reached


def damage(field: Field, skill: Skill, user: Powers, target: int, defence: Powers) -> int:
    """The skill's figure plus all bonuses, less all reductions, and never below zero (TH15)."""
    amount = skill.behaviour.amount + user.boost[skill.spend_damage] - defence.guard[skill.spend_damage]
    if (field.sick | field.locked) >> target & 1:
        amount += user.boost_vs_status
    return amount if amount > 0 else 0


def healing(field: Field, amount: int, target: int) -> int:
    missing = field.at[target].hp - field.hp[target]
    return 0 if not missing or field.powers(target).unhealable else min(amount, missing)


def support(field: Field, skill: Skill, target: int) -> int:
    """The HP or stars that an ally would get."""
    if skill.behaviour.verb is HEAL:
        return healing(field, skill.behaviour.amount, target)
    return min(skill.behaviour.amount, field.star_room(target))


def can_take(field: Field, effect: Effect, target: int) -> bool:
    """This is the one place where immunity is checked (T19)."""
    return effect not in field.powers(target).immune and effect.can_take(field, target)


def legal_targets(field: Field, skill: Skill, *, one_will_do: bool = False) -> int:
    """Those in reach that are not shielded (T13, TH12) or, of allies, that the skill would change (TH16)."""
    reached = in_reach(field, skill)
    if skill.kind == ROUND:
        return reached | (1 << field.actor)  # A round skill can always be used (TH16).
    behaviour, found = skill.behaviour, 0
    for target in SQUARES_IN[reached]:
        if behaviour.reach.on_enemies:
            defence = field.powers(target)
            if defence.hidden:
                continue
            # Bonuses only add, so most attacks are seen to get through without them.
            changes = behaviour.amount > defence.guard[skill.spend_damage] or (
                damage(field, skill, field.powers(field.actor), target, defence) > 0
            )
        else:
            changes = support(field, skill, target) > 0
        if changes or _takes_effect(field, skill, target):
            if one_will_do:
                return 1 << target
            found |= 1 << target
    return found


def _takes_effect(field: Field, skill: Skill, target: int) -> bool:
    return skill.effect is not None and can_pay_for_effect(field, skill) and can_take(field, skill.effect, target)


def can_pay_for_effect(field: Field, skill: Skill) -> bool:
    """A red effect is paid from the stars that are left after the skill's own cost (TH13)."""
    return not skill.red or field.stars[field.actor] > skill.star_cost


def can_pay_hp(field: Field, skill: Skill) -> bool:
    return field.hp[field.actor] - skill.hp_cost >= CHIP  # A card may not pay with its last HP (TH15).


def usable_skills(field: Field) -> list[str]:
    """The moves that declare a skill. A Locked card has none (T10)."""
    actor = field.actor
    if field.locked >> actor & 1:
        return []
    return [
        skill.move
        for skill in field.at[actor].affordable[ROW_OF[actor]][field.stars[actor]]
        if (not skill.hp_cost or can_pay_hp(field, skill)) and legal_targets(field, skill, one_will_do=True)
    ]
