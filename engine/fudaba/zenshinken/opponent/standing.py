"""How a bout of Zenshinken stands, and what in a side's deck or stances has held it back."""

from collections.abc import Iterable, Sequence

from fudaba.zenshinken.cards import Technique, indices
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.opponent.chains import ALL_LANES, longest
from fudaba.zenshinken.view import BoutView

_HABIT = 2
"""What happened fewer times than this is not worth naming as a cause."""


def lead(view: BoutView) -> int:
    return len(view.unseen) - len(view.hand) - len(view.deck)


def drawn_text(view: BoutView, draws: Sequence[str]) -> str:
    return _(", ").join(view.cards[draw].name for draw in draws)


def handicap(view: BoutView, seat: int) -> str:
    """What the viewer holds counts for more than what either side has still to draw."""
    cards, stance, mine = view.cards, view.stances[view.seat], seat == view.seat
    if stance is not None and view.phase == "open":
        chain = longest(cards, cards.pile(view.hand), stance, ALL_LANES)
        if mine and not chain:
            return _("no card in your hand matches your stance")
        if not mine and chain > 1:
            return _("your hand could chain {n} cards", n=chain)
    yours, theirs = (_links(cards[card] for card in pile) for pile in ((*view.hand, *view.deck), view.unseen))
    if yours != theirs and (yours < theirs) == mine:
        return _("{yours} of your remaining cards can link, against {theirs} of theirs", yours=yours, theirs=theirs)
    return ""


def causes(views: Sequence[BoutView]) -> list[str]:
    found, cards, seat = [], views[-1].cards, views[-1].seat
    if (passes := sum(view.phase == "open" and view.moves == ("end",) for view in views)) >= _HABIT:
        found.append(_("Hand: on {n} turns you held no card for your stance, and had to pass.", n=passes))
    own, other = ([cards.techniques[index] for index in indices(cards.decks[each])] for each in (seat, 1 - seat))
    if len(own) > len(other):
        found.append(
            _("Deck: you had {yours} cards to play, and they had {theirs}.", yours=len(own), theirs=len(other))
        )
    if _links(own) < _links(other):
        found.append(
            _(
                "Deck: {yours} of your cards can link, against {theirs} of theirs.",
                yours=_links(own),
                theirs=_links(other),
            )
        )
    if cards.decks[0] == cards.decks[1]:
        found.append(_("Both sides had the same deck."))
    return found or [_("Your deck was not to blame.")]


def _links(cards: Iterable[Technique]) -> int:
    return sum(card.link is not None for card in cards)
