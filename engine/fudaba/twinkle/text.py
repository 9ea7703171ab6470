"""Events and views in words."""

from collections.abc import Iterable, Sequence

from fudaba.core.events import Ended, Event
from fudaba.twinkle import events
from fudaba.twinkle.locales import _, ngettext
from fudaba.twinkle.squares import COLUMNS, NAMES
from fudaba.twinkle.turns import LAST_ROUND
from fudaba.twinkle.view import BattleView, Piece


def square_name(square: str) -> str:
    """Both fields are drawn with column 1 on the left, whoever is looking."""
    side = {"1": _("left"), "2": _("centre"), "3": _("right")}[square[1]]
    return _("front {side}", side=side) if square[0] == "f" else _("back {side}", side=side)


def status_name(status: events.Status) -> str:
    return _("Sick") if status == "sick" else _("Locked")


def modifiers_text(modifiers: Iterable[events.Modifier], view: BattleView) -> str:
    return _(", ").join(_modifier_text(modifier, view) for modifier in modifiers)


def _modifier_text(modifier: events.Modifier, view: BattleView) -> str:
    card = view.cards[modifier.card]
    source = card.uses[modifier.move] if modifier.move else card.ability
    assert source is not None
    if modifier.change is None:
        return _("blocked by {card}'s {source}", card=card.name, source=source.name)
    change = f"{modifier.change:+}".replace("-", "−")
    return _("{change} from {card}'s {source}", change=change, card=card.name, source=source.name)


def narrate(event: Event, view: BattleView, names: Sequence[str]) -> str:
    match event:
        case events.WonLead(seat):
            return _("{who} won the toss.", who=names[seat])
        case events.RoundBegan(number, lead):
            return _("Round {n} began, and the cards gained stars. {who} went first.", n=number, who=names[lead])
        case events.Revealed(seat, card):
            return _("{who} summoned {card}.", who=names[seat], card=view.cards[card].name)
        case events.ActionEnded(seat):
            return _("{who} ended the turn.", who=names[seat])
        case events.CardEvent(seat, card):
            named = _owned(str(view.cards[card].name), names[seat])
            return _what_it_did(event, view, named) or _what_happened_to_it(event, view, named)
        case Ended():
            return _ending(event, names)
    raise TypeError(event)


def _owned(card: str, owner: str) -> str:
    return _("Your {card}", card=card) if owner == _("You") else _("{who}'s {card}", card=card, who=owner)


def _what_it_did(event: events.CardEvent, view: BattleView, card: str) -> str:
    """Empty if the event is not something that the card did."""
    match event:
        case events.Placed():
            return _("{card} took the {square} square.", card=card, square=square_name(event.square))
        case events.Stepped():
            return _paid(_("{card} moved to the {square}.", card=card, square=square_name(event.to)), event.stars_paid)
        case events.MadeWay():
            return _("{card} slid to the {square} to make room.", card=card, square=square_name(event.to))
        case events.Waited():
            return _("{card} waited.", card=card)
        case events.UsedSkill():
            user = view.cards[event.card]
            skill = user.uses[event.move]
            if skill.with_ability and user.ability and user.ability.name != skill.name:
                told = _("{card} used {skill} with {ability}.", card=card, skill=skill.name, ability=user.ability.name)
                return _paid(told, event.stars_paid)
            return _paid(_("{card} used {skill}.", card=card, skill=skill.name), event.stars_paid)
        case events.UsedEffect():
            return _paid(_("{card} followed up with its added effect.", card=card), event.stars_paid)
    return ""


def _paid(sentence: str, stars: int) -> str:
    return (
        ngettext("{told} It cost {n} star.", "{told} It cost {n} stars.", stars, told=sentence) if stars else sentence
    )


