"""What every screen on which moves are made shares: a session, the other side's paced replies, and the menu."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from page.app import App
from page.browser import dom
from page.locales import _
from page.markup import Child, tag
from page.scene import Scene
from page.screens.table_screen import TableScreen
from page.session import Session
from page.widgets import button, icon, icon_button, sheet


class PlayScreen(TableScreen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self._thinking: asyncio.Task[None] | None = None

    @property
    def session(self) -> Session:
        return self.table.session

    @abstractmethod
    async def reply(self) -> str | None:
        """The other side's next move, or None if there is none to be had."""

    def expects_reply(self) -> bool:
        return self.session.computer_to_move

    def pause(self) -> float:
        """The least time that a move of the other side takes."""
        return self.table.move_seconds * self.app.settings.pace

    def suggestion(self) -> Sequence[str] | None:
        """The draft that the player is being led towards, if any. The next control to use is pointed out."""
        return None

    def menu(self) -> tuple[str, Child]:
        """The menu's title, and the screen's own entries."""
        return _("Menu"), None

    def menu_button(self) -> Markup:
        return icon_button("menu", "menu", _("Menu"), aria_keyshortcuts="M")

    def scene(self) -> Scene[Any]:
        return self.session.scene()

    def record(self) -> str | None:
        return self.session.match.record()

    def shown(self) -> None:
        super().shown()
        scene = self.drawn
        dom.point_at(self._pointed(scene) if scene else None)
        if scene is not None and self._thinking is None and self.expects_reply():
            self._thinking = self.app.spawn(self._await_reply(), for_screen=True)

    def stop_thinking(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._thinking = None

    async def _await_reply(self) -> None:
        move, _waited = await asyncio.gather(self.reply(), asyncio.sleep(self.pause()))
        if move is not None:
            self.session.play(move)
        self._thinking = None
        self.table.remark = ""
        self.app.draw()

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

    def on_menu(self, argument: str) -> None:
        def menu() -> Markup:
            title, entries = self.menu()
            muted = self.app.settings["sound"] == "off"
            common = [
                button("", "rules", icon("book-open"), _("Rules")),
                button("", "mute", icon("volume-x") if muted else icon("volume-2"), _("Mute"), aria_pressed=muted),
                button("", "settings", icon("settings"), _("Settings")),
            ]
            return sheet(title, tag("nav.menu", common, entries))

        self.app.open_sheet(menu)
