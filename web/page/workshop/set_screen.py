"""The base of the screens that are about one set."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.formats.cardfile import Cells
from page.play.card_sets import CardSets, fresh_id
from page.play.screen import Redirect, Screen, Shell
from page.storage.cards import StoredDeck, unused_name
from page.ui.widgets import icon_button
from page.workshop import undo
from page.workshop.design import Designs
from page.workshop.locales import _

MOST_LISTED = 200
MOST_DECKS_NAMED = 5


class SetScreen(Screen):
    def __init__(self, shell: Shell, designs: Designs, set_id: str) -> None:
        super().__init__(shell)
        self.box = CardSets(shell.store)
        if (kept := self.box.get(set_id)) is None or kept.game not in designs:
            raise Redirect("workshop")
        self.set, self.game, self.design = kept, kept.game, designs[kept.game]
        self.address = f"workshop/{set_id}"

    def storage_changed(self) -> None:
        """Take up another tab's changes, so that the next one here does not undo them."""
        kept = self.box.get(self.set.id)
        if kept is None:
            self.shell.go("workshop", replace=True)
        elif kept is not self.set:
            self.set = kept
            self.follow_set()
        self.shell.draw()

    def follow_set(self) -> None:
        """Called when another tab has changed the set."""

    def keep(self, rows: list[Cells], card: int | None = None, typed_into: str = "") -> None:
        undo.note(self.set, rows, card, typed_into)
        self.set = self.box.put(replace(self.set, own_rows=rows))

    def take_back(self) -> undo.Step | None:
        if step := undo.take_back(self.set):
            self.set = self.box.put(replace(self.set, own_rows=step.before))
        return step

    def on_undo(self) -> None:
        self.take_back()

    def undo_button(self) -> Markup:
        return icon_button("undo-2", self.on_undo, _("Undo"), enabled=undo.is_possible(self.set), data_repeat=True)

    def unsaved(self) -> Child:
        warning = _("This set cannot be saved in this browser. Export it, or it will be lost when you close the page.")
        return self.shell.store.cannot_save and not self.set.ours and tag("p.problem", warning, role="alert")


def problem_list(title: str, problems: list[str]) -> Child:
    more = len(problems) - MOST_LISTED
    return bool(problems) and tag(
        "section.mistakes",
        tag("h2", title),
        tag("ul", (tag("li", problem) for problem in problems[:MOST_LISTED])),
        more > 0 and tag("p", _("And {n} more.", n=more)),
        role="alert",
    )


def deck_names(decks: Iterable[StoredDeck]) -> str:
    names = [_("“{name}”", name=deck.name.strip() or _("Unnamed deck")) for deck in decks]
    more = len(names) - MOST_DECKS_NAMED
    listed = _(", ").join(names[:MOST_DECKS_NAMED])
    return _("{names} and {n} more", names=listed, n=more) if more > 0 else listed


def told_apart(card: Cells, rows: list[Cells]) -> Cells:
    """A card to add, with an id of its own, and a number after any name that the set already has."""
    names = {
        column: unused_name(card[column], {row.get(column, "") for row in rows})
        for column in ("name_ja", "name_en")
        if card.get(column)
    }
    return card | names | {"id": _unused_id(rows)}


def _unused_id(rows: list[Cells]) -> str:
    """Never one that a deleted card may have left in a deck."""
    taken = {row.get("id") for row in rows}
    return next(name for name in iter(lambda: f"card-{fresh_id()[-6:]}", None) if name not in taken)
