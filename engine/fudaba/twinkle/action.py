"""How an action resolves: the steps of TH8, in order. Each function says whether the player has more to decide."""

from fudaba.core.events import Log
from fudaba.twinkle import events
from fudaba.twinkle.cards import CHIP, HEAL, ROUND, STARS, Skill
from fudaba.twinkle.effects import MOVE
from fudaba.twinkle.field import NO_SKILL, NOWHERE, Field
from fudaba.twinkle.modifiers import bonuses, defences
from fudaba.twinkle.squares import SIDES, SQUARES_IN, names_in
from fudaba.twinkle.targeting import can_take, damage, in_reach, legal_targets, support

SICK_DAMAGE = CHIP


def declare(field: Field, skill: Skill, log: Log | None) -> bool:
    field.skill, reach = skill, skill.behaviour.reach
    targets = legal_targets(field, skill) if reach.picks or reach.on_enemies else in_reach(field, skill)
    if reach.picks and targets.bit_count() > reach.picks:
        field.phase, field.eligible = "target", targets
        return True
    field.targets = targets  # There is nothing to choose, because the skill takes them all (T15, TH11).
    return _use_skill(field, log)


def add_target(field: Field, square: int, log: Log | None) -> bool:
    field.targets |= 1 << square
    if field.targets.bit_count() < field.skill.behaviour.reach.picks:
        return True
    return _use_skill(field, log)


def _use_skill(field: Field, log: Log | None) -> bool:
    actor, skill, targets = field.actor, field.skill, SQUARES_IN[field.targets]
    user = field.powers(actor)  # Read them now, because paying may switch an ability off.
    why = None
    if log is not None:
        side = field.target_seat(skill)
        if skill.behaviour.reach.on_enemies:
            why = {target: bonuses(field, skill, target) + defences(field, skill, target) for target in targets}
        log.public(events.UsedSkill(*field.about(actor), skill.move, side, names_in(field.targets), skill.star_cost))
    field.stars[actor] -= skill.star_cost
    if skill.hp_cost:
        field.hurt(actor, skill.hp_cost, "cost", log)
    if skill.kind == ROUND:
        field.give_chip(actor, skill)
    elif skill.behaviour.reach.on_enemies:
        for target in targets:  # Damage changes no defence until the defeated leave, so this is all at once.
            amount = damage(field, skill, user, target, field.powers(target))
            field.hurt(target, amount, "attack", log, why[target] if why else ())
        field.remove_defeated(field.targets, log)
    else:
        give = field.heal if skill.behaviour.verb is HEAL else field.change_stars
        for target, amount in [(target, support(field, skill, target)) for target in targets]:
            give(target, amount, log)
    return _offer_effect(field)


def _offer_effect(field: Field) -> bool:
    skill = field.skill
    if not skill.effect or (skill.red and not field.stars[field.actor]):
        return False
    survivors = SQUARES_IN[field.targets & field.occupied]
    field.targets = sum([1 << target for target in survivors if can_take(field, skill.effect, target)])
    field.phase = "effect"
    return field.targets != 0


def use_effect(field: Field, log: Log | None) -> bool:
    effect, cost = field.skill.effect, int(field.skill.red)
    assert effect is not None
    field.stars[field.actor] -= cost
    if log is not None:
        log.public(events.UsedEffect(*field.about(field.actor), effect.phrase, cost))
    if effect is MOVE:
        field.phase = "move"
        return _more_to_move(field, log)
    effect.apply(field, field.targets, log)
    return False


def force_move(field: Field, square: int, to: int, log: Log | None) -> bool:
    field.targets &= ~(1 << square)
    field.force_to(square, to, log)
    return _more_to_move(field, log)


def _more_to_move(field: Field, log: Log | None) -> bool:
    waiting, empty = SQUARES_IN[field.targets], SQUARES_IN[SIDES[1 - field.to_move] & ~field.occupied]
    if len(waiting) == 1 and len(empty) == 1:  # There is nothing to choose.
        return force_move(field, waiting[0], empty[0], log)
    return bool(waiting)


def conclude(field: Field, log: Log | None) -> None:
    """All that follows the added effect, short of the check for victory."""
    actor, bit = field.actor, 1 << field.actor
    skill = field.skill
    if skill.effect or skill.behaviour.verb is STARS:  # Nothing else in an action gives a star.
        field.remove_vanished(field.occupied, log)
    field.ready &= ~bit
    if field.sick & bit:
        field.hurt(actor, SICK_DAMAGE, "sick", log)
        field.remove_defeated(bit, log)
    field.actor, field.skill, field.targets = NOWHERE, NO_SKILL, 0
    if log is not None:
        log.public(events.ActionEnded(field.to_move))
