"""One card, with a form beside it. Every change is saved at once, even one that leaves the card with a mistake."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba.formats.cardfile import MAX_ROWS, Cells
from page.app import App
from page.markup import tag
from page.screen import Redirect
from page.widgets import icon_button, link, page, question
from page.workshop.locales import _
from page.workshop.set_screen import SetScreen, deck_names, unused_id


class CardEditor(SetScreen):
    def __init__(self, app: App, set_id: str, number: str) -> None:
        super().__init__(app, set_id)
        self.place = int(number) - 1
        if self.set.ours or self.place not in range(len(self.set.rows)):
            raise Redirect(self.address)
        self.form = self.kit.form({}, self.set)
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
            self.app.go(self.address, replace=True)

    def _read(self, cells: Cells) -> tuple[Any, Cells, list[str]]:
        """The card, its cells in the usual spelling, and its mistakes."""
        rows, place = ([cells], 0) if self.kit.cards_stand_alone else (self._with(cells), self.place)
        cards, tidied, mistakes = self.set.format.tidied(enumerate(rows))
        causes = list(dict.fromkeys(mistake.cause for mistake in mistakes if mistake.row == place))
        return self.kit.listed(cards)[place], tidied[place], causes

    def _with(self, *cards: Cells) -> list[Cells]:
        return [*self.set.rows[: self.place], *cards, *self.set.rows[self.place + 1 :]]

    def handlers(self) -> tuple[object, ...]:
        return (self, self.form)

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
                    self.kit.face(self.card),
                    self.unsaved() or tag("p.note", status, when={"problem": self.problems}, role="status"),
                ),
                tag(".card-form", self.form.render()),
            ),
            tag(
                ".card-footer",
                icon_button("chevron-left", "step", _("Previous card"), arg=-1, enabled=self.place > 0, id="before"),
                icon_button("chevron-right", "step", _("Next card"), arg=1, enabled=self.place + 1 < count, id="after"),
                self.undo_button(),
                icon_button("copy", "copy_card", _("Copy the card"), enabled=count < MAX_ROWS),
                icon_button("trash-2", "ask_delete", _("Delete the card")),
                link(".button.primary", back, _("Done"), id="done"),
            ),
            back=back,
            wide=True,
        )

    def on_step(self, step: str) -> None:
        self.app.go(f"{self.address}/card/{self.place + 1 + int(step)}", replace=True)

    def on_copy_card(self, argument: str) -> None:
        row = self.set.rows[self.place]
        self.keep(self._with(row, row | {"id": unused_id(self.set.rows)}))
        self.on_step("1")

    def on_undo(self, argument: str) -> None:
        """Shows whatever it changes, which may be another card."""
        if (step := self.take_back()) is None:
            return
        if step.card == self.place:
            self._show_card()
        else:
            self.app.go(self.address if step.card is None else f"{self.address}/card/{step.card + 1}", replace=True)

    def on_ask_delete(self, argument: str) -> None:
        def asking() -> Markup:
            decks = [deck for deck in self.box.decks_of(self.set.id).values() if self.card.id in deck.cards]
            return question(
                _("Delete “{name}”?", name=self.card.name),
                bool(decks) and _("These decks hold it, and will be a card short: {decks}.", decks=deck_names(decks)),
                no=_("Keep it"),
                yes=_("Delete"),
                act="delete",
            )

        self.app.open_sheet(asking)

    def on_delete(self, argument: str) -> None:
        self.keep(self._with())
        self.app.go(f"{self.address}/{self.place + 1}", replace=True)
