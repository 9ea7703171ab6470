"""Fetches a match from the history or from a link, and then gives way to its replay."""

from urllib.parse import unquote

from markupsafe import Markup

from fudaba import BadRecord, load_match
from fudaba.formats.packing import unpack
from page.app import App
from page.imports import imported
from page.locales import _
from page.markup import tag
from page.screen import Screen
from page.screens.replay import Replay
from page.storage.saves import HISTORY, Save
from page.widgets import link, page


class OpeningRecord(Screen):
    def __init__(self, app: App, source: str, key: str) -> None:
        super().__init__(app)
        self.from_link, self.key = source == "record", key
        self.stored: str | None = None
        self.history_read = True
        self.failed = False
        app.spawn(self._open(), for_screen=True)

    async def _open(self) -> None:
        if not self.from_link:
            found = await self.app.store.fetch(HISTORY, self.key)
            self.stored, self.history_read = found.texts.get(self.key), found.whole
        try:
            self.app.show(self._replay())
        except BadRecord:
            self.failed = True
            self.app.draw()

    def _replay(self) -> Replay:
        if self.from_link:
            save = imported(unpack(unquote(self.key)))
        elif self.stored is None and not self.history_read:
            raise BadRecord(_("This browser is not letting Fudaba read your history, decks and card sets."))
        elif self.stored is None:
            raise BadRecord(_("This match is not in this browser's history. To send one to someone, use Share."))
        else:
            save = Save.parse(self.stored)
        return Replay(self.app, save, load_match(save.record))

    def render(self) -> Markup:
        try:
            if self.failed:
                self._replay()  # Again for each draw, to have the cause in the current language.
        except BadRecord as error:
            return page(
                _("Review"), tag("p.problem", str(error), role="alert"), link(".button", "history", _("History"))
            )
        return page(_("Review"))
