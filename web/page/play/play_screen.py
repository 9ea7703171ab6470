"""What every screen on which moves are made shares: a session, the other side's paced replies, and the menu."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.browser import dom
from page.browser.worker import WorkerFailed
from page.locales import _
from page.play.scene import Scene
from page.play.screen import Shell
from page.play.session import Replier, Session
from page.play.settings import UNDO_SECONDS
from page.play.table_screen import TableScreen
from page.ui.widgets import button, icon, icon_button, sheet

PASS_SECONDS = 1.9
"""Long enough to read why a turn passes."""


class PlayScreen(TableScreen):
    goes_on_unasked: ClassVar[bool] = False
    """Whether a finished draft is confirmed after a moment for undo. A puzzle's answer always waits for a tap."""

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell, game)
        self._thinking: asyncio.Task[None] | None = None
        self._passing: asyncio.Task[None] | None = None
        self._going_on: asyncio.Task[None] | None = None
        self._finished: object = None
        """Tells the draft that is being timed from any other."""
        self.failure: WorkerFailed | None = None
        """Why the other side cannot answer."""

    @property
    def session(self) -> Session:
        return self.table.session

    def pause(self) -> float:
        """The least time that a move of the other side takes."""
        return max(self.table.move_seconds * self.shell.settings.pace, self.settled_at - time.monotonic())

    def suggestion(self) -> Sequence[str] | None:
        """The draft that the player is being led towards, if any. The next control to use is pointed out."""
        return None

    def menu(self) -> tuple[str, Child]:
        """The menu's title, and the screen's own entries."""
        return _("Menu"), None

    def menu_button(self) -> Markup:
        return icon_button("menu", self.on_menu, _("Menu"), aria_keyshortcuts="M")

    def scene(self) -> Scene[Any]:
        scene = self.session.scene()
        return replace(scene, undo_seconds=self.undo_seconds()) if self.goes_on_unasked else scene

    def undo_seconds(self) -> float:
        return self.shell.settings.undo_seconds

    def record(self) -> str | None:
        return self.session.match.record()

    def shown(self) -> None:
        super().shown()
        scene = self.drawn
        dom.point_at(self._pointed(scene) if scene else None)
        other, idle = self.session.other if scene else None, self._thinking is None and self.failure is None
        if idle and isinstance(other, Replier) and other.has_move(self.session.match, self.session.seat):
            self._thinking = self.shell.spawn(self._await_reply(other), for_screen=True)
        if self._passing is None and self._forced_turn():
            self._passing = self.shell.spawn(self._pass_turn(), for_screen=True)
        self._time_draft(scene)

    def _time_draft(self, scene: Scene[Any] | None) -> None:
        finished = None
        if scene and scene.undo_seconds and self.table.is_finished(scene):
            finished = self.session.match, len(self.session.match.steps), scene.draft
        if finished != self._finished:
            if self._going_on:
                self._going_on.cancel()
            self._finished = finished
            self._going_on = self.shell.spawn(self._go_on(), for_screen=True) if finished else None

    async def _go_on(self) -> None:
        await asyncio.sleep(self.undo_seconds())
        while dom.has("dialog[open]"):  # On a shared device, an open sheet would turn to the next player's cards.
            await asyncio.sleep(UNDO_SECONDS)
        self._going_on, self.table.went_on_at = None, time.monotonic()
        self.perform(self.session.confirm)
        self.shell.draw()

    def _forced_turn(self) -> Sequence[str]:
        return self.table.forced_turn(self.drawn) if self.drawn and self.drawn.deciding else ()

    async def _pass_turn(self) -> None:
        position = self.session, len(self.session.match.steps)
        await asyncio.sleep(PASS_SECONDS * max(1, self.shell.settings.pace))
        self._passing = None
        if position == (self.session, len(self.session.match.steps)) and (moves := self._forced_turn()):
            self.perform(lambda: self.session.play(*moves))
        self.shell.draw()

    def reconnected(self) -> None:
        if self.failure:
            self.failure = None
            self.shell.draw()

    def stop_thinking(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._thinking = None

    async def _await_reply(self, other: Replier) -> None:
        try:
            move, _waited = await asyncio.gather(other.next_move(self.session.match), asyncio.sleep(self.pause()))
        except WorkerFailed as failure:
            self.failure = failure
        else:
            self.session.play(move)
        self._thinking = None
        self.table.remark = ""
        self.shell.draw()

    def needs_undo(self, scene: Scene[Any]) -> bool:
        """Whether the draft has strayed from the suggestion."""
        wanted = self.suggestion()
        if wanted is None or tuple(wanted[: len(scene.draft)]) == scene.draft:
            return False
        return not self.table.replaces_draft(scene, wanted)

    def _pointed(self, scene: Scene[Any]) -> str | None:
        if not scene.deciding or (wanted := self.suggestion()) is None:
            return None
        return "#do-undo" if self.needs_undo(scene) else self.table.control_for(scene, wanted)

    def on_menu(self) -> None:
        def menu() -> Markup:
            title, entries = self.menu()
            muted = self.shell.settings["sound"] == "off"
            common = [
                button(".common", self.on_rules, icon("book-open"), _("Rules")),
                button(
                    ".common",
                    self.shell.settings.on_mute,
                    icon("volume-x") if muted else icon("volume-2"),
                    _("Mute"),
                    aria_pressed=muted,
                ),
                button(".common", self.on_settings, icon("settings"), _("Settings")),
            ]
            return sheet(title, tag("nav.menu.in-match", common, entries))

        self.shell.open_sheet(menu)

    def on_settings(self) -> None:
        self.shell.open_sheet(lambda: sheet(_("Settings"), self.shell.settings.form(self.table.shortcuts())))
