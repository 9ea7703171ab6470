"""The last action as a picture that stays: who acted, with what, on whom, and what came of it."""

from collections.abc import Sequence

from fudaba.core.events import Event
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events
from fudaba.twinkle.view import BattleView
from page.twinkle import outcome
from page.twinkle.pictures import portrait
from page.ui.widgets import icon

MOST_FACES = 3


def action_picture(view: BattleView, recent: Sequence[Event]) -> Child:
    """It says nothing that the lines under it do not, so a screen reader passes over it."""
    first = recent[0]
    assert isinstance(first, events.CardEvent)
    caused = {
        card: marks for card, all_marks in outcome.labels(recent).items() if (marks := outcome.of_action(all_marks))
    }
    gravest_first = sorted(caused.items(), key=lambda fate: fate[1][-1].kind != "fall")
    lines = 3 if len(caused) == 1 else 1  # With several, the labels lie on the faces.
    fates = [
        tag(
            f"span.fate.seat-{seat}",
            portrait(view.cards[card]),
            tag("span.labels", (tag(f"b.{mark.kind}", mark.text) for mark in marks[-lines:])),
        )
        for (seat, card), marks in gravest_first[:MOST_FACES]
    ]
    return tag(
        f".last-action.seat-{first.seat}",
        tag("span.fate", portrait(view.cards[first.card])),
        tag("span.deed", tag("small", str(view.cards[first.card].name)), tag("b", outcome.deed(view, first))),
        bool(fates) and icon("chevron-right"),
        fates,
        len(caused) > MOST_FACES and tag("small", f"+{len(caused) - MOST_FACES}"),
        aria_hidden=True,
    )
