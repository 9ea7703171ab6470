"""Wins, draws and losses as bars, by opponent and by deck."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.history.career import HINTED, Tally
from page.history.locales import _, ngettext
from page.play.players import COMPUTERS, Outcome
from page.ui.actions import Tap
from page.ui.widgets import button, icon

_OUTCOMES = (Outcome.WON, Outcome.DRAWN, Outcome.LOST)


def in_order(opponents: Iterable[str]) -> list[str]:
    """The computer's levels first, and the rest as they come."""
    return sorted(opponents, key=lambda each: COMPUTERS.index(each) if each in COMPUTERS else len(COMPUTERS))


def deck_name(deck: str, names: Mapping[str, str]) -> str:
    return names.get(deck) or _("Other decks")


def score(tally: Tally) -> str:
    won, drawn, lost = (tally[outcome] for outcome in _OUTCOMES)
    if drawn:
        return _("{won} W · {drawn} D · {lost} L", won=won, drawn=drawn, lost=lost)
    return _("{won} W · {lost} L", won=won, lost=lost)


def tally_row(picture: Child, name: str, tally: Tally, action: Tap) -> Markup:
    """It leads to those matches."""
    won, drawn, lost, hinted = (tally[each] for each in (*_OUTCOMES, HINTED))
    bar = tag("span.shares", (tag(f"i.{each}", style=f"flex:{tally[each]}") for each in _OUTCOMES if tally[each]))
    spoken = _("{name}: won {won}, drawn {drawn}, lost {lost}.", name=name, won=won, drawn=drawn, lost=lost)
    if hinted:
        spoken += " " + ngettext("{n} more with hints.", "{n} more with hints.", hinted)
    figures = tag("small", score(tally), hinted > 0 and tag("span.hinted", icon("lightbulb"), hinted))
    return tag("li", button("", action, picture, tag("span.words", tag("b", name), figures, bar), spoken=spoken))
