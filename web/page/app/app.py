"""Holds the current screen, passes it the player's actions, and draws it. `Shell` says what each method does."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from markupsafe import Markup

from fudaba import set_language
from fudaba.core.markup import tag
from fudaba.games import GAMES
from page.app import warm_up
from page.app.fetching import Fetching
from page.app.games import address_of_code, page_of
from page.app.home import Home, resume_online_play
from page.app.midnight import Midnight
from page.app.routes import opener_for
from page.app.sheets import Sheets, copy_field
from page.browser import dom, files, motion, trail
from page.browser.keys import Keys
from page.browser.storage import IndexedDatabase, LocalStorage, watch_other_tabs
from page.browser.worker import Worker
from page.locales import _
from page.play.choices import Trying
from page.play.rating import standing
from page.play.screen import NoSuchAddress, Opener, Redirect, Screen
from page.play.settings import Settings, shortcut_list
from page.play.table import Sheet, Table
from page.storage.store import Store
from page.ui import actions
from page.ui.actions import Common, Tap
from page.ui.widgets import button, sheet

DATABASE_WAIT_SECONDS = 3


class App:
    def __init__(self) -> None:
        self.store = Store(LocalStorage(), IndexedDatabase(), self.spawn, self.storage_changed)
        self.settings, self.worker, self.trying = Settings(self.store), Worker(), Trying(self.store)
        self.keys = Keys(self.on_tap, self._list_shortcuts, lambda: self.settings["shortcuts"] == "on")
        self._region, self._notice, self._sheets = dom.Region("screen"), dom.Region("notice"), Sheets()
        self._tasks: set[asyncio.Task[None]] = set()
        self._screen_tasks: set[asyncio.Task[None]] = set()
        self._store_open = False
        self.screen: Screen = Home(self)
        watch_other_tabs(self.store.changed_elsewhere)
        self.midnight = Midnight(lambda: self.screen.day_changed())
        self.opening = self.spawn(self._open_store())
        """Until this is done, only the first screen can be shown."""

    async def warm_up(self) -> None:
        """Use the player's first idle moments to make their first tap quick."""
        fetched = asyncio.ensure_future(dom.complete_library())
        await warm_up.between_taps(warm_up.steps())
        await self.store.file_waiting()
        if await fetched:
            self.worker.start()
            resume_online_play(self)
            await warm_up.between_taps(warm_up.later_steps())
            await self._rehearse()
            await warm_up.between_taps(warm_up.data_steps())
            await self._renew_ratings()

    async def _rehearse(self) -> None:
        from page.app import rehearsal
        from page.play.table_screen import TableScreen

        await warm_up.between_taps(rehearsal.steps(lambda: isinstance(self.screen, TableScreen)))

    async def _renew_ratings(self) -> None:
        """Only if they may be behind the history, as on the first visit with matches from before there were any."""
        if not all(standing(self.store, game).whole for game in GAMES) and await self.store.count_filed():
            from page.app.profile import ledger_of

            await ledger_of(self).refresh()
            self.draw()

    def table(self, game: str) -> type[Table[Any]]:
        return page_of(game).table

    def destination(self, pasted: str) -> str | None:
        from page.app.links import address_in

        return address_in(pasted, partial(opener_for, self), address_of_code)

    def go(self, address: str, *, replace: bool = False, opener: Opener | None = None) -> None:
        dom.set_address(address, replace=replace or address == dom.address())
        self.reopen(opener)

    def reopen(self, opener: Opener | None = None) -> None:
        if dom.address() and not self._store_open:
            return
        for task in self._screen_tasks:
            task.cancel()
        set_language(dom.root_value("lang"))
        try:
            self._show(opener() if opener else self._screen_at(dom.address()))
        except Redirect as redirect:
            self.go(str(redirect), replace=True)
        except ImportError:
            if dom.library_is_complete:
                raise
            self._show(Fetching(self))

    def open_sheet(self, render: Sheet | None) -> None:
        self._sheets.render = render

    def draw(self) -> None:
        set_language(dom.root_value("lang"))
        html = self.screen.render()
        with motion.travelling(self.settings.tempo):
            self._region.show(html)
            self._notice.show(self._storage_notice())
        self._sheets.draw()
        if dom.uses_keyboard() and dom.has_lost_focus():  # As when a sheet closes, and what opened it has gone.
            self._region.focus("[data-focus]", "h1")
        dom.set_title(" · ".join(filter(None, [dom.text_of("#title"), _("Fudaba")])))
        self.keys.drawn()
        self.screen.shown()

    def act(self, action: Callable[[], None]) -> None:
        screen, self._sheets.term = self.screen, None
        screen.perform(action)
        if self.screen is screen:
            self.draw()

    def on_tap(self, name: str, argument: str = "") -> None:
        match name:
            case Common.CLOSE_SHEET:
                self.act(self._sheets.close)
            case Common.TERM:
                self.act(partial(self._sheets.explain, self.table(self.screen.game).terms, int(argument)))
            case Common.COPY:
                copy_field(self, argument)
            case _:
                self.act(actions.taps[Tap(name, argument)])

    def on_field(self, name: str, value: object) -> None:
        self.act(partial(actions.fields[name], value))

    def spawn(self, work: Coroutine[Any, Any, None], *, for_screen: bool = False) -> asyncio.Task[None]:
        tasks = self._screen_tasks if for_screen else self._tasks
        task = asyncio.ensure_future(work)
        tasks.add(task)
        task.add_done_callback(tasks.discard)
        task.add_done_callback(self.guarded(lambda done: done.cancelled() or done.result()))
        return task

    def guarded(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        def run(event: Any) -> None:
            try:
                handler(event)
            except Exception:
                dom.report(traceback.format_exc())
                self._sheets.render = self._apology
                self._sheets.draw()

        return run

    def storage_changed(self) -> None:
        self.screen.storage_changed()
        self._notice.show(self._storage_notice())

    async def _open_store(self) -> None:
        """Decks and sets are read first. A database that does not answer must not hold up the game for long."""
        await asyncio.wait([self.spawn(self._load_store())], timeout=DATABASE_WAIT_SECONDS)
        self._store_open = True
        self.guarded(self.reopen)(None)

    async def _load_store(self) -> None:
        await self.store.load()
        if self._store_open:
            self.storage_changed()

    def _screen_at(self, address: str) -> Screen:
        with suppress(NoSuchAddress):
            if opener := opener_for(self, address):
                return opener()
        from page.app.damaged import open_damaged

        return open_damaged(self, address)

    def _show(self, screen: Screen) -> None:
        came_home = isinstance(screen, Home) and not isinstance(self.screen, Home)
        self.screen = screen
        self._sheets.close()
        self._region.clear()
        motion.stop()
        dom.announce("")
        actions.forget()
        dom.set_root_value("data-game", screen.game)
        self.draw()
        self._region.focus("h1")
        if came_home:
            dom.focus("#home h1")
        trail.leave_duplicate()

    def _list_shortcuts(self) -> None:
        own = self.table(self.screen.game).shortcuts() if self.screen.game else {}
        self.act(partial(self.open_sheet, lambda: sheet(_("Keyboard shortcuts"), shortcut_list(own))))

    def _storage_notice(self) -> str:
        def on_reload_store() -> None:
            self.spawn(self._load_store())

        if self.store.cannot_save:
            return tag("p", _("Cannot save: this browser's storage is full or blocked."))
        if self._store_open and not self.store.loaded:
            problem = _("This browser is not letting Fudaba read your history, decks and card sets.")
            return tag("p", problem, " ", button(".retry", on_reload_store, _("Try again")))
        return ""

    def _apology(self) -> Markup:
        def on_rescue() -> None:
            files.download("fudaba-record.json", self.screen.record() or "")

        return sheet(
            _("Something went wrong"),
            tag("p", _("Sorry, that is a fault in Fudaba. Reload the page to get back to your last saved move.")),
            self.screen.record() and button(".button", on_rescue, _("Download the record")),
        )
