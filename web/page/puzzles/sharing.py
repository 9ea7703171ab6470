"""The sheet from which a daily's result is sent."""

from collections.abc import Awaitable

from markupsafe import Markup

from fudaba.core.markup import tag
from page.browser import dom, sharing
from page.play.screen import Shell
from page.puzzles.locales import _
from page.puzzles.result_text import result_lines
from page.ui.widgets import button, icon, sheet


class ShareSheet:
    def __init__(self, shell: Shell, game: str, day: int) -> None:
        self._shell, self._game, self._day = shell, game, day
        self._copied: bool | None = None

    def open(self) -> None:
        self._shell.open_sheet(self._render)

    def _text(self) -> str:
        link = dom.public_link(f"{self._game}/puzzles/daily")
        return "\n".join(filter(None, [*result_lines(self._shell.store, self._game, self._day), link]))

    def _render(self) -> Markup:
        notes = {None: "", True: _("Copied."), False: _("It could not be copied. Select the text and copy it.")}
        can_share = sharing.can_share()
        copy = button(".button", self.on_copy_result, icon("copy"), _("Copy"), when={"primary": not can_share})
        share = can_share and button(".button.primary", self.on_send_result, icon("share-2"), _("Share"))
        return sheet(
            _("Share your result"),
            tag("p.shared-result", self._text(), id="shared-result"),
            tag(".actions", copy, share),
            tag("small.note", notes[self._copied], role="status"),
        )

    def on_copy_result(self) -> None:
        self._shell.spawn(self._tell(sharing.copy(self._text())), for_screen=True)

    def on_send_result(self) -> None:
        self._shell.spawn(self._send(sharing.share(self._text())), for_screen=True)

    async def _tell(self, copied: Awaitable[bool]) -> None:
        self._copied = await copied
        self._shell.draw()

    async def _send(self, shared: Awaitable[sharing.Shared]) -> None:
        if await shared is sharing.Shared.FAILED:
            await self._tell(sharing.copy(self._text()))
