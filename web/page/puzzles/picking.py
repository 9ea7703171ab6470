"""Which puzzle comes next."""

from collections.abc import Collection, Sequence
from zlib import crc32

from fudaba.puzzles.book import CYCLE, GRADE_LIMITS, Puzzle

BELOW_THE_PLAYER = 100
"""A rated puzzle is this much easier than the player's rating, so that about two in three are solved."""
STREAK_STEP = 60
"""How much harder each puzzle of a streak run is than the last."""
SAVED_DAYS = 90
"""The dailies of so many days to come are never picked."""

# These count as so many points of rating away from what is wanted.
_SPREAD, _DAILY, _SEEN = 80, 200, 700


def pick(puzzles: Sequence[Puzzle], rating: float, seen: Collection[str], day: int, salt: str) -> Puzzle:
    """One near this rating, and new unless all the new ones are far from it. The salt decides among equals."""

    def distance(puzzle: Puzzle) -> float:
        spread = crc32(f"{salt}/{puzzle.id}".encode()) % _SPREAD
        return abs(puzzle.rating - rating) + spread + _DAILY * (puzzle.day is not None) + _SEEN * (puzzle.id in seen)

    return min((each for each in puzzles if each.day is None or (each.day - day) % CYCLE > SAVED_DAYS), key=distance)


def streak_rating(score: int) -> int:
    return min(GRADE_LIMITS[0] + STREAK_STEP * score, GRADE_LIMITS[-1])
