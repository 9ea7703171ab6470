"""Bringing in a CSV file, as a new set or in place of the cards of one that is here."""

import re
from dataclasses import replace

from markupsafe import Markup

from fudaba import BadCards
from fudaba.core.markup import Child, tag
from fudaba.core.text import folded
from fudaba.formats.cardfile import MAX_BYTES, MAX_NAME, Cells
from fudaba.games import game_named, read_unfinished_cards
from page.browser import dom, files
from page.play.card_sets import CardSets, NamedSet
from page.play.screen import Shell
from page.ui.widgets import button, sheet
from page.workshop import undo
from page.workshop.locales import _
from page.workshop.set_screen import deck_names, problem_list


class SetImport:
    def __init__(self, shell: Shell, into: str | None = None) -> None:
        """`into` is the id of the set to replace. Without it, the file's name may suggest one."""
        self._shell, self._into, self._box = shell, into, CardSets(shell.store)
        self._file_name = self._game = ""
        self._rows: list[Cells] | None = None
        self._problems: list[str] = []
        self._has_mistakes = False

    def render(self) -> Child:
        label = _("Import it, and fix these here") if self._has_mistakes else _("Import it without them")
        anyway = button(".button", self.on_import_anyway, label, id="import-anyway")
        return [
            problem_list(_("“{name}” was not imported", name=self._file_name), self._problems),
            bool(self._problems) and self._rows is not None and anyway,
        ]

    def on_set_file(self, file: files.ChosenFile) -> None:
        self._file_name, self._rows, self._problems = file.name, None, []
        self._shell.spawn(self._read(file), for_screen=True)

    async def _read(self, file: files.ChosenFile) -> None:
        try:
            content = await file.read(MAX_BYTES)
            game, (rows, mistakes, remark) = read_unfinished_cards(content)
        except BadCards as error:
            self._problems = list(error.problems)
        else:
            self._game = game.name
            if (target := self._target()) and target.game != game.name:
                theirs, ours = game.title(), game_named(target.game).title()
                self._problems = [
                    _("Its cards are for {theirs}, and this set is for {ours}.", theirs=theirs, ours=ours)
                ]
            else:
                self._rows, self._has_mistakes = rows, bool(mistakes)
                self._problems = list(filter(None, [remark, *mistakes]))
        if not self._problems:
            self.on_import_anyway()
        self._shell.draw()
        if self._problems:
            dom.scroll_to(".mistakes", "nearest")

    @property
    def _set_name(self) -> str:
        return (self._file_name.rpartition(".")[0] or self._file_name)[:MAX_NAME]

    def _target(self) -> NamedSet | None:
        if self._into is not None:
            return self._box.get(self._into)
        # A browser numbers a download whose name is taken.
        names = folded(self._set_name), re.sub(r" ?\(\d+\)$", "", folded(self._set_name))
        sets = [kept for kept in self._box.own() if kept.game == self._game]
        return next(
            (kept for name in names for kept in sets if name in (folded(kept.file_name), folded(kept.name))), None
        )

    def on_import_anyway(self) -> None:
        self._problems = []
        if (target := self._target()) is None:
            self.on_import_as_new()
        else:
            self._shell.open_sheet(lambda: self._asking(target))

    def _asking(self, target: NamedSet) -> Markup:
        dropped = {row.get("id") for row in target.rows} - {row["id"] for row in self._rows or []}
        decks = list(self._box.decks_of(target.id).values())
        broken = [deck for deck in decks if dropped.intersection(deck.cards)]
        return sheet(
            _("Replace the cards of “{name}”?", name=target.title),
            bool(decks) and tag("p", _("Its decks stay with it.")),
            bool(broken)
            and tag(
                "p.problem",
                _("These decks will lose cards that are not in the file: {decks}.", decks=deck_names(broken)),
            ),
            tag(
                ".actions",
                button(".button", self.on_import_as_new, _("Keep both")),
                button(".button.primary", self.on_import_in_place, _("Replace")),
            ),
        )

    def on_import_as_new(self) -> None:
        self._shell.go(f"workshop/{self._box.add(self._game, self._set_name, self._rows or []).id}")

    def on_import_in_place(self) -> None:
        if (target := self._target()) is None:  # Another tab has just deleted it.
            self.on_import_as_new()
            return
        undo.note(target, self._rows or [])
        self._box.put(replace(target, own_rows=self._rows))
        self._shell.go(f"workshop/{target.id}")
