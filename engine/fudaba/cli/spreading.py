"""Playing a contest's matches on this computer's cores, or on a Dask cluster. Either way they come back in order."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from joblib import Parallel, delayed
from rich.console import Console
from rich.progress import track

from fudaba.arena.contest import Contest, Outcome
from fudaba.cli.locales import _
from fudaba.core.errors import BadInput

_MOST_TASKS = 5000
_SECONDS_TO_CONNECT = 10


def play(contest: Contest, matches: int, jobs: int, scheduler: str | None) -> list[Outcome]:
    if scheduler is None:
        outcomes = Parallel(n_jobs=jobs, return_as="generator")(map(delayed(contest.play), range(matches)))
    else:
        outcomes = _on_cluster(contest, matches, scheduler)
    console = Console(stderr=True)
    quiet = not console.is_terminal
    return list(track(outcomes, _("Playing"), matches, console=console, transient=True, disable=quiet))


def _on_cluster(contest: Contest, matches: int, scheduler: str) -> Iterator[Outcome]:
    try:
        from distributed import Client
    except ImportError as error:
        raise BadInput(_("--dask needs Dask. Install Fudaba with its extra: pip install '.[dask]'")) from error
    try:
        client = Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(_("No Dask scheduler answers at {address}: {cause}", address=scheduler, cause=error)) from error
    with client:
        if not client.nthreads():
            Console(stderr=True).print(_("Waiting for a worker to join the scheduler…"))
        size = max(2, matches // _MOST_TASKS)
        batches = [range(start, min(matches, start + size)) for start in range(0, matches, size)]
        shared = client.submit(replace, contest, pure=False)  # So that a large set travels once, not with every task.
        futures = client.map(Contest.play_all, [shared] * len(batches), batches, pure=False)
        yield from chain.from_iterable(future.result() for future in futures)
