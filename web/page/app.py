"""Holds the current screen, passes it the player's actions, and draws it."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from markupsafe import Markup

from fudaba import set_language
from page import warm_up
from page.browser import dom, files, motion, sharing
from page.browser.keys import Keys
from page.browser.sound import Speaker
from page.browser.storage import IndexedDatabase, LocalStorage, watch_other_tabs
from page.browser.thinker import Thinker
from page.choices import Choices
from page.glossary import meaning
from page.locales import _
from page.markup import tag
from page.routes import open_screen
from page.screen import Redirect, Screen
from page.screens.fetching import Fetching
from page.screens.home import Home
from page.settings import Settings, shortcut_list
from page.storage.store import Store
from page.table import table_for
from page.widgets import button, sheet

DATABASE_WAIT_SECONDS = 3


class App:
    def __init__(self) -> None:
        self.store = Store(LocalStorage(), IndexedDatabase(), self.spawn, self._storage_changed)
        self.settings = Settings(self.store)
        self.trying: dict[str, Choices] = {}
        """By game, what has been picked for a match that has not started. The first screen forgets it."""
        self._store_open = False
        self.thinker = Thinker()
        self.keys = Keys(self.act, lambda: self.settings["shortcuts"] == "on")
        self._library_complete = False
        self._speaker = Speaker()
        self._term: int | None = None
        self.screen: Screen = Home(self)
        self._sheet: Callable[[], Markup] | None = None
        self._regions = {name: dom.Region(name) for name in ("screen", "sheet", "notice")}
        self._tasks: set[asyncio.Task[None]] = set()
        self._screen_tasks: set[asyncio.Task[None]] = set()
        watch_other_tabs(self.store.changed_elsewhere)
        self.opening = self.spawn(self._open_store())
        """Until this is done, only the first screen can be shown."""

    async def _open_store(self) -> None:
        """Decks and sets are read first. A database that does not answer must not hold up the game for long."""
        await asyncio.wait([self.spawn(self._load_store())], timeout=DATABASE_WAIT_SECONDS)
        self._store_open = True
        self.guarded(lambda event: self.open_address())(None)

    async def _load_store(self) -> None:
        await self.store.load()
        if self._store_open:
            self._storage_changed()

    def choices(self, game: str, last_used: str = "") -> Choices:
        """Those being tried for the game's next match. They begin as the ones remembered under `last_used`."""
        return self.trying.setdefault(game, Choices.last(self.store, last_used, game))

    async def warm_up(self) -> None:
        """Use the player's first idle moments to make their first tap quick."""
        fetched = asyncio.ensure_future(self.complete_library())
        await warm_up.between_taps(warm_up.steps())
        await self.store.file_waiting()
        if await fetched:
            self.thinker.start()
            await warm_up.between_taps(warm_up.later_steps())

    async def complete_library(self) -> bool:
        """A first visit starts with only what a match needs."""
        self._library_complete = await dom.complete_library()
        return self._library_complete

    def go(self, address: str, *, replace: bool = False, screen: Screen | None = None) -> None:
        """`screen` stands in for the one that the address names."""
        dom.set_address(address, replace=replace or address == dom.address())
        self.open_address(screen)

    def open_address(self, screen: Screen | None = None) -> None:
        if dom.address() and not self._store_open:
            return
        for task in self._screen_tasks:
            task.cancel()
        self._follow_language()
        try:
            self.show(screen or open_screen(self, dom.address()))
        except Redirect as redirect:
            self.go(str(redirect), replace=True)
        except ModuleNotFoundError:
            if self._library_complete:
                raise
            self.show(Fetching(self))

    def show(self, screen: Screen) -> None:
        self.screen, self._sheet = screen, None
        self._regions["screen"].clear()
        dom.root().setAttribute("data-game", screen.game)
        self.draw()
        self._regions["screen"].focus("h1")

    def draw(self) -> None:
        self._follow_language()
        html = self.screen.render()
        with motion.travelling(self.settings.tempo):
            self._regions["screen"].show(html)
            self._regions["notice"].show(self._notice())
        self._draw_sheet()
        heading = dom.find("#title")
        dom.set_title(f"{heading.textContent} · {_('Fudaba')}" if heading else _("Fudaba"))
        self.keys.drawn()
        self.screen.shown()

    def open_sheet(self, render: Callable[[], Markup] | None) -> None:
        self._sheet = render

    def act(self, name: str, *arguments: Any) -> None:
        screen = self.screen
        for handler in (*screen.handlers(), self, self.settings):
            if method := getattr(handler, f"on_{name}", None):
                self._term = None
                screen.perform(partial(method, *arguments))
                if self.screen is screen:
                    self.draw()
                return
        raise LookupError(f"nothing handles {name!r}")

    def spawn(self, work: Coroutine[Any, Any, None], *, for_screen: bool = False) -> asyncio.Task[None]:
        """Run something in the background; `for_screen`, only until the player leaves this screen."""
        tasks = self._screen_tasks if for_screen else self._tasks
        task = asyncio.ensure_future(work)
        tasks.add(task)
        task.add_done_callback(tasks.discard)
        task.add_done_callback(self.guarded(lambda done: done.cancelled() or done.result()))
        return task

    def sound(self, name: str) -> None:
        if self.settings["sound"] == "on":
            asyncio.get_event_loop().call_later(0.03, self._speaker.play, name)  # After the tap is painted.

    def guarded(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        def run(event: Any) -> None:
            try:
                handler(event)
            except Exception:
                dom.report(traceback.format_exc())
                self._sheet = self._apology
                self._draw_sheet()

        return run

    def on_input(self, event: Any) -> None:
        field = event.target
        if action := field.getAttribute("data-input"):
            named = [field.name] if field.name != action else []
            self.act(action, field if field.type == "file" else field.value, *named)

    def on_sheet_closed(self, event: Any) -> None:
        if not event.target.open:
            self._sheet = self._term = None

    def on_close_sheet(self, argument: str) -> None:
        self._sheet = None

    def on_settings(self, argument: str) -> None:
        self._sheet = lambda: sheet(_("Settings"), self.settings.form())

    def on_shortcuts(self, argument: str) -> None:
        self._sheet = lambda: sheet(_("Keyboard shortcuts"), shortcut_list())

    def on_term(self, place: str) -> None:
        """In a sheet of its own, or at the foot of the one that is open."""
        if self._sheet is None:
            self._sheet = lambda: sheet(*self._meaning(int(place)))
        else:
            self._term = int(place)

    def _meaning(self, place: int) -> tuple[str, Markup]:
        return meaning(table_for(self.screen.game).terms, place)

    def on_copy(self, field_id: str) -> None:
        field = dom.by_id(field_id)
        field.select()
        self.spawn(self._tell_if_copied(field, sharing.copy(field.value)))

    async def _tell_if_copied(self, field: Any, copying: Awaitable[bool]) -> None:
        copied = await copying
        dom.by_id(f"{field.id}-status").textContent = _("Copied.") if copied else _("Copy the selected text by hand.")

    def on_rescue(self, argument: str) -> None:
        files.download("fudaba-record.json", self.screen.record() or "")

    def on_reload_store(self, argument: str) -> None:
        self.spawn(self._load_store())

    def _storage_changed(self) -> None:
        self.screen.storage_changed()
        self._regions["notice"].show(self._notice())

    def _follow_language(self) -> None:
        set_language(dom.root().getAttribute("lang") or "en")

    def _draw_sheet(self) -> None:
        region = self._regions["sheet"]
        if self._sheet is not None:
            term, text = ("", None) if self._term is None else self._meaning(self._term)
            region.show(self._sheet() + tag(".meaning", term and tag("b", term), text, role="status"))
            if not region.element.open:
                region.element.showModal()
        elif region.element.hasChildNodes():
            region.element.close()
            region.clear()

    def _notice(self) -> str:
        if self.store.cannot_save:
            return tag("p", _("Cannot save: this browser's storage is full or blocked."))
        if self._store_open and not self.store.loaded:
            problem = _("This browser is not letting Fudaba read your history, decks and card sets.")
            return tag("p", problem, " ", button(".retry", "reload_store", _("Try again")))
        return ""

    def _apology(self) -> Markup:
        return sheet(
            _("Something went wrong"),
            tag("p", _("Sorry: that is a fault in Fudaba. Reloading the page brings back your last saved move.")),
            self.screen.record() and button(".button", "rescue", _("Download the record")),
        )