def _what_happened_to_it(event: events.CardEvent, view: BattleView, card: str) -> str:
    match event:
        case events.Damaged() if event.modifiers:
            why = modifiers_text(event.modifiers, view)
            if not event.amount:
                return _("{card} took no damage ({why}).", card=card, why=why)
            return _("{card} took {n} damage ({why}).", card=card, n=event.amount, why=why)
        case events.Damaged(amount=0):
            return _("{card} took no damage.", card=card)
        case events.Damaged(cause="cost"):
            return _("{card} paid {n} HP.", card=card, n=event.amount)
        case events.Damaged(cause="sick"):
            return _("{card} took {n} damage from being Sick.", card=card, n=event.amount)
        case events.Damaged():
            return _("{card} took {n} damage.", card=card, n=event.amount)
        case events.Healed():
            return _("{card} recovered {n} HP.", card=card, n=event.amount)
        case events.StarsChanged() if event.change < 0:
            return _("{card} lost a star.", card=card)
        case events.StarsChanged():
            return ngettext("{card} gained {n} star.", "{card} gained {n} stars.", event.change, card=card)
        case events.StatusChanged(status="sick"):
            return _("{card} became Sick.", card=card)
        case events.StatusChanged(status="locked"):
            return _("{card} was Locked.", card=card)
        case events.StatusChanged():
            return _("{card} was cured.", card=card)
        case events.Moved(swapped_with=str(other)):
            return _("{card} was swapped with {other}.", card=card, other=view.cards[other].name)
        case events.Moved():
            return _("{card} was forced to the {square}.", card=card, square=square_name(event.to))
        case events.Defeated():
            return _("{card} was defeated.", card=card)
        case events.Vanished():
            return _("{card} gained a fifth star and vanished.", card=card)
    raise TypeError(event)


def _ending(event: Ended, names: Sequence[str]) -> str:
    if event.result == "draw":
        if event.ending == events.OUT_OF_ROUNDS:
            return _("Round {n} ended with no winner: a draw.", n=LAST_ROUND)
        return _("Both sides fell as the round began: a draw.")
    who = names[event.result]
    return {
        events.SEVEN_FALLEN: _("{who} reached seven and took the battle.", who=who),
        events.FIELD_EMPTY: _("{who} cleared the field and took the battle.", who=who),
        events.ALL_LOCKED: _("{who} Locked every enemy and took the battle.", who=who),
        events.BOTH_BY_ACTION: _("{who} took the battle: when both sides fall at once, the attacker loses.", who=who),
    }[event.ending]


def describe(view: BattleView) -> str:
    """The opposing back row is at the top, and the viewer's at the bottom."""
    own, other = view.seat, 1 - view.seat
    lines = [
        _("Round {n}", n=view.round) if view.round else _("Opening"),
        _side(view, other, _("Opponent")),
        *reversed(_rows(view, other)),
        *_rows(view, own),
        _side(view, own, _("You")),
    ]
    if view.pending.summoned:
        lines.append(_("To place: {card}", card=view.cards[view.pending.summoned].name))
    if view.pending.actor and (piece := view.piece(view.to_move, view.pending.actor)):
        card = view.cards[piece.card]
        skills = ", ".join(f"{move} = {skill.name}" for move, skill in card.uses.items())
        lines.append(_("Acting: {card} ({skills})", card=card.name, skills=skills))
    return "\n".join(lines)


def _side(view: BattleView, seat: int, who: str) -> str:
    return _(
        "{who}: {deck} in deck, {n} in graveyard", who=who, deck=view.deck_sizes[seat], n=len(view.graveyards[seat])
    )


def _rows(view: BattleView, seat: int) -> list[str]:
    cells = [f"{name} {_piece(view, piece)}" for name, piece in zip(NAMES, view.fields[seat], strict=False)]
    return ["  " + " | ".join(row) for row in (cells[:COLUMNS], cells[COLUMNS:])]


def _piece(view: BattleView, piece: Piece | None) -> str:
    if piece is None:
        return "--"
    chips = (piece.status and status_name(piece.status), piece.acted and _("acted"), piece.round_skill and "R")
    return " ".join([f"{view.cards[piece.card].name} {piece.hp} ★{piece.stars}", *(chip for chip in chips if chip)])
