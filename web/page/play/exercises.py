"""Turns the player's own mistakes, as stored reviews found them, into exercises."""

from fudaba.opponents.review import Verdict
from page.play.players import own_seat, players_in
from page.storage.exercises import EXERCISES, GAPS, GATHERED, Exercise, Exercises, exercise_key
from page.storage.kind import today
from page.storage.merging import original_name
from page.storage.reviewed import keep_review
from page.storage.reviews import REVIEWS, KeptReview, KeptVerdict
from page.storage.saves import HISTORY, IMPORTED, PRACTICE, Save
from page.storage.store import Store

MOST_FROM_A_MATCH = 3
MOST_KEPT = 100
"""For each game. Those that are learnt give way first, and then the oldest."""


def verdict_of(kept: KeptVerdict) -> Verdict:
    return Verdict(tuple(kept.best), kept.best_chance, kept.played_chance, kept.doubt, kept.luck)


async def keep_review_and_exercises(store: Store, save: Save, review: KeptReview) -> None:
    """The player has just seen the answers, so the exercises wait."""
    if await keep_review(store, save, review):
        _add(store, save, review, today().toordinal() + GAPS[0])


async def gather_exercises(store: Store) -> None:
    """From the reviews that were made before there were exercises, or came in a backup. It looks through them once."""
    if store.preference(GATHERED):
        return
    reviews = await store.fetch(REVIEWS)
    whole = reviews.whole
    for name, text in reviews.texts.items():
        past = await store.fetch(HISTORY, original_name(name))  # The wait also lets taps through.
        review, whole = REVIEWS.read(text), whole and past.whole
        for save in map(HISTORY.read, past.texts.values()):
            if save and review and original_name(save.id) == original_name(name) and review.is_of(save.record):
                _add(store, save, review, today().toordinal())
    if whole and reviews.texts:
        store.prefer(GATHERED, "yes")


def note_answer(store: Store, game: str, key: str, right: bool) -> Exercise | None:
    """Only the first answer to an exercise that is due counts. None if this was not one."""
    (name, exercises), day = store.growing(EXERCISES, game), today().toordinal()
    if exercises is None or key not in exercises.due(day):
        return None
    answered = Exercise(*exercises.schedule[key]).answered(day, right)
    store.put(EXERCISES, name, Exercises({**exercises.schedule, key: list(answered)}))
    return answered


def _add(store: Store, save: Save, review: KeptReview, due: int) -> None:
    name, exercises = store.growing(EXERCISES, save.game)
    known = exercises.schedule if exercises else {}
    keys = (exercise_key(save.id, verdict.check) for verdict in _worst_mistakes(save, review))
    if new := {key: list(Exercise(0, 0, due)) for key in keys if key not in known}:
        staying = sorted(known, key=lambda key: not Exercise(*known[key]).learnt)[len(new) - MOST_KEPT :]
        store.put(EXERCISES, name, Exercises({key: known[key] for key in staying} | new))


def _worst_mistakes(save: Save, review: KeptReview) -> list[KeptVerdict]:
    """Practice begins with another match's moves, and an imported match may be anyone's."""
    seat = None if save.kind in (PRACTICE, IMPORTED) else own_seat(players_in(save))
    own = [kept for kept in review.verdicts if kept.seat == seat and verdict_of(kept).is_mistake]
    return sorted(own, key=lambda kept: -verdict_of(kept).loss)[:MOST_FROM_A_MATCH]
