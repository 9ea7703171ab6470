"""One set: its cards, and all that can be done with it."""

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.formats.cardfile import MAX_NAME, MAX_ROWS
from page.browser import dom, files
from page.play.card_sets import PICK
from page.play.gradual import Gradual
from page.play.screen import Shell
from page.ui.actions import tap
from page.ui.paging import PAGE_SIZE, Pager, searchable
from page.ui.widgets import button, file_button, icon, icon_button, link, page, question, text_field
from page.workshop.design import Designs
from page.workshop.importing import SetImport
from page.workshop.locales import _
from page.workshop.set_screen import SetScreen, deck_names, problem_list, told_apart


class SetEditor(SetScreen):
    def __init__(self, shell: Shell, designs: Designs, set_id: str, place: int | None = None) -> None:
        super().__init__(shell, designs, set_id)
        first = (place or 1) - 1
        self.pager, self.search = Pager(first), ""
        self._gradual = Gradual(shell, self.design.drawn_at_once, in_sight=first % PAGE_SIZE)
        self.importing = SetImport(shell, into=set_id)
        self._returning_to = place

    def shown(self) -> None:
        if self._returning_to:
            dom.scroll_to(f"#card-{self._returning_to}")
            self._returning_to = None

    def render(self) -> Markup:
        kept, cards = self.set, self.design.listed(self.set.cards)
        places = self._gradual.part_of(self.pager.page_of(self._found()), self.pager.number)
        shown = [self._tile(place, cards[place]) for place in places]
        return page(
            kept.title,
            tag(".set-head", self._heading(), self._tools()),
            self.unsaved(),
            self.importing.render(),
            problem_list(_("This set cannot be played yet"), kept.problems),
            tag(".set-head", not kept.ours and self.design.set_form(kept, self.keep), self._finding(len(cards))),
            tag("p.note", self.design.census(kept.cards), not kept.ours and [" · ", _("Tap a card to edit it.")]),
            tag(f".gallery.of-{kept.game}", shown) if shown else tag("p.empty", _("No card matches.")),
            self.pager.render(),
            back="workshop",
            wide=True,
        )

    def _heading(self) -> Child:
        if self.set.ours:
            note = _("These cards are ours, not the author's. A built-in set never changes.")
            return tag(
                ".import", button(".button", self.on_copy_set, icon("copy"), _("Edit a copy")), tag("small.note", note)
            )
        return tag(
            ".inline-form",
            text_field(
                _("Name of the set"),
                "name",
                self.on_name,
                self.set.name,
                maxlength=MAX_NAME,
                placeholder=_("Unnamed set"),
            ),
            self.undo_button(),
            icon_button("copy", self.on_copy_set, _("Copy the set")),
            icon_button("trash-2", self.on_ask_delete, _("Delete the set")),
        )

    def _tools(self) -> Markup:
        ready = not self.set.problems
        return tag(
            ".tools",
            button(".button.primary", self.on_play, icon("play"), _("Play"), enabled=ready, id="play"),
            button(".button", tap(self.on_open, "balance"), icon("scale"), _("Balance"), enabled=ready, id="balance"),
            button(".button", tap(self.on_open, "print"), icon("printer"), _("Print"), id="print"),
            button(".button", self.on_export, icon("download"), _("Export"), id="export"),
            not self.set.ours and file_button(_("Import"), "set_file", self.importing.on_set_file),
        )

    def _finding(self, count: int) -> Markup:
        add = button(".button", self.on_add, icon("plus"), _("Add a card"), enabled=count < MAX_ROWS, id="add")
        search = text_field(_("Search by name"), "search", self.on_search, self.search, type="search")
        return tag(".inline-form", search, not self.set.ours and add)

    def _found(self) -> list[int]:
        words, rows = searchable(self.search).split(), self.set.rows
        if not words:
            return list(range(len(rows)))
        names = (searchable(f"{row.get('name_ja', '')} {row.get('name_en', '')}") for row in rows)
        return [place for place, name in enumerate(names) if all(word in name for word in words)]

    def _tile(self, place: int, card: object) -> Markup:
        if self.set.ours:
            return tag(".set-card", self.design.face(card))
        return link(".set-card", f"{self.address}/card/{place + 1}", self.design.face(card), id=f"card-{place + 1}")

    def on_name(self, name: str) -> None:
        self.set = self.box.put(self.set.renamed(name))

    def on_search(self, search: str) -> None:
        self.search, self.pager.number = search, 0

    def on_add(self) -> None:
        rows = self.set.rows
        card = {f"name_{language()}": _("New card"), **self.design.new_card(self.set)}
        self.keep([*rows, told_apart(card, rows)])
        self.shell.go(f"{self.address}/card/{len(rows) + 1}")

    def on_play(self) -> None:
        picks = self.shell.trying.choices(self.game).picks
        picks |= {PICK: self.set.id, **self.design.picks_to_try(self.shell.store, self.set, picks)}
        self.shell.go(f"{self.game}/new")

    def on_open(self, screen: str) -> None:
        self.shell.go(f"{self.address}/{screen}")

    def on_export(self) -> None:
        files.download(f"{self.set.file_name}.csv", self.set.format.write(self.set.rows), "text/csv")

    def on_copy_set(self) -> None:
        copy = self.box.add(self.game, _("{name} (copy)", name=self.set.title), self.set.rows)
        self.shell.go(f"workshop/{copy.id}")

    def on_ask_delete(self) -> None:
        def asking() -> Markup:
            decks = self.box.decks_of(self.set.id).values()
            return question(
                _("Delete “{name}”?", name=self.set.title),
                bool(decks) and _("Its decks will be deleted too: {decks}.", decks=deck_names(decks)),
                _("Past matches keep their cards."),
                no=_("Keep it"),
                yes=_("Delete"),
                act=self.on_delete,
            )

        self.shell.open_sheet(asking)

    def on_delete(self) -> None:
        self.box.remove(self.set.id)
        self.shell.go("workshop", replace=True)
