"""A set on paper. The screen shows the very sheets that print.css sends to the printer."""

from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.games import game_named
from page.browser import dom
from page.play.screen import Shell
from page.ui.widgets import button, choice, icon, page
from page.workshop.design import Cutout, Designs
from page.workshop.locales import _, ngettext
from page.workshop.set_screen import SetScreen

ACROSS, DOWN = 2, 4
_MOST_CHIPS_WITH_RULES = 9


class PrintScreen(SetScreen):
    def __init__(self, shell: Shell, designs: Designs, set_id: str) -> None:
        super().__init__(shell, designs, set_id)
        self.options = {"paper": "a4", "backs": "yes", "copies": "1"}

    def render(self) -> Markup:
        sheets = [*self._card_sheets(), *self._other_sheets()]
        backs = {
            "yes": (_("With backs"), _("Print on both sides, flipped on the long edge")),
            "no": (_("Fronts only"), _("Print on one side, and use card sleeves")),
        }
        copies = {str(n): (ngettext("{n} of each card", "{n} of each card", n), "") for n in self.design.copies}
        count = ngettext("Print {n} page", "Print {n} pages", len(sheets))
        return page(
            _("{name}: print and play", name=self.set.title),
            tag(
                ".print-options",
                self._option(
                    _("Paper"), "paper", {"a4": ("A4", "210 × 297 mm"), "letter": (_("Letter"), "8.5 × 11 in")}
                ),
                self._option(_("Backs"), "backs", backs),
                len(copies) > 1 and self._option(_("Copies"), "copies", copies),
                tag(
                    ".import",
                    button(".button.primary", self.on_print, icon("printer"), count, id="print"),
                    tag(
                        "small.note", _("Print at 100% (actual size) on the paper you chose. Each card is 63 × 88 mm.")
                    ),
                ),
            ),
            # Not a named page in print.css: Firefox adds a blank page after those.
            # Nor any margin: WebKit would lay the page out for ours, and then scale it to the printer's.
            tag("style", f"@page {{ size: {self.options['paper']}; }}"),
            tag(f".print-sheets.{self.options['paper']}", sheets),
            back=self.address,
            wide=True,
        )

    def _option(self, legend: str, name: str, options: dict[str, tuple[str, str]]) -> Markup:
        return choice(legend, name, partial(self.options.__setitem__, name), options, self.options[name])

    def _card_sheets(self) -> Iterator[Markup]:
        cutouts = self.design.cutouts(self.set.cards) * int(self.options["copies"])
        with_backs = self.options["backs"] == "yes"
        if not with_backs:
            cutouts += [Cutout(cutout.back, cutout.front) for cutout in cutouts if cutout.two_faced]
        for start in range(0, len(cutouts), ACROSS * DOWN):
            some = cutouts[start : start + ACROSS * DOWN]
            yield _sheet(_grid([cutout.front for cutout in some]))
            if with_backs:
                yield _sheet(_grid([cutout.back for cutout in some], reverse=True))

    def _other_sheets(self) -> Iterator[Markup]:
        """With backs, a sheet of chips is followed by a blank one, so that the rules are not cut up with them."""
        chips, title = self.design.chips(), game_named(self.game).title()
        tray = tag(".discs", chips, aria_hidden=True)
        few = len(chips) <= _MOST_CHIPS_WITH_RULES
        if not few:
            yield _sheet(tray)
            if self.options["backs"] == "yes":
                yield _sheet(None)
        credit = _("An unofficial summary from Fudaba, with our house rulings. The game belongs to its author.")
        yield _sheet(
            tag(
                "article.rule-summary",
                tag("h2", title, tag("small", self.set.title)),
                self.design.rule_summary(self.set.cards),
                tag("p.credit", credit),
                few and tray,
            )
        )

    def on_print(self) -> None:
        dom.print_page()


def _sheet(contents: Child) -> Markup:
    return tag(".print-sheet", contents)


def _grid(cards: Sequence[Markup], reverse: bool = False) -> Markup:
    """On the reverse of a sheet, each row runs from right to left."""
    return tag(
        ".cut-grid", _CUT_MARKS, (tag(".cut", card) for card in cards), when={"reverse": reverse}, aria_hidden=True
    )


_CUT_MARKS = [
    *(tag("i.cut-mark.upright", style=f"--at:{line}") for line in range(ACROSS + 1)),
    *(tag("i.cut-mark.level", style=f"--at:{line}") for line in range(DOWN + 1)),
]
