"""How far the player has got with one game's puzzles. Each has a key of its own, so that backups can be merged."""

import json
import time
from contextlib import suppress
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from fudaba.puzzles.book import Puzzle, book, daily
from page.saves import KeyValue

PREFIX = "puzzle:"
_MARKS = NEW, TRIED, SOLVED, PERFECT = "new", "tried", "solved", "perfect"
"""Perfect is at the first try, with no hint."""


class _Entry(NamedTuple):
    mark: str = NEW
    time: int = 0
    """When it got its first mark, in milliseconds since 1970."""
    day: int = 0
    """The ordinal of the local date on which it was last solved."""


class Progress:
    def __init__(self, shelf: KeyValue, game: str) -> None:
        self._shelf, self._game, self.puzzles = shelf, game, book(game)
        self._entries = {puzzle.id: self._read(puzzle) for puzzle in self.puzzles}

    def mark(self, puzzle: Puzzle) -> str:
        return self._entries[puzzle.id].mark

    def is_solved(self, puzzle: Puzzle) -> bool:
        return self.mark(puzzle) in (SOLVED, PERFECT)

    def number(self, puzzle: Puzzle) -> int:
        return list(self._entries).index(puzzle.id) + 1

    @property
    def solved(self) -> int:
        return sum(map(self.is_solved, self.puzzles))

    @property
    def streak(self) -> int:
        """How many of the latest puzzles were perfect."""
        latest = sorted(self._entries.values(), key=lambda entry: -entry.time)
        return len([*takewhile(lambda entry: entry.mark == PERFECT, latest)])

    @property
    def daily(self) -> Puzzle:
        return daily(self._game, _today())

    @property
    def daily_done(self) -> bool:
        return self._entries[self.daily.id].day == _today()

    def next_after(self, puzzle: Puzzle | None = None) -> Puzzle | None:
        """The next that is not solved, going round to the first."""
        place = self.number(puzzle) if puzzle else 0
        onward = self.puzzles[place:] + self.puzzles[: max(place - 1, 0)]
        return next((each for each in onward if not self.is_solved(each)), None)

    def stumble(self, puzzle: Puzzle) -> None:
        """Note a wrong move, or a call for help."""
        if self._read(puzzle).mark == NEW:
            self._write(puzzle, _Entry(TRIED, _now()))

    def solve(self, puzzle: Puzzle) -> None:
        entry = self._read(puzzle)  # Another tab may have marked it.
        mark = PERFECT if entry.mark in (NEW, PERFECT) else SOLVED
        self._write(puzzle, _Entry(mark, entry.time or _now(), _today()))

    def _key(self, puzzle: Puzzle) -> str:
        return f"{PREFIX}{self._game}:{puzzle.id}"

    def _read(self, puzzle: Puzzle) -> _Entry:
        return _parsed(self._shelf.get(self._key(puzzle)) or "")

    def _write(self, puzzle: Puzzle, entry: _Entry) -> None:
        self._entries[puzzle.id] = entry
        self._shelf.put(self._key(puzzle), json.dumps(entry._asdict()))


def is_further(text: str, than: str) -> bool:
    """Of two stored marks for one puzzle, which to keep."""
    return _MARKS.index(_parsed(text).mark) > _MARKS.index(_parsed(than).mark)


def _parsed(text: str) -> _Entry:
    with suppress(ValueError, TypeError, RecursionError):
        entry = _Entry(**json.loads(text))
        if entry.mark in (TRIED, SOLVED, PERFECT) and isinstance(entry.time, int):
            return entry
    return _Entry()


def _now() -> int:
    return time.time_ns() // 1_000_000


def _today() -> int:
    return date.today().toordinal()
