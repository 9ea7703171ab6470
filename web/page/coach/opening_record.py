"""Fetches a match from the history or from a link, and then gives way to its replay."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import unquote

from markupsafe import Markup

from fudaba import BadRecord, Match, load_match
from fudaba.formats.packing import unpack
from page.browser import dom
from page.locales import _
from page.play.saving import imported
from page.play.screen import Screen, Shell
from page.storage.reviewed import review_of
from page.storage.reviews import KeptReview
from page.storage.saves import HISTORY, Save
from page.ui.widgets import broken_link, link, page

ReplayOpener = Callable[[Shell, Save, Match[Any], KeptReview | None, int], Screen]


class OpeningRecord(Screen):
    def __init__(
        self, shell: Shell, open_replay: ReplayOpener, key: str, from_link: bool = False, side: str = ""
    ) -> None:
        """`side` is what follows the code in a link: the sender's seat, and whatever a messenger has added."""
        super().__init__(shell)
        self.open_replay, self.from_link, self.key = open_replay, from_link, key
        self.side = int(side.startswith("1"))
        self.stored: str | None = None
        self.history_read = True
        self.failed = False
        shell.spawn(self._open(), for_screen=True)

    async def _open(self) -> None:
        if not self.from_link:
            found = await self.shell.store.fetch(HISTORY, self.key)
            self.stored, self.history_read = found.texts.get(self.key), found.whole
        try:
            save, match = self._read()
        except BadRecord:
            self.failed = True
            self.shell.draw()
            return
        # A link must open even if the database does not answer.
        kept = None if self.from_link else await review_of(self.shell.store, save)
        self.shell.go(dom.address(), opener=partial(self.open_replay, self.shell, save, match, kept, self.side))

    def _read(self) -> tuple[Save, Match[Any]]:
        if self.from_link:
            save = imported(unpack(unquote(self.key)))
        elif self.stored is None and not self.history_read:
            raise BadRecord(_("This browser is not letting Fudaba read your history, decks and card sets."))
        elif self.stored is None:
            raise BadRecord(_("This match is not in this browser's history. To send one to someone, use Share."))
        else:
            save = Save.parse(self.stored)
        return save, load_match(save.record)

    def render(self) -> Markup:
        try:
            if self.failed:
                self._read()  # Again for each draw, to have the cause in the current language.
        except BadRecord as error:
            return page(_("Review"), broken_link(str(error)), link(".button", "history", _("History")))
        return page(_("Review"))
