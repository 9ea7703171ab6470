"""Long simulations in the worker."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from typing import TypeVar

from page.browser.worker import Worker

Result = TypeVar("Result")

_BATCH_SECONDS = 0.4


async def in_batches(
    worker: Worker, play: Callable[[range], Sequence[Result]], numbers: range, multiple: int = 1
) -> AsyncIterator[Sequence[Result]]:
    """Each batch is short enough for a progress bar to move, and for the worker to be free soon after a stop."""
    size = 1
    while numbers:
        began, batch, numbers = time.monotonic(), numbers[: size * multiple], numbers[size * multiple :]
        results = await worker.call(play, batch)
        size = max(1, min(2 * size, int(size * _BATCH_SECONDS / (time.monotonic() - began + 0.001))))
        yield results
