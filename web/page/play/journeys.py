"""What ordinary matches know of the journeys: the rivals met, and the next goal. A journey is loaded only if needed."""

from typing import TYPE_CHECKING

from fudaba.games import GAMES, game_named
from page.locales import _
from page.play.lesson_progress import lesson_progress
from page.storage.journeys import COLLECTIONS, RUNS, StoredCollection, StoredRun
from page.storage.merging import original_name
from page.storage.saves import HISTORY, JOURNEY, MATCHES, Save
from page.storage.store import Store

if TYPE_CHECKING:
    from fudaba.journey.data import Rival


def runs_of(store: Store, game: str) -> dict[str, StoredRun]:
    """By name, the latest first."""
    runs = [(name, run) for name, run in store.items(RUNS).items() if run.game == game]
    return dict(sorted(runs, key=lambda entry: -entry[1].time))


def run_under_way(store: Store, game: str) -> str | None:
    return next((name for name, run in runs_of(store, game).items() if run.under_way), None)


def has_played(store: Store, game: str) -> bool:
    return bool(lesson_progress(store, game) or has_begun_a_match(store, game) or collected(store, game).met)


def has_begun_a_match(store: Store, game: str) -> bool:
    return bool(store.text(MATCHES, game) or runs_of(store, game))


def after_lesson(game: str) -> str:
    """The preference that holds the address of a run which the player has put off, to learn the rules first."""
    return f"after-lesson:{game}"


def run_at_result(store: Store, save: Save) -> str | None:
    """The address of the run that is waiting at this match's result, if one is."""
    runs = runs_of(store, save.game) if save.kind == JOURNEY else {}
    return next((f"{save.game}/journey/{name}" for name, run in runs.items() if HISTORY.read(run.match) == save), None)


def collected(store: Store, game: str) -> StoredCollection:
    """A collection has a second name only if the first is taken by one that cannot be read."""
    copies = (copy for name, copy in store.items(COLLECTIONS).items() if original_name(name) == game)
    return next(copies, StoredCollection())


def rival_called(game: str, rival_id: str) -> "Rival | None":
    journey = game_named(game).journey() if game in GAMES else None
    return journey.rivals.get(rival_id) if journey else None


def rivals_met(store: Store, game: str) -> "dict[str, Rival]":
    met = collected(store, game).met
    journey = game_named(game).journey() if met else None
    return {name: rival for name, rival in journey.rivals.items() if name in met} if journey else {}


def next_goal(store: Store, game: str, first_goal: str) -> str:
    """In words. `first_goal` is the one for a player who has never cleared a run."""
    if run_under_way(store, game):
        return _("Next goal: finish your journey")
    cleared = collected(store, game).cleared
    if (journey := game_named(game).journey() if cleared else None) is None:
        return first_goal
    if cleared < len(journey.ranks):
        return _("Next goal: the journey at {rank}", rank=journey.ranks[cleared].name)
    return _("Next goal: the run of the day")
