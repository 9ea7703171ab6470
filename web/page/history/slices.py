"""Long work on the page's own thread, in slices short enough for a tap never to wait."""

import asyncio
from time import monotonic

_SLICE_SECONDS = 0.008


class Slices:
    def __init__(self) -> None:
        self._began = monotonic()

    @property
    def is_up(self) -> bool:
        return monotonic() - self._began > _SLICE_SECONDS

    async def give_way(self) -> None:
        """Call often. It lets the browser in whenever a slice is up."""
        if self.is_up:
            await asyncio.sleep(0)
            self._began = monotonic()
