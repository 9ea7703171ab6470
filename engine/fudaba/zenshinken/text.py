"""Events and views in words."""

from collections.abc import Iterable, Sequence

from fudaba.core.events import Ended, Event
from fudaba.core.language import listed
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import lane_names, summary
from fudaba.zenshinken.locales import _, ngettext
from fudaba.zenshinken.rules import PASSES_TO_DRAW
from fudaba.zenshinken.view import BoutView


def narrate(event: Event, view: BoutView, names: Sequence[str]) -> str:
    match event:
        case events.Drew(seat, None):
            return _("{who} drew a card.", who=names[seat])
        case events.Drew(seat, str(card)):
            return _("{who} drew {card}.", who=names[seat], card=view.cards[card].name)
        case events.TookStance(seat, stance):
            return _("{who} took stance {stance}.", who=names[seat], stance=view.cards.stances[stance])
        case events.Played():
            return _played(event, view, names[event.seat])
        case events.Passed(seat, in_a_row):
            return _("{who} passed ({n} of {limit}).", who=names[seat], n=in_a_row, limit=PASSES_TO_DRAW)
        case events.EndedChain(seat):
            return _("{who} ended the chain.", who=names[seat])
        case events.EndedTurn(seat, stance, 0):
            return _("{who} stayed in stance {stance}.", who=names[seat], stance=view.cards.stances[stance])
        case events.EndedTurn(seat, stance):
            return _("{who} flipped to stance {stance}.", who=names[seat], stance=view.cards.stances[stance])
        case Ended(int(winner)):
            return _("{who} played every card and won.", who=names[winner])
        case Ended():
            return _("{n} passes in a row: the bout is a draw.", n=PASSES_TO_DRAW)
    raise TypeError(event)


def _played(event: events.Played, view: BoutView, who: str) -> str:
    card = view.cards[event.card].name
    play = (
        _("{who} linked into {card}", who=who, card=card)
        if event.linked
        else _("{who} played {card}", who=who, card=card)
    )
    if event.through:
        lanes = listed(lane_names(event.through), _(" and "))
        return ngettext(
            "{play}: a clean hit in the {lanes} lane.",
            "{play}: a clean hit in the {lanes} lanes.",
            event.through.bit_count(),
            play=play,
            lanes=lanes,
        )
    if view.ending == events.PLAYED_OUT and (view.result, view.table[event.seat]) == (event.seat, event.card):
        return _("{play}: the final blow.", play=play)
    if event.against:
        return _("{play}: blocked by {guard}.", play=play, guard=view.cards[event.against].name)
    return _("{play}, with nothing to hit yet.", play=play)


def describe(view: BoutView) -> str:
    lines = [_side(view, 1 - view.seat, _("Opponent")), _side(view, view.seat, _("You"))]
    return "\n".join([*lines, _("Hand: {cards}", cards=_listed(view.hand))])


def _side(view: BoutView, seat: int, who: str) -> str:
    stance, tabled = view.stances[seat], view.table[seat]
    return _(
        "{who}: stance {stance}, {hand} in hand, {deck} in deck; table [{card}]",
        who=who,
        stance="--" if stance is None else view.cards.stances[stance],
        hand=view.hand_sizes[seat],
        deck=view.deck_sizes[seat],
        card=summary(view.cards[tabled]) if tabled else "",
    )


def _listed(ids: Iterable[str]) -> str:
    return ", ".join(ids) or "--"
