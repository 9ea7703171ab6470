"""Playing a contest's matches on this computer's cores, or on a Dask cluster. Either way they come back in order."""

import logging
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from joblib import Parallel, delayed
from rich.console import Console
from rich.progress import track

from fudaba.arena.contest import Contest, Outcome
from fudaba.cli.locales import _
from fudaba.cli.streams import terminal
from fudaba.core.errors import BadInput

_MOST_TASKS = 5000
_SECONDS_TO_CONNECT = 10


class Played(NamedTuple):
    outcomes: list[Outcome]
    failure: str | None
    """Why the other matches were not played."""


class _WorkersLost(Exception):
    """No more matches will come back."""


def play(contest: Contest, matches: int, jobs: int, scheduler: str | None) -> Played:
    coming = _on_cores(contest, matches, jobs) if scheduler is None else _on_cluster(contest, matches, scheduler)
    if screen := terminal():
        coming = iter(track(coming, _("Playing"), matches, console=Console(file=screen), transient=True))
    outcomes, failure = [], None
    try:
        for outcome in coming:
            outcomes.append(outcome)
    except _WorkersLost as error:
        failure = str(error)
    return Played(sorted(outcomes, key=lambda outcome: (outcome.deal, outcome.seat)), failure)


def _on_cores(contest: Contest, matches: int, jobs: int) -> Iterator[Outcome]:
    try:
        yield from Parallel(n_jobs=min(jobs, matches), return_as="generator")(
            map(delayed(contest.play), range(matches))
        )
    except BrokenExecutor as error:
        raise _WorkersLost(_("A worker process was ended, perhaps for lack of memory.")) from error


@contextmanager
def _unlogged() -> Iterator[None]:
    """Dask would log a traceback for each failure that is reported here in a line."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _on_cluster(contest: Contest, matches: int, scheduler: str) -> Iterator[Outcome]:
    try:
        from distributed import Client, as_completed
    except ImportError as error:
        raise BadInput(_("--dask needs Dask. Install Fudaba with its extra: pip install '.[dask]'")) from error
    try:
        client = Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(_("No Dask scheduler answers at {address}: {cause}", address=scheduler, cause=error)) from error
    size = 2 * max(1, matches // (2 * _MOST_TASKS))  # Even, so that a deal is never played from one seat only.
    batches = [range(start, min(matches, start + size)) for start in range(0, matches, size)]
    try:
        with _unlogged(), client:
            if not client.nthreads():
                print(_("Waiting for a worker to join the scheduler…"), file=sys.stderr)
            shared = client.submit(replace, contest, pure=False)  # A large set travels once, not with every task.
            futures = client.map(Contest.play_all, [shared] * len(batches), batches, pure=False)
            for future in as_completed(futures, loop=client.loop):
                yield from future.result()
    except Exception as error:  # Dask's own errors have no common base, and it passes on those of its workers.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise _WorkersLost(
            _("The Dask cluster at {address} failed: {cause}", address=scheduler, cause=cause)
        ) from error
