"""Finds the position of an exercise in the history, and lets one line be played from it."""

from typing import Any, NamedTuple

from fudaba import IllegalMove, Match
from fudaba.core.chance import seeded
from fudaba.core.errors import BadInput
from fudaba.core.game import View
from fudaba.core.record import Record
from fudaba.games import game_named
from fudaba.opponents.review import Verdict, checked_line
from fudaba.opponents.tactics import Line
from page.play.exercises import verdict_of
from page.storage.exercises import EXERCISES, exercise_key
from page.storage.kind import today
from page.storage.reviewed import remove_exercises, review_of
from page.storage.saves import HISTORY, Save
from page.storage.store import Store


class Mistake(NamedTuple):
    key: str
    save: Save
    before: Line
    """The match's steps up to the decision."""
    played: Line
    verdict: Verdict


class Answer(Match[Any]):
    """The match at a mistake. It draws nothing, so it stops where the line that is played in it does."""

    def __init__(self, mistake: Mistake) -> None:
        game = game_named(mistake.save.game)
        super().__init__(game, game.as_read(Record.parse(mistake.save.record).setup), seeded(0))
        for step in mistake.before:
            self.follow(step)
        self._start = len(self.steps)
        self.question: View = self.view(self.to_move)

    @property
    def line(self) -> Line | None:
        """None until a whole line has been played."""
        try:
            return checked_line(self.question, self.steps[self._start :]) if len(self.steps) > self._start else None
        except IllegalMove:
            return None

    def _resolve_chance(self) -> None:
        pass


class HistoryUnreadable(Exception):
    pass


async def next_mistake(store: Store, game: str) -> Mistake | None:
    """The exercise that has waited longest. Any whose match or review is gone is dropped on the way."""
    exercises = store.growing(EXERCISES, game)[1]
    for key in exercises.due(today().toordinal()) if exercises else ():
        past = await store.fetch(HISTORY, key.partition("/")[0])
        if not past.whole:
            raise HistoryUnreadable
        for save in filter(None, map(HISTORY.read, past.texts.values())):
            if save.game == game and (mistake := await _mistake_in(store, save, key)):
                return mistake
        remove_exercises(store, key.__eq__)
    return None


async def _mistake_in(store: Store, save: Save, key: str) -> Mistake | None:
    review = await review_of(store, save)
    verdicts = review.verdicts if review else ()
    place = next((place for place, each in enumerate(verdicts) if exercise_key(save.id, each.check) == key), None)
    if place is None:
        return None
    steps, kept = tuple(Record.parse(save.record).moves), verdicts[place]
    try:  # A backup may hold anything.
        # Only draws lie between one decision and the next.
        match = Answer(Mistake(key, save, steps[: verdicts[place - 1].steps if place else 0], (), verdict_of(kept)))
        while match.drawing:
            match.follow(steps[len(match.steps)])
        view, start = match.view(kept.seat), len(match.steps)
        checked_line(view, kept.best)
        return Mistake(key, save, steps[:start], checked_line(view, steps[start : kept.steps]), verdict_of(kept))
    except (BadInput, IndexError):
        return None
