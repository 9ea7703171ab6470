"""What the profile and the list of matches share: the ledger, the choice of game, and the backups."""

import asyncio
import pkgutil
from abc import abstractmethod
from time import monotonic

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.games import GAMES, game_named
from page.browser import dom
from page.history.backups import Backups
from page.history.career import Career
from page.history.entry import Entry
from page.history.ledger import Ledger
from page.history.locales import _
from page.history.rows import Rows
from page.play.screen import Screen, Shell
from page.storage.merging import original_name
from page.storage.slots import Slot
from page.ui.actions import tap
from page.ui.widgets import button

_PROGRESS_SECONDS, _SLOW_SECONDS = 0.5, 2.5


class HistoryScreen(Screen):
    place = ""
    """What follows the game in its address."""

    def __init__(self, shell: Shell, ledger: Ledger, game: str = "") -> None:
        """With no game, it shows the one that was played last."""
        super().__init__(shell)
        dom.add_styles("page-history", lambda: (pkgutil.get_data("page.history", "sheets/history.css") or b"").decode())
        self.ledger, self.chosen = ledger, game
        self.ready = False
        self._is_chosen = bool(game)
        """False while there is no match to go by, so that an import can still decide."""
        self._unlisted: set[str] = set()
        """The unfinished matches that are being played, and any that has just been deleted."""
        self._progress, self._progress_drawn = (0, 0), monotonic()
        self._loading: asyncio.Task[None] | None = None
        self._is_stale = self._is_replaying = self._is_slow = False
        self.backups, self.rows = Backups(shell, ledger, self.load), Rows(shell, ledger, self._gone)
        self.storage_changed()
        shell.spawn(self._offer_backups_meanwhile(), for_screen=True)

    @property
    def career(self) -> Career:
        return self.ledger.careers[self.chosen]

    @abstractmethod
    def body(self) -> Child:
        """Once the ledger is ready."""

    def listed(self) -> list[Entry]:
        """The chosen game's, newest first, and then the saves that cannot be read."""
        entries = self.career.entries[::-1] + self.ledger.careers[""].entries
        return [entry for entry in entries if entry.name not in self._unlisted] if self._unlisted else entries

    def deck_names(self) -> dict[str, str]:
        return self.ledger.feats_of(self.chosen).deck_names(self.shell.store)

    def content(self) -> Child:
        if not self.ready:
            return [self._progress_bar(), self._is_slow and self.backups.render()]
        return [self._tabs(), not self.ledger.whole and self._unavailable(), self._progress_bar(), self.body()]

    def storage_changed(self) -> None:
        """Changes that come during a load are all answered by one more."""
        self._is_stale = True
        if self._loading is None or self._loading.done():
            self._loading = self.shell.spawn(self._load_while_stale(), for_screen=True)

    def _gone(self, name: str) -> None:
        """Its row goes at once, though adding up a long history again takes a moment."""
        self._unlisted.add(name)
        self.storage_changed()

    async def _offer_backups_meanwhile(self) -> None:
        """A database that does not answer must not keep the player from saving the rest."""
        await asyncio.sleep(_SLOW_SECONDS)
        if not self.ready:
            self._is_slow = True
            self.shell.draw()

    async def _load_while_stale(self) -> None:
        while self._is_stale:
            self._is_stale = False
            await self.load()

    async def load(self) -> None:
        # Leaving the screen must not stop the ratings from being renewed.
        await asyncio.shield(self.shell.spawn(self.ledger.refresh(self._on_progress)))
        await self._find_those_at_the_table()
        if not self._is_chosen:
            self.chosen = max(GAMES, key=self._last_played)
            self._is_chosen = self._last_played(self.chosen) >= 0
        self.ready = True
        if not self._is_replaying:
            self._is_replaying, self._progress = True, (0, 0)
            self.shell.spawn(self._find_figures(), for_screen=True)
        self.shell.draw()

    def _last_played(self, game: str) -> int:
        newest_first = reversed(self.ledger.careers[game].entries)
        return next((entry.time for entry in newest_first if entry.name not in self._unlisted), -1)

    async def _find_figures(self) -> None:
        before = self.ledger.careers
        while await self.ledger.find_figures(self._on_progress):
            pass  # An import may have brought more meanwhile.
        self._is_replaying, self._progress = False, (0, 0)
        if self.ledger.careers is not before:
            self.shell.draw()

    async def _find_those_at_the_table(self) -> None:
        found = set()
        for slot in Slot.all(self.shell.store):
            if slot.save and slot.in_progress and slot.game in GAMES:
                original = original_name(slot.save.id)
                for entry in self.ledger.careers[slot.game].entries:
                    is_a_copy = entry.result is None and original_name(entry.name) == original
                    if is_a_copy and (save := await self.ledger.save_named(entry.name)) and slot.is_playing(save):
                        found.add(entry.name)
        self._unlisted = found

    def _on_progress(self, done: int, total: int) -> None:
        if monotonic() - self._progress_drawn > _PROGRESS_SECONDS:
            self._progress, self._progress_drawn = (done, total), monotonic()
            self.shell.draw()

    def _progress_bar(self) -> Child:
        done, total = self._progress
        bar = tag("progress", value=done, max=total)
        return done < total and tag("label.going-through", _("Going through your past matches…"), bar, id="progress-of")

    def _tabs(self) -> Markup:
        tabs = (
            button("", tap(self.on_game, game), game_named(game).title(), aria_pressed=game == self.chosen)
            for game in GAMES
        )
        return tag(".segments.games", tabs, role="group", aria_label=_("Game"), id="games")

    def _unavailable(self) -> Markup:
        return tag(
            ".notice-card",
            tag("h2", _("Your history cannot be read just now.")),
            tag("p", _("The browser is not answering, or blocks storage. Closing and reopening it may help.")),
            button(".button", self.storage_changed, _("Try again")),
            role="alert",
        )

    def on_game(self, game: str) -> None:
        self.chosen, self._is_chosen = game, True
        dom.set_address(f"history/{game}{self.place}", replace=True)
