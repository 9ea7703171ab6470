"""What any screen may show of a game's puzzles. It loads no book, and is quick enough for start-up.

The addresses are `GAME/puzzles`, and under it `daily`, `rated`, `streak` and `mistakes`.
"""

from dataclasses import replace
from typing import NamedTuple

from fudaba.core.glicko import Rating
from page.storage.exercises import EXERCISES
from page.storage.kind import today
from page.storage.puzzles import PUZZLE_LOGS, PUZZLES, Mark, PuzzleLog
from page.storage.store import Store
from page.storage.streaks import excused_by, streaks


class PuzzleStanding(NamedTuple):
    daily_solved: bool
    streak: int
    """Of days."""
    best_streak: int
    rating: Rating | None
    """None before the first rated puzzle."""
    rated: int
    """How many puzzles the rating rests on."""
    solved: int
    perfect: int
    best_run: int
    """In streak mode."""
    exercises_due: int


def puzzle_log(store: Store, game: str) -> PuzzleLog:
    """With the first version's marks, which an old backup may bring at any time."""
    log = store.growing(PUZZLE_LOGS, game)[1] or PuzzleLog()
    old = {name.partition(":")[2]: mark for name, mark in store.items(PUZZLES).items() if name.startswith(f"{game}:")}
    return replace(log, marks=log.joined(PuzzleLog.migrated(old)).marks) if old else log


def keep_puzzle_log(store: Store, game: str, log: PuzzleLog) -> None:
    store.put(PUZZLE_LOGS, store.growing(PUZZLE_LOGS, game)[0], log)


def puzzle_standing(store: Store, game: str) -> PuzzleStanding:
    """For today. If the date is one that was solved and has come again, the visit is noted for the streak's sake."""
    log, day = puzzle_log(store, game), today().toordinal()
    if log.daily(day).solved and (visited := log.visited(day)) is not log:
        keep_puzzle_log(store, game, log := visited)
    days = [int(each) for each, (solved, _misses, _help) in log.dailies.items() if solved]
    streak, best_streak = streaks(days, {*log.excused, *excused_by(log.trail, day)}, day)
    marks, exercises = list(log.marks.values()), store.growing(EXERCISES, game)[1]
    return PuzzleStanding(
        daily_solved=bool(log.daily(day).solved),
        streak=streak,
        best_streak=best_streak,
        rating=Rating(*log.rating) if log.rated else None,
        rated=len(log.rated),
        solved=marks.count(Mark.SOLVED) + marks.count(Mark.PERFECT),
        perfect=marks.count(Mark.PERFECT),
        best_run=log.best_climb,
        exercises_due=len(exercises.due(day)) if exercises else 0,
    )
