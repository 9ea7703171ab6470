"""Notes what the player does in a game's puzzles, on whichever screen they do it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from fudaba.core.chance import fresh_seed
from fudaba.core.glicko import Rating
from fudaba.puzzles.book import CYCLE, Puzzle, book, daily
from page.play.puzzle_standing import keep_puzzle_log, puzzle_log
from page.puzzles.picking import BELOW_THE_PLAYER, pick, streak_rating
from page.storage.kind import today
from page.storage.puzzles import Climb, Daily, Mark, PuzzleLog, Rated
from page.storage.store import Store

_NO_REPEAT_WITHIN = 200
"""Puzzles of one streak run."""


class Help(IntEnum):
    NONE = 0
    HINT = 1
    SOLUTION = 2


class PuzzleProgress:
    """Each change starts from what is stored, which another tab may have added to, and is one write."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game, self.puzzles = store, game, book(game)
        self.log = puzzle_log(store, game)
        self.day = today().toordinal()
        """It stays as it is, so that a daily which is finished after midnight counts for its own date."""

    def mark(self, puzzle: Puzzle) -> Mark:
        return Mark(self.log.marks.get(puzzle.id, Mark.NEW))

    def is_solved(self, puzzle: Puzzle) -> bool:
        return self.log.marks.get(puzzle.id) in (Mark.SOLVED, Mark.PERFECT)

    def number(self, puzzle: Puzzle) -> int:
        return next(number for number, each in enumerate(self.puzzles, 1) if each is puzzle)

    @property
    def rating(self) -> Rating:
        return Rating(*self.log.rating)

    @property
    def climb(self) -> Climb:
        return Climb(*self.log.climb)

    @property
    def daily(self) -> Puzzle:
        return daily(self._game, self.day)

    def is_daily(self, puzzle: Puzzle) -> bool:
        return puzzle.day == self.day % CYCLE

    def is_at_stake(self, puzzle: Puzzle) -> bool:
        """Whether a streak run stands or falls with this puzzle."""
        return not self.climb.over and puzzle.id in self.log.climbed[-1:]

    def next_listed(self, puzzle: Puzzle) -> Puzzle | None:
        """The next in the list that is not solved, going round to the first."""
        listed = sorted(self.puzzles, key=lambda each: each.grade)
        place = next(place for place, each in enumerate(listed) if each is puzzle)
        return next((each for each in listed[place + 1 :] + listed[:place] if not self.is_solved(each)), None)

    def next_rated(self) -> Puzzle:
        """It stays the same until it is tried. One that was tried before is unrated, so it is drawn by lot."""
        wanted, seen = self.rating.value - BELOW_THE_PLAYER, self.log.marks
        in_run = self.log.climbed[-1:]  # A hint on that one would end the run.
        puzzle = pick([each for each in self.puzzles if each.id not in in_run], wanted, seen, self.day, str(len(seen)))
        return self._pick_afresh(wanted, in_run) if puzzle.id in seen else puzzle

    def streak_puzzle(self) -> Puzzle:
        """That of the run under way, or else the first of a new run."""
        self._read()
        if puzzle := next(filter(self.is_at_stake, self.puzzles), None):
            return puzzle
        puzzle = self._pick_afresh(streak_rating(0))
        self._write(replace(self.log, climb=list(Climb(self.climb.number + 1, 0, over=0)), climbed=[puzzle.id]))
        return puzzle

    def miss(self, puzzle: Puzzle) -> None:
        self._read()
        self._write(self._stumbled(self._rated(puzzle, 0), puzzle, misses=1))

    def help(self, puzzle: Puzzle, given: Help) -> None:
        """After the hint a puzzle is unrated. Asking for the solution is giving up."""
        self._read()
        self._write(self._stumbled(self._rated(puzzle, 0) if given is Help.SOLUTION else self.log, puzzle, given=given))

    def solve(self, puzzle: Puzzle) -> bool:
        """Whether it was perfect, which only the very first try can be."""
        self._read()
        log, perfect = self._rated(puzzle, 1), self.mark(puzzle) is Mark.NEW
        if not self.is_solved(puzzle):
            log = replace(log, marks={**log.marks, puzzle.id: Mark.PERFECT if perfect else Mark.SOLVED})
        if self.is_daily(puzzle):
            log = self._with_daily(log, log.daily(self.day)._replace(solved=1)).visited(self.day)
        if self.is_at_stake(puzzle):
            climb = self.climb._replace(score=self.climb.score + 1)
            climbed = [*log.climbed, self._pick_afresh(streak_rating(climb.score), log.climbed).id]
            log = replace(log, climb=list(climb), climbed=climbed, best_climb=max(log.best_climb, climb.score))
        self._write(log)
        return perfect

    def _pick_afresh(self, rating: float, but: Sequence[str] = ()) -> Puzzle:
        recent = set(but[-_NO_REPEAT_WITHIN:])
        puzzles = [each for each in self.puzzles if each.id not in recent]
        return pick(puzzles, rating, self.log.marks, self.day, str(fresh_seed()))

    def _rated(self, puzzle: Puzzle, score: int) -> PuzzleLog:
        if self.mark(puzzle) is not Mark.NEW:
            return self.log
        result = Rated(max((row[0] + 1 for row in self.log.rated.values()), default=0), score, puzzle.rating)
        rated = {**self.log.rated, puzzle.id: list(result)}
        return replace(self.log, rated=rated, rating=list(result.applied_to(self.rating)))

    def _stumbled(self, log: PuzzleLog, puzzle: Puzzle, misses: int = 0, given: Help = Help.NONE) -> PuzzleLog:
        log = replace(log, marks={puzzle.id: Mark.TRIED, **log.marks})
        if self.is_daily(puzzle) and not (so_far := log.daily(self.day)).solved:
            log = self._with_daily(log, Daily(0, so_far.misses + misses, max(so_far.help, int(given))))
        return replace(log, climb=list(self.climb._replace(over=1))) if self.is_at_stake(puzzle) else log

    def _with_daily(self, log: PuzzleLog, result: Daily) -> PuzzleLog:
        return replace(log, dailies={**log.dailies, str(self.day): list(result)})

    def _read(self) -> None:
        self.log = puzzle_log(self._store, self._game)

    def _write(self, log: PuzzleLog) -> None:
        self.log = log
        keep_puzzle_log(self._store, self._game, log)
