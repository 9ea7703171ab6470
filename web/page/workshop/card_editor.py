"""One card, with a form beside it. Every change is saved at once, even one that leaves the card with a mistake."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.formats.cardfile import MAX_ROWS, Cells
from page.play.screen import Redirect, Shell
from page.ui.actions import tap
from page.ui.widgets import icon_button, link, page, question
from page.workshop.design import Designs
from page.workshop.locales import _
from page.workshop.set_screen import SetScreen, deck_names, told_apart


class CardEditor(SetScreen):
    def __init__(self, shell: Shell, designs: Designs, set_id: str, number: int) -> None:
        super().__init__(shell, designs, set_id)
        self.place = number - 1
        if self.set.ours or self.place not in range(len(self.set.rows)):
            raise Redirect(self.address)
        self.form = self.design.form({}, self.set)
        self._show_card()

    def _show_card(self) -> None:
        self.form.start_from(self.set.rows[self.place], self.set)
        self.card, _cells, self.problems = self._read(self.form.cells)

    def follow_set(self) -> None:
        ids = [row.get("id") for row in self.set.rows]
        if self.form.cells.get("id") in ids:
            self.place = ids.index(self.form.cells.get("id"))
            self._show_card()
        else:
            self.shell.go(self.address, replace=True)

    def _read(self, cells: Cells) -> tuple[Any, Cells, list[str]]:
        """The card, its cells in the usual spelling, and its mistakes."""
        rows, place = ([cells], 0) if self.design.cards_stand_alone else (self._with(cells), self.place)
        cards, tidied, mistakes = self.set.format.tidied(enumerate(rows))
        causes = list(dict.fromkeys(mistake.cause for mistake in mistakes if mistake.row == place))
        return self.design.listed(cards)[place], tidied[place], causes

    def _with(self, *cards: Cells) -> list[Cells]:
        return [*self.set.rows[: self.place], *cards, *self.set.rows[self.place + 1 :]]

    def perform(self, action: Callable[[], None]) -> None:
        before, kept = dict(self.form.cells), self.set
        action()
        if self.form.cells != before and self.set is kept:
            changed = {column for column, cell in self.form.cells.items() if cell != before.get(column)}
            typed_into = next((column for column in changed if column.endswith(("_ja", "_en"))), "")
            self.card, cells, self.problems = self._read(self.form.cells)
            self.keep(self._with(cells), self.place, typed_into if len(changed) == 1 else "")

    def render(self) -> Markup:
        count, back = len(self.set.rows), f"{self.address}/{self.place + 1}"
        status = _("Saved as a draft: {cause}", cause=" ".join(self.problems)) if self.problems else _("Saved.")
        return page(
            _("Card {n} of {count}", n=self.place + 1, count=count),
            tag(
                ".workbench",
                tag(
                    f".preview.of-{self.game}",
                    self.design.face(self.card),
                    self.unsaved() or tag("p.note", status, when={"problem": self.problems}, role="status"),
                ),
                tag(".card-form", self.form.render()),
            ),
            tag(
                ".card-footer",
                icon_button(
                    "chevron-left", tap(self.on_step, -1), _("Previous card"), enabled=self.place > 0, id="before"
                ),
                icon_button(
                    "chevron-right", tap(self.on_step, 1), _("Next card"), enabled=self.place + 1 < count, id="after"
                ),
                self.undo_button(),
                icon_button("copy", self.on_copy_card, _("Copy the card"), enabled=count < MAX_ROWS),
                icon_button("trash-2", self.on_ask_delete, _("Delete the card")),
                link(".button.primary", back, _("Done"), id="done"),
            ),
            back=back,
            wide=True,
        )

    def on_step(self, step: int) -> None:
        self.shell.go(f"{self.address}/card/{self.place + 1 + step}", replace=True)

    def on_copy_card(self) -> None:
        row = self.set.rows[self.place]
        self.keep(self._with(row, told_apart(row, self.set.rows)))
        self.on_step(1)

    def on_undo(self) -> None:
        """Shows whatever it changes, which may be another card."""
        if (step := self.take_back()) is None:
            return
        if step.card == self.place:
            self._show_card()
        else:
            self.shell.go(self.address if step.card is None else f"{self.address}/card/{step.card + 1}", replace=True)

    def on_ask_delete(self) -> None:
        def asking() -> Markup:
            decks = [deck for deck in self.box.decks_of(self.set.id).values() if self.card.id in deck.cards]
            return question(
                _("Delete “{name}”?", name=self.card.name),
                bool(decks) and _("These decks use it, and will be a card short: {decks}.", decks=deck_names(decks)),
                no=_("Keep it"),
                yes=_("Delete"),
                act=self.on_delete,
            )

        self.shell.open_sheet(asking)

    def on_delete(self) -> None:
        self.keep(self._with())
        self.shell.go(f"{self.address}/{self.place + 1}", replace=True)
