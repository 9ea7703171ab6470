"""Lists of cards that would take too long to draw in the frame that answers a tap."""

import asyncio
from collections.abc import Sequence
from typing import TypeVar

from page.play.screen import Shell

Item = TypeVar("Item")

_PAST_THE_FRAME = 0.03


class Gradual:
    """The first draw has only the start of the list, and each later frame adds as much again."""

    def __init__(self, shell: Shell, step: int, in_sight: int = 0) -> None:
        """The first draw also reaches the place `in_sight`."""
        self._shell, self._step, self._count = shell, step, in_sight + step
        self._page: int | None = None
        self._is_growing = False

    def part_of(self, items: Sequence[Item], page: int = 0) -> Sequence[Item]:
        """It starts again when the page is turned."""
        if self._page not in (None, page):
            self._count = self._step
        self._page = page
        if self._count < len(items) and not self._is_growing:
            self._is_growing = True
            self._shell.spawn(self._grow(), for_screen=True)
        return items[: self._count]

    async def _grow(self) -> None:
        await asyncio.sleep(_PAST_THE_FRAME)
        self._count, self._is_growing = self._count + self._step, False
        self._shell.draw()
