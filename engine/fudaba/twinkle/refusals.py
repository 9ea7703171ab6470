"""Why a move is not legal. Nothing here reads a deck, so it can give nothing away."""

from fudaba.twinkle import moves
from fudaba.twinkle.cards import CHIP, Skill
from fudaba.twinkle.cardtext import row_name
from fudaba.twinkle.effects import MOVE
from fudaba.twinkle.field import Field
from fudaba.twinkle.locales import _, ngettext
from fudaba.twinkle.moving import asked_to_make_room, free_to_move
from fudaba.twinkle.squares import NEIGHBOURS, PER_SIDE, ROW_OF, SIDES, SQUARES_IN
from fudaba.twinkle.targeting import can_pay_for_effect, can_pay_hp, in_reach

_PHASE_OF = {
    **{verb: verb for verb in ("place", "pick", "target", "move")},
    **dict.fromkeys(("step", "skill", moves.WAIT), "act"),
    **dict.fromkeys(moves.EFFECT_CHOICES, "effect"),
}


def why_not(field: Field, move: str) -> str:
    verb, own, enemy = move.partition(" ")[0], field.to_move * PER_SIDE, (1 - field.to_move) * PER_SIDE
    if _PHASE_OF.get(verb, field.phase) != field.phase:
        return _not_now(field)
    if verb == "skill":
        return _skill(field, move)
    if move in moves.SQUARES_OF:
        return _forced_move(field, enemy + moves.SQUARES_OF[move][0])
    if move not in moves.SQUARE_OF:
        return _unknown(field, move)
    square = moves.SQUARE_OF[move]
    if verb == "target":
        return _target(field, field.target_seat(field.skill) * PER_SIDE + square)
    if verb == "step":
        return _step(field, own + square)
    if verb == "place":
        return _held_fast(field, own + square) if asked_to_make_room(field) >> (own + square) & 1 else _taken()
    if field.occupied >> (own + square) & 1:
        return _("{card} has already acted this round.", card=field.at[own + square].name)
    return _nobody_there()


def _unknown(field: Field, move: str) -> str:
    return _("“{move}” is not a move. Choose from: {moves}.", move=move[:40], moves=", ".join(field.legal_moves()))


def _taken() -> str:
    return _("That square is taken. Choose an empty one.")


def _nobody_there() -> str:
    return _("There is no card on that square.")


def _locked(field: Field) -> str:
    return _("{card} is Locked and can only wait.", card=field.at[field.actor].name)


def _held_fast(field: Field, square: int) -> str:
    if field.locked >> square & 1:
        return _("{card} is Locked and cannot be moved aside.", card=field.at[square].name)
    return _("An ability or round skill keeps {card} from moving.", card=field.at[square].name)


def _not_now(field: Field) -> str:
    match field.phase:
        case "place":
            return _("Place {card} first.", card=field.summoned.name)
        case "pick":
            return _("First pick a card that has not acted.")
        case "act":
            return _("{card} is acting. Move it, use a skill, or wait.", card=field.at[field.actor].name)
        case "target":
            return _("Choose a target for {skill} first.", skill=field.skill.name)
        case "effect":
            return _("Use or decline the added effect first.")
    return _("Choose where the enemy moves first.")


def _step(field: Field, to: int) -> str:
    actor, name = field.actor, field.at[field.actor].name
    if field.locked >> actor & 1:
        return _locked(field)
    if field.powers(actor).rooted:
        return _held_fast(field, actor)
    if field.occupied >> to & 1 and not field.options.trade_places:
        return _taken()
    if not NEIGHBOURS[actor] >> to & 1:
        return _("A card moves one square at a time: forward, back or sideways.")
    if field.occupied >> to & 1 and not free_to_move(field, 1 << to):
        return _held_fast(field, to)
    return ngettext(
        "Moving costs {n} star, but {card} has {has}.",
        "Moving costs {n} stars, but {card} has {has}.",
        field.options.step_cost,
        card=name,
        has=field.stars[actor],
    )


def _skill(field: Field, move: str) -> str:
    actor, card = field.actor, field.at[field.actor]
    if field.locked >> actor & 1:
        return _locked(field)
    if move not in card.uses:
        return _no_such_use(field, move)
    skill = card.uses[move]
    name = card.ability.name if card.ability and skill.with_ability else skill.name
    if skill.row != ROW_OF[actor]:
        return _("{skill} can be used only from the {row}.", skill=name, row=row_name(skill.row))
    if field.stars[actor] < skill.stars:
        return ngettext(
            "{skill} needs {n} star, but {card} has {has}.",
            "{skill} needs {n} stars, but {card} has {has}.",
            skill.stars,
            skill=name,
            card=card.name,
            has=field.stars[actor],
        )
    if not can_pay_hp(field, skill):
        return _(
            "{skill} costs {n} HP, and its user must have at least {least} left.",
            skill=name,
            n=skill.hp_cost,
            least=CHIP,
        )
    return _no_target(field, skill)


def _no_such_use(field: Field, move: str) -> str:
    card = field.at[field.actor]
    plain = card.uses.get(move.removesuffix(" ability"))
    if field.options.beginner and (plain or move in ("skill 1", "skill 2", "skill 3")):
        return _("{card} has no such skill. Beginner mode leaves out abilities and round skills.", card=card.name)
    if plain is None:
        return _unknown(field, move)
    if card.ability and card.ability.optional:
        return _("{ability} cannot be used with {skill}.", ability=card.ability.name, skill=plain.name)
    return _("{card} has no optional ability.", card=card.name)


def _no_target(field: Field, skill: Skill) -> str:
    reached = SQUARES_IN[in_reach(field, skill)]
    if not reached:
        return _("{skill} has no target: that row is empty.", skill=skill.name)
    if not skill.behaviour.reach.on_enemies:
        return _("{skill} would help no ally that it can reach.", skill=skill.name)
    if skill.effect and not skill.behaviour.amount:
        if not can_pay_for_effect(field, skill):
            return _("{skill} would deal no damage, and its red effect needs one more star.", skill=skill.name)
        if skill.effect is MOVE and not SIDES[1 - field.to_move] & ~field.occupied:
            return _("{skill} would deal no damage, and the enemy field has no empty square.", skill=skill.name)
        return _("{skill} would deal no damage, and its effect would work on no enemy in reach.", skill=skill.name)
    return _("{skill} has no target: every enemy in reach is shielded.", skill=skill.name)


def _target(field: Field, square: int) -> str:
    skill, name = field.skill, field.at[square].name
    if not field.occupied >> square & 1:
        return _nobody_there()
    if field.targets >> square & 1:
        return _("{card} is already a target.", card=name)
    if not in_reach(field, skill) >> square & 1:
        return _("{skill} reaches the back row only when the front row is empty.", skill=skill.name)
    if not skill.behaviour.reach.on_enemies:
        return _("{skill} would do nothing for {card}.", skill=skill.name, card=name)
    if field.powers(square).hidden:
        return _("{card} is shielded: enemy skills cannot target it now.", card=name)
    return _("{card} is shielded: {skill} would have no effect on it.", card=name, skill=skill.name)


def _forced_move(field: Field, square: int) -> str:
    if not field.occupied >> square & 1:
        return _nobody_there()
    if not field.targets >> square & 1:
        return _("{card} is not one of the cards to move.", card=field.at[square].name)
    return _taken()
