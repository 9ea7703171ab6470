"""One set: its cards, and all that can be done with it."""

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.formats.cardfile import MAX_NAME, MAX_ROWS
from page.app import App
from page.browser import dom, files
from page.markup import Child, tag
from page.widgets import button, file_button, icon, icon_button, link, page, question, text_field
from page.workshop.browsing import Pager, searchable
from page.workshop.importing import SetImport
from page.workshop.locales import _
from page.workshop.set_screen import SetScreen, deck_names, problem_list, unused_id
from page.workshop.setbox import PICK


class SetEditor(SetScreen):
    def __init__(self, app: App, set_id: str, place: str | None) -> None:
        super().__init__(app, set_id)
        self.pager, self.search = Pager(int(place or 1) - 1), ""
        self.importing = SetImport(app, into=set_id)
        self._returning_to = place

    def shown(self) -> None:
        if self._returning_to:
            dom.scroll_to(f"#card-{self._returning_to}")
            self._returning_to = None

    def handlers(self) -> tuple[object, ...]:
        return (self, self.pager, self.importing)

    def render(self) -> Markup:
        kept, cards = self.set, self.kit.listed(self.set.cards)
        shown = [self._tile(place, cards[place]) for place in self.pager.page_of(self._found())]
        return page(
            kept.title,
            self._heading(),
            self.unsaved(),
            self._tools(),
            self.importing.render(),
            problem_list(_("This set cannot be played yet"), kept.problems),
            not kept.ours and self.kit.set_form(kept),
            tag(
                ".inline-form",
                text_field(_("Search by name"), "search", self.search, type="search"),
                not kept.ours
                and button(".button", "add", icon("plus"), _("Add a card"), enabled=len(cards) < MAX_ROWS, id="add"),
            ),
            tag("p.note", self.kit.census(kept.cards), not kept.ours and [" · ", _("Tap a card to edit it.")]),
            tag(f".gallery.of-{kept.game}", shown) if shown else tag("p.empty", _("No card matches.")),
            self.pager.render(),
            back="workshop",
            wide=True,
        )

    def _heading(self) -> Child:
        if self.set.ours:
            note = _("These cards are ours, not the author's. A built-in set never changes.")
            return tag(
                ".import", button(".button", "copy_set", icon("copy"), _("Edit a copy")), tag("small.note", note)
            )
        return tag(
            ".inline-form",
            text_field(_("Name of the set"), "name", self.set.name, maxlength=MAX_NAME, placeholder=_("Unnamed set")),
            self.undo_button(),
            icon_button("copy", "copy_set", _("Copy the set")),
            icon_button("trash-2", "ask_delete", _("Delete the set")),
        )

    def _tools(self) -> Markup:
        ready = not self.set.problems
        return tag(
            ".tools",
            button(".button.primary", "play", icon("play"), _("Play"), enabled=ready, id="play"),
            button(".button", "open", icon("scale"), _("Balance"), arg="balance", enabled=ready, id="balance"),
            button(".button", "open", icon("printer"), _("Print"), arg="print", id="print"),
            button(".button", "export", icon("download"), _("Export"), id="export"),
            not self.set.ours and file_button(_("Import"), "set_file"),
        )

    def _found(self) -> list[int]:
        words, rows = searchable(self.search).split(), self.set.rows
        if not words:
            return list(range(len(rows)))
        names = (searchable(f"{row.get('name_ja', '')} {row.get('name_en', '')}") for row in rows)
        return [place for place, name in enumerate(names) if all(word in name for word in words)]

    def _tile(self, place: int, card: object) -> Markup:
        if self.set.ours:
            return tag(".set-card", self.kit.face(card))
        return link(".set-card", f"{self.address}/card/{place + 1}", self.kit.face(card), id=f"card-{place + 1}")

    def on_name(self, name: str) -> None:
        self.set = self.box.put(self.set.renamed(name))

    def on_search(self, search: str) -> None:
        self.search, self.pager.number = search, 0

    def on_undo(self, argument: str) -> None:
        self.take_back()

    def on_whole(self, value: str, name: str) -> None:
        self.keep(self.kit.changed(self.set, name, value))

    def on_add(self, argument: str) -> None:
        rows = self.set.rows
        self.keep([*rows, {"id": unused_id(rows), f"name_{language()}": _("New card"), **self.kit.new_card(self.set)}])
        self.app.go(f"{self.address}/card/{len(rows) + 1}")

    def on_play(self, argument: str) -> None:
        self.app.choices(self.game).picks[PICK] = self.set.id
        self.app.go(f"{self.game}/new")

    def on_open(self, screen: str) -> None:
        self.app.go(f"{self.address}/{screen}")

    def on_export(self, argument: str) -> None:
        files.download(f"{self.set.file_name}.csv", self.set.format.write(self.set.rows), "text/csv")

    def on_copy_set(self, argument: str) -> None:
        copy = self.box.add(self.game, _("{name} (copy)", name=self.set.title), self.set.rows)
        self.app.go(f"workshop/{copy.id}")

    def on_ask_delete(self, argument: str) -> None:
        def asking() -> Markup:
            decks = self.box.decks_of(self.set.id).values()
            return question(
                _("Delete “{name}”?", name=self.set.title),
                bool(decks) and _("Its decks will be deleted too: {decks}.", decks=deck_names(decks)),
                _("Past matches keep their cards."),
                no=_("Keep it"),
                yes=_("Delete"),
                act="delete",
            )

        self.app.open_sheet(asking)

    def on_delete(self, argument: str) -> None:
        self.box.remove(self.set.id)
        self.app.go("workshop", replace=True)
