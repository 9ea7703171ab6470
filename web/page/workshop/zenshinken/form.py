"""The forms for a technique, and for the digits of a whole set."""

import string

from markupsafe import Markup

from fudaba.formats.cardfile import Cells
from fudaba.zenshinken.cards import LANE_BITS, lane_names, seat_names
from page.markup import Child, tag
from page.widgets import button, dropdown
from page.workshop.fields import name_fields
from page.workshop.kit import CardForm
from page.workshop.locales import _
from page.workshop.setbox import KeptSet
from page.zenshinken.cards import lane_letter


class TechniqueForm(CardForm):
    def render(self) -> Child:
        stances = {digits: digits for digits in self.set.cards.stances}
        novice, master = seat_names()
        return [
            name_fields(_("Name"), "name", self.cells),
            tag("fieldset.lane-picks", tag("legend", _("Marks")), map(self._lane, LANE_BITS)),
            self.choice(_("Stance number"), "stance", stances),
            self.choice(_("Link number"), "link", {"": _("None"), **stances}),
            self.choice(_("Whose deck"), "seat", {"": _("Both"), "novice": novice, "master": master}),
        ]

    def _lane(self, word: str) -> Markup:
        bit, marked = LANE_BITS[word], word in self.cells.get("marks", "").split()
        letter = tag("i", lane_letter(bit), aria_hidden=True)
        return button("", "mark", letter, tag("small", lane_names(bit)), arg=word, aria_pressed=marked, id=word)

    def on_mark(self, word: str) -> None:
        """A technique keeps its last mark until it has another."""
        marks = {*self.cells.get("marks", "").split()} ^ {word}
        self.cells["marks"] = " ".join(lane for lane in LANE_BITS if lane in marks) or word


def _sides(kept: KeptSet, place: int) -> list[str]:
    return sorted({digits[place] for digits in kept.cards.stances})


def digits_form(kept: KeptSet) -> Markup:
    labels = (
        (_("Upper digit, one side"), _("Upper digit, other side")),
        (_("Lower digit, one side"), _("Lower digit, other side")),
    )
    fields = [
        dropdown(
            labels[place][side],
            "whole",
            {digit: digit for digit in string.digits if digit != _sides(kept, place)[1 - side]},
            _sides(kept, place)[side],
            name=f"digit-{place}-{side}",
        )
        for place in (0, 1)
        for side in (0, 1)
    ]
    return tag(
        "details", tag("summary", _("Stances: {stances}", stances=" ".join(kept.cards.stances))), tag(".pair", fields)
    )


def with_digit(kept: KeptSet, name: str, digit: str) -> list[Cells]:
    place, side = map(int, name.split("-")[1:])
    old = _sides(kept, place)[side]
    new = {word: word[:place] + digit + word[place + 1 :] for word in kept.cards.stances if word[place] == old}
    return [
        {column: new.get(cell, cell) if column in ("stance", "link") else cell for column, cell in row.items()}
        for row in kept.rows
    ]
