"""Holds the current screen, passes it the player's actions, and draws it."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from markupsafe import Markup

from fudaba import set_language
from page import warm_up
from page.browser import dom, files, motion
from page.browser.sound import Speaker
from page.browser.storage import Archive, Shelf
from page.browser.thinker import Thinker
from page.glossary import meaning
from page.history import History
from page.locales import _
from page.markup import tag
from page.routes import open_screen
from page.screen import Redirect, Screen
from page.screens.fetching import Fetching
from page.screens.home import Home
from page.settings import Settings, shortcut_list
from page.table import table_for
from page.widgets import button, sheet


class App:
    def __init__(self) -> None:
        self.shelf = Shelf()
        self.history = History(self.shelf, Archive())
        self.settings = Settings(self.shelf)
        self.thinker = Thinker()
        self._library_complete = False
        self._speaker = Speaker()
        self._term: int | None = None
        self.screen: Screen = Home(self)
        self._sheet: Callable[[], Markup] | None = None
        self._regions = {name: dom.Region(name) for name in ("screen", "sheet", "notice")}
        self._tasks: set[asyncio.Task[None]] = set()
        self._screen_tasks: set[asyncio.Task[None]] = set()

    async def warm_up(self) -> None:
        """Use the player's first idle moments to make their first tap quick."""
        fetched = asyncio.ensure_future(self.complete_library())
        await warm_up.between_taps(warm_up.steps())
        await self.history.file_away()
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
        for task in self._screen_tasks:
            task.cancel()
        self._follow_language()
        try:
            screen = screen or open_screen(self, dom.address())
        except Redirect as redirect:
            self.go(str(redirect), replace=True)
        except ModuleNotFoundError:
            if self._library_complete:
                raise
            self.show(Fetching(self))
        else:
            self.show(screen)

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

    def keep_in_history(self, save: str) -> None:
        self.history.add(save)
        self.spawn(self.history.file_away())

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
        self.spawn(self._copy(field))

    async def _copy(self, field: Any) -> None:
        copied = await files.copy(field.value)
        dom.by_id(f"{field.id}-status").textContent = _("Copied.") if copied else _("Copy the selected text by hand.")

    def on_rescue(self, argument: str) -> None:
        files.download("fudaba-record.json", self.screen.record() or "")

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
        return tag("p", _("Cannot save: this browser's storage is full or blocked.")) if self.shelf.failing else ""

    def _apology(self) -> Markup:
        return sheet(
            _("Something went wrong"),
            tag("p", _("Sorry: that is a fault in Fudaba. Reloading the page brings back your last saved move.")),
            self.screen.record() and button(".button", "rescue", _("Download the record")),
        )
