"""Doing numbered pieces of work on this computer's cores, or on a Dask cluster. Either way they come back in order."""

import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from typing import Generic, TypeVar

from joblib import Parallel, delayed
from rich.console import Console
from rich.progress import track

from fudaba.cli.locales import _
from fudaba.cli.streams import terminal
from fudaba.core.errors import BadInput

Result = TypeVar("Result")

_MOST_TASKS = 5000
_SECONDS_TO_CONNECT = 10


@dataclass(frozen=True)
class Done(Generic[Result]):
    results: list[Result]
    failure: str | None
    """Why the other pieces were not done."""


class _WorkersLost(Exception):
    """No more results will come back."""


def spread(
    work: Callable[[int], Result], numbers: range, label: str, jobs: int, scheduler: str | None = None
) -> Done[Result]:
    """Call `work`, which must be picklable, with each number. `label` stands beside the progress bar."""
    coming = _on_cores(work, numbers, jobs) if scheduler is None else _on_cluster(work, numbers, scheduler)
    if screen := terminal():
        coming = iter(track(coming, label, len(numbers), console=Console(file=screen), transient=True))
    results, failure = {}, None
    try:
        for number, result in coming:
            results[number] = result
    except _WorkersLost as error:
        failure = str(error)
    return Done([results[number] for number in sorted(results)], failure)


def _on_cores(work: Callable[[int], Result], numbers: range, jobs: int) -> Iterator[tuple[int, Result]]:
    try:
        parallel = Parallel(n_jobs=min(jobs, max(1, len(numbers))), return_as="generator")
        yield from zip(numbers, parallel(map(delayed(work), numbers)), strict=True)
    except BrokenExecutor as error:
        raise _WorkersLost(_("A worker process was killed, perhaps for lack of memory.")) from error


def _do_batch(work: Callable[[int], Result], numbers: range) -> list[tuple[int, Result]]:
    return [(number, work(number)) for number in numbers]


@contextmanager
def _unlogged() -> Iterator[None]:
    """Dask would log a traceback for each failure that is reported here in a line."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _on_cluster(work: Callable[[int], Result], numbers: range, scheduler: str) -> Iterator[tuple[int, Result]]:
    try:
        from distributed import Client, as_completed
    except ImportError as error:
        raise BadInput(_("--dask needs Dask. Install Fudaba with its extra: pip install '.[dask]'")) from error
    try:
        client = Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(_("No Dask scheduler answers at {address}: {cause}", address=scheduler, cause=error)) from error
    size = max(1, len(numbers) // _MOST_TASKS)
    batches = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    try:
        with _unlogged(), client:
            if not client.nthreads():
                print(_("Waiting for a worker to join the scheduler…"), file=sys.stderr)
            shared = client.submit(copy, work, pure=False)  # A large set travels once, not with every task.
            futures = client.map(_do_batch, [shared] * len(batches), batches, pure=False)
            for future in as_completed(futures, loop=client.loop):
                yield from future.result()
    except Exception as error:  # Dask's own errors have no common base, and it passes on those of its workers.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise _WorkersLost(
            _("The Dask cluster at {address} failed: {cause}", address=scheduler, cause=cause)
        ) from error
