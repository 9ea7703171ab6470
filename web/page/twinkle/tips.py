"""A line on each thing that the first two lessons leave out, for when it is on the table."""

from fudaba.twinkle.cards import OPTIONAL
from page.twinkle.cards import reminders
from page.twinkle.locales import _
from page.twinkle.obvious import acting_card
from page.twinkle.turn import BattleTurn


def tips(turn: BattleTurn) -> dict[str, str]:
    """By name, the most pressing first."""
    view, found = turn.board, {}
    own, theirs = ([*filter(None, view.fields[seat])] for seat in (view.seat, 1 - view.seat))
    statuses = {piece.status for piece in own + theirs}
    card = acting_card(view) if turn.choosing else None
    if card and card.ability and card.ability.kind == OPTIONAL:
        found["optional"] = _("This card has another way to act: tap Ability.")
    if any(piece.fading for piece in own):
        found["fading"] = _("A fifth star makes a card vanish. Spend some first!")
    if "locked" in statuses:
        found["locked"] = _("A Locked card can do nothing but wait.")
    if "sick" in statuses:
        found["sick"] = _("A Sick card takes 10 damage each time it acts.")
    for piece in own + theirs:  # A status is explained as soon as a card that gives it is in sight.
        found |= reminders(view.cards[piece.card])
    if any(piece.round_skill for piece in own + theirs):
        found["round"] = _("R marks a round skill: it lasts until the round ends.")
    # At the other steps, a tap on an enemy may aim at it.
    if turn.step in ("place", "pick") and any(view.cards[piece.card].ability for piece in theirs):
        found["ability"] = _("Many cards have an ability. Tap an enemy to read it.")
    if turn.step in ("place", "pick") and view.round:
        found["signs"] = _("Tap an enemy to see what its signs mean.")
    return found
