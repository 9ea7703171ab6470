"""Makes a varied book out of many finds, rates its puzzles and gives the dailies their days."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from fudaba.puzzles.book import CYCLE, GRADE_LIMITS, Puzzle
from tools.puzzles.finding import Find, sameness

_WEEK = 7


def extended(kept: Sequence[Puzzle], finds: Iterable[Find], size: int) -> list[Puzzle]:
    """The book with new puzzles at its end. The dailies come last, so that the list offers the others first."""
    chosen = sorted(_varied(kept, finds, size - len(kept)), key=lambda find: (find.difficulty, find.puzzle.id))
    lowest, span = GRADE_LIMITS[0], GRADE_LIMITS[-1] - GRADE_LIMITS[0]
    new = [replace(find.puzzle, rating=lowest + span * place // len(chosen)) for place, find in enumerate(chosen)]
    if all(puzzle.day is None for puzzle in kept):
        new = _with_days(new)
    # Neighbours in the list should differ, so within a grade it follows the ids.
    return [*kept, *sorted(new, key=lambda puzzle: (puzzle.day is not None, puzzle.grade, puzzle.id))]


def _varied(kept: Sequence[Puzzle], finds: Iterable[Find], count: int) -> list[Find]:
    """Each is of the sort that the book has least of so far. No two share a match, an id or a gist."""
    sorts: dict[tuple[object, ...], list[Find]] = defaultdict(list)
    for find in finds:
        sorts[_qualities(find.puzzle)].append(find)
    taken: set[object] = {mark for puzzle in kept for mark in (puzzle.id, sameness(puzzle))}
    used, chosen = Counter[object](), list[Find]()
    while len(chosen) < count:
        if not sorts:
            raise SystemExit(f"Only {len(chosen)} of {count} puzzles were found: play more matches.")
        sort = min(sorts, key=lambda qualities: sum(used[each] for each in qualities))
        find = sorts[sort].pop()
        if not sorts[sort]:
            del sorts[sort]
        marks = {find.match, find.puzzle.id, sameness(find.puzzle)}
        if taken.isdisjoint(marks):
            taken |= marks
            used.update(sort)
            chosen.append(find)
    return chosen


def _qualities(puzzle: Puzzle) -> tuple[object, ...]:
    goal, cards = (puzzle.goal.kind, puzzle.goal.turns), puzzle.pairing.options.get("cards")
    return goal, puzzle.idea, (goal, puzzle.idea), (goal, puzzle.goal.count), (goal, puzzle.idea, cards)


def _with_days(by_rating: Sequence[Puzzle]) -> list[Puzzle]:
    """Mondays come from the easiest seventh, and Sundays from the hardest. Day 1 was a Monday."""
    puzzles, rng = list(by_rating), Random(0)
    for weekday in range(_WEEK):
        band = range(len(puzzles) * weekday // _WEEK, len(puzzles) * (weekday + 1) // _WEEK)
        for week, place in enumerate(rng.sample(band, CYCLE // _WEEK)):
            puzzles[place] = replace(puzzles[place], day=(_WEEK * week + weekday + 1) % CYCLE)
    return puzzles
