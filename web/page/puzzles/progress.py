"""How far the player has got with one game's puzzles."""

from datetime import date
from itertools import takewhile

from fudaba.puzzles.book import Puzzle, book, daily
from page.storage.kind import now
from page.storage.puzzles import PUZZLES, Mark, PuzzleMark
from page.storage.store import Store


class PuzzleProgress:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game, self.puzzles = store, game, book(game)
        self._entries = {puzzle.id: self._read(puzzle) for puzzle in self.puzzles}

    def mark(self, puzzle: Puzzle) -> Mark:
        return self._entries[puzzle.id].mark

    def is_solved(self, puzzle: Puzzle) -> bool:
        return self.mark(puzzle) in (Mark.SOLVED, Mark.PERFECT)

    def number(self, puzzle: Puzzle) -> int:
        return list(self._entries).index(puzzle.id) + 1

    @property
    def solved(self) -> int:
        return sum(map(self.is_solved, self.puzzles))

    @property
    def streak(self) -> int:
        """How many of the latest puzzles were perfect."""
        latest = sorted(self._entries.values(), key=lambda entry: -entry.time)
        return len([*takewhile(lambda entry: entry.mark == Mark.PERFECT, latest)])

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
        if self._read(puzzle).mark == Mark.NEW:
            self._write(puzzle, PuzzleMark(Mark.TRIED, now()))

    def solve(self, puzzle: Puzzle) -> None:
        entry = self._read(puzzle)  # Another tab may have marked it.
        mark = Mark.PERFECT if entry.mark in (Mark.NEW, Mark.PERFECT) else Mark.SOLVED
        self._write(puzzle, PuzzleMark(mark, entry.time or now(), _today()))

    def _read(self, puzzle: Puzzle) -> PuzzleMark:
        return self._store.get(PUZZLES, f"{self._game}:{puzzle.id}") or PuzzleMark()

    def _write(self, puzzle: Puzzle, entry: PuzzleMark) -> None:
        self._entries[puzzle.id] = entry
        self._store.put(PUZZLES, f"{self._game}:{puzzle.id}", entry)


def _today() -> int:
    return date.today().toordinal()
