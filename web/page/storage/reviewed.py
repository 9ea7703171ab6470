"""Keeps a review with its match: it is stored only while the history has the match, and goes when that does."""

from collections.abc import Callable

from page.storage.exercises import EXERCISES, Exercises, exercise_key
from page.storage.kind import AnItem, Kind
from page.storage.merging import original_name
from page.storage.reviews import REVIEWS, KeptReview
from page.storage.saves import HISTORY, Save
from page.storage.store import Store


async def review_of(store: Store, save: Save) -> KeptReview | None:
    """If the match has been continued since, the review covers only its start."""
    reviews = _copies(REVIEWS, (await store.fetch(REVIEWS, original_name(save.id))).texts, save.id).values()
    fitting = (review for review in reviews if review and review.is_of(save.record))
    return max(fitting, key=lambda review: len(review.verdicts), default=None)


async def keep_review(store: Store, save: Save, review: KeptReview) -> bool:
    """False for a match that only came by link, or that another tab has deleted meanwhile."""
    past = await store.fetch(HISTORY, original_name(save.id))
    kept = any(copy and review.is_of(copy.record) for copy in _copies(HISTORY, past.texts, save.id).values())
    if kept:
        store.add(REVIEWS, original_name(save.id), review.text())
    return kept


async def remove_reviews(store: Store, name: str) -> None:
    """Call once the match of this name is deleted. Another copy of it keeps its own review and exercises."""
    past = await store.fetch(HISTORY, original_name(name))
    if not past.whole:
        return
    left = [save for save in _copies(HISTORY, past.texts, name).values() if save]
    reviewed: set[str] = set()
    for key, review in _copies(REVIEWS, (await store.fetch(REVIEWS, original_name(name))).texts, name).items():
        if not (left and (review is None or any(review.is_of(save.record) for save in left))):
            store.remove(REVIEWS, key)
        elif review:
            reviewed |= {exercise_key(name, verdict.check) for verdict in review.verdicts}
    remove_exercises(store, lambda key: key.startswith(exercise_key(name)) and key not in reviewed)


def remove_exercises(store: Store, is_gone: Callable[[str], bool]) -> None:
    for name, exercises in store.items(EXERCISES).items():
        left = {key: row for key, row in exercises.schedule.items() if not is_gone(key)}
        if not left:
            store.remove(EXERCISES, name)
        elif left != exercises.schedule:
            store.put(EXERCISES, name, Exercises(left))


def _copies(kind: Kind[AnItem], texts: dict[str, str], name: str) -> dict[str, AnItem | None]:
    """A fetch also brings the items whose names merely begin the same."""
    return {each: kind.read(text) for each, text in texts.items() if original_name(each) == original_name(name)}
