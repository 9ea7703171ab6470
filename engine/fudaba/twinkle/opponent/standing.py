"""How a battle of Twinkle Master stands, and what in a side's deck or placing has held it back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fudaba.core.events import Event
from fudaba.core.language import listed
from fudaba.twinkle import events
from fudaba.twinkle.cards import Character
from fudaba.twinkle.cardtext import row_name
from fudaba.twinkle.decks import DECK_SIZE, rows_of
from fudaba.twinkle.effects import CURE
from fudaba.twinkle.locales import _, ngettext
from fudaba.twinkle.outlook import dangers
from fudaba.twinkle.squares import COLUMNS
from fudaba.twinkle.view import BattleView, Piece

_LEAST_HP_GAP = 30
_HABIT = 2
"""What happened fewer times than this is not worth naming as a cause."""


class _Misplacing(NamedTuple):
    """One side's cards in a row where they have no skill, leaving out those that an enemy sent there."""

    waits: Counter[Character]
    standing: list[Character]


def lead(view: BattleView) -> int:
    return len(view.graveyards[1 - view.seat]) - len(view.graveyards[view.seat])


def drawn_text(view: BattleView, draws: Sequence[str]) -> str:
    """The only draw that is not a card is the toss for the lead."""
    by_draw = view.cards.by_draw
    return listed((str(by_draw[draw].name) if draw in by_draw else _("the toss") for draw in draws), _(" and "))


def handicap(view: BattleView, seat: int) -> str:
    """Of the facts that count against the seat, the one that puts the most HP at stake."""
    mine, (own, other) = seat == view.seat, (_pieces(view, each) for each in (seat, 1 - seat))
    found = []
    if _hp(other) - _hp(own) >= _LEAST_HP_GAP:
        yours, theirs = (_hp(own), _hp(other)) if mine else (_hp(other), _hp(own))
        words = _("your cards have {yours} HP to their {theirs}", yours=yours, theirs=theirs)
        found.append((_hp(other) - _hp(own), words))

    def about(pieces: Sequence[Piece]) -> str:
        names = _names(view.cards[piece.card] for piece in pieces)
        return _("your {cards}", cards=names) if mine else _("their {cards}", cards=names)

    if exposed := [piece for piece in own if piece.square in dangers(view, seat)]:
        found.append((_hp(exposed), _("{cards} could be defeated this round", cards=about(exposed))))
    if stuck := [piece for piece in own if piece.fading and (piece.acted or piece.status == "locked")]:
        found.append((_hp(stuck), _("{cards} may vanish next round", cards=about(stuck))))
    if locked := [piece for piece in own if piece.status == "locked"]:
        found.append((_hp(locked), _("{cards} cannot act while Locked", cards=about(locked))))
    if astray := [piece for piece in own if not view.cards[piece.card].has_skills_at(piece.square)]:
        found.append((_hp(astray) // 2, _("{cards} must change rows to use a skill", cards=about(astray))))
    return max(found, default=(0, ""))[1]


def causes(view: BattleView, happened: Sequence[Event]) -> list[str]:
    own = [event for event in happened if isinstance(event, events.CardEvent) and event.seat == view.seat]
    found = [*_placing(view, happened), *_vanishing(view, own), *_statuses(view, own)]
    return found or [_("Neither your deck nor your placing was to blame.")]


def _placing(view: BattleView, happened: Sequence[Event]) -> Iterator[str]:
    """Only if the viewer had more of this trouble than the other side."""
    own, other = (_misplacing(view, happened, seat) for seat in (view.seat, 1 - view.seat))
    if own.waits.total() >= _HABIT and own.waits.total() > other.waits.total():
        astray = list(own.waits.elements())
        yield _(
            "Placing: {cards} lost {n} turns waiting in the wrong row. The other side lost {theirs}.",
            cards=_names(own.waits),
            n=own.waits.total(),
            theirs=other.waits.total(),
        )
    elif len(own.standing) > len(other.standing):
        astray = own.standing
        yield _("Placing: {cards} stood in the wrong row at that point.", cards=_names(astray))
    else:
        return
    # A card that has no skill in one row has them all in the other.
    wanted = Counter(rows_of(card) for card in astray).most_common(1)[0][0]
    drawn = [view.cards[card] for card in view.revealed(view.seat)]
    in_deck, came = (sum(rows_of(card) == wanted for card in cards) for cards in (_deck(view), drawn))
    row = row_name(wanted[0])
    if 2 * in_deck > DECK_SIZE:
        yield _("Deck: {n} of your {all} cards have skills only for the {row}.", n=in_deck, all=DECK_SIZE, row=row)
    elif came > COLUMNS and 2 * came > len(drawn):
        yield _("Draws: {n} of your first {all} cards had skills only for the {row}.", n=came, all=len(drawn), row=row)


def _misplacing(view: BattleView, happened: Sequence[Event], seat: int) -> _Misplacing:
    waits: Counter[Character] = Counter()
    pushed: set[str | None] = set()
    for event in happened:
        if not isinstance(event, events.CardEvent) or event.seat != seat:
            continue
        card = view.cards[event.card]
        if isinstance(event, events.Moved):
            pushed |= {event.card, event.swapped_with}
        elif isinstance(event, events.Stepped | events.MadeWay) and card.has_skills_at(event.square):
            pushed.discard(event.card)
        elif isinstance(event, events.Waited) and not (card.has_skills_at(event.square) or event.card in pushed):
            waits[card] += 1
    unpushed = [(view.cards[piece.card], piece.square) for piece in _pieces(view, seat) if piece.card not in pushed]
    return _Misplacing(waits, [card for card, square in unpushed if not card.has_skills_at(square)])


def _vanishing(view: BattleView, own: Sequence[events.CardEvent]) -> Iterator[str]:
    vanished = [view.cards[event.card] for event in own if isinstance(event, events.Vanished)]
    if hoarders := [card for card in vanished if not any(use.star_cost or use.red for use in card.uses.values())]:
        yield ngettext(
            "Deck: {cards} vanished, and has no skill that spends stars.",
            "Deck: {cards} vanished, and have no skill that spends stars.",
            len(hoarders),
            cards=_names(hoarders),
        )


def _statuses(view: BattleView, own: Sequence[events.CardEvent]) -> Iterator[str]:
    struck = sum(isinstance(event, events.StatusChanged) and event.status is not None for event in own)
    if struck >= _HABIT and not any(skill.effect is CURE for card in _deck(view) for skill in card.skills):
        yield _("Deck: your cards were made Sick or Locked {n} times, and you had no cure.", n=struck)


def _deck(view: BattleView) -> list[Character]:
    return [view.cards[card] for card in (*view.revealed(view.seat), *view.deck)]


def _pieces(view: BattleView, seat: int) -> list[Piece]:
    return [piece for piece in view.fields[seat] if piece]


def _hp(pieces: Iterable[Piece]) -> int:
    return sum(piece.hp for piece in pieces)


def _names(cards: Iterable[Character]) -> str:
    return listed((str(card.name) for card in cards), _(" and "))
