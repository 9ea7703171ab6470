"""The forms for a technique, and for the digits of a whole set."""

import string
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.formats.cardfile import Cells
from fudaba.zenshinken.cards import LANE_BITS, lane_names, seat_names
from page.play.card_sets import NamedSet
from page.ui.actions import tap
from page.ui.widgets import button, dropdown
from page.workshop.design import CardForm
from page.zenshinken.cards import lane_letter
from page.zenshinken.locales import _


class TechniqueForm(CardForm):
    def render(self) -> Child:
        stances = {digits: digits for digits in self.set.cards.stances}
        novice, master = seat_names()
        return [
            self.name_fields(_("Name"), "name"),
            tag("fieldset.lane-picks", tag("legend", _("Marks")), map(self._lane, LANE_BITS)),
            self.choice(_("Stance number"), "stance", stances),
            self.choice(_("Link number"), "link", {"": _("None"), **stances}),
            self.choice(_("Whose deck"), "seat", {"": _("Both"), "novice": novice, "master": master}),
        ]

    def _lane(self, word: str) -> Markup:
        bit, marked = LANE_BITS[word], word in self.cells.get("marks", "").split()
        letter = tag("i", lane_letter(bit), aria_hidden=True)
        return button("", tap(self.on_mark, word), letter, tag("small", lane_names(bit)), aria_pressed=marked, id=word)

    def on_mark(self, word: str) -> None:
        """A technique keeps its last mark until it has another."""
        marks = {*self.cells.get("marks", "").split()} ^ {word}
        self.cells["marks"] = " ".join(lane for lane in LANE_BITS if lane in marks) or word


def _sides(kept: NamedSet, place: int) -> list[str]:
    """The digits that the cards have in this place, in the order of first use, which changing one cannot upset."""
    cards = kept.cards
    used = (stance for card in cards.techniques for stance in (card.stance, card.link) if stance is not None)
    return list(dict.fromkeys(cards.stances[stance][place] for stance in used))


def digits_form(kept: NamedSet, on_change: Callable[[list[Cells]], None]) -> Markup:
    def change(place: int, side: int, digit: str) -> None:
        on_change(_with_digit(kept, place, side, digit))

    labels = (
        (_("Left digit, front"), _("Left digit, back")),
        (_("Right digit, front"), _("Right digit, back")),
    )
    sides = [_sides(kept, place) for place in (0, 1)]
    fields = [
        dropdown(
            labels[place][side],
            f"digit-{place}-{side}",
            partial(change, place, side),
            {digit: digit for digit in string.digits if digit == chosen or digit not in sides[place]},
            chosen,
        )
        for place in (0, 1)
        for side, chosen in enumerate(sides[place])
    ]
    return tag(
        "details", tag("summary", _("Stances: {stances}", stances=" ".join(kept.cards.stances))), tag(".pair", fields)
    )


def _with_digit(kept: NamedSet, place: int, side: int, digit: str) -> list[Cells]:
    old = _sides(kept, place)[side]
    new = {word: word[:place] + digit + word[place + 1 :] for word in kept.cards.stances if word[place] == old}
    return [
        {column: new.get(cell, cell) if column in ("stance", "link") else cell for column, cell in row.items()}
        for row in kept.rows
    ]
