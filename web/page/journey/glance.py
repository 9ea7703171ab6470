"""What the first screen says of a journey."""

from functools import lru_cache

from fudaba import BadRecord
from fudaba.core.markup import Child, tag
from fudaba.journey.links import code_of, run_of_the_day
from fudaba.journey.run import Run, journey_of
from page.journey.locales import _
from page.journey.look import Look
from page.journey.parts import progress
from page.play.journeys import collected, run_under_way
from page.storage.journeys import RUNS
from page.storage.kind import today
from page.storage.store import Store
from page.ui.widgets import icon


@lru_cache(maxsize=8)
def _replayed(text: str) -> Run | None:
    try:
        return Run.read(text)
    except BadRecord:
        return None


def _run_named(store: Store, name: str | None) -> Run | None:
    text = name and store.text(RUNS, name)
    return _replayed(text) if text else None


def under_way(store: Store, game: str) -> Child:
    run = _run_named(store, run_under_way(store, game))
    return progress(run) if run else None


def todays_run(store: Store, game: str) -> Child:
    if (run := _run_named(store, code_of(run_of_the_day(game, today())))) is None:
        return _("One try a day")
    words = _("Cleared") if run.phase == "cleared" else progress(run)
    return tag("span.done", icon("check") if run.phase == "cleared" else icon("flag"), words) if run.over else words


def honour(store: Store, look: Look) -> Child:
    """The prize for the highest rank that has been cleared."""
    cleared = min(collected(store, look.game).cleared, len(journey_of(look.game).ranks))
    if (words := look.honour(cleared)) is None:
        return None
    look.add_styles()
    return tag("span.honour", look.prize(cleared), tag("span", tag("small", words.kind), " ", tag("b", words.name)))
