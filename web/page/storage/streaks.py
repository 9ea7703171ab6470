"""Streaks of days, which neither travel nor a wrong clock can break. A day is the ordinal of a local date.

One date without a solve never ends a streak, because a traveller can skip one, and so can a clock that is a day out.
A longer gap is excused if the player came on as many days while the clock showed other dates.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice

TRAIL = 60
"""How many visits are remembered, and so for about how many days a clock may stay wrong."""


def excused_by(trail: Sequence[int], day: int) -> range:
    """The dates that are made up for by coming on this day. `trail` has the earlier visits' dates, as they came."""
    visits = trail[:-1] if trail and trail[-1] == day else trail
    for place, start in enumerate(visits):
        since = visits[place:]
        if start < day <= start + len(since) + 1 and [*since, day] != sorted({*since, day}):
            return range(start + 1, day)
    return range(0)


def streaks(solved: Iterable[int], excused: Collection[int], today: int) -> tuple[int, int]:
    """The numbers of days solved in the present streak and in the longest."""

    def joins(earlier: int, later: int) -> bool:
        missed = (day for day in range(earlier + 1, later) if day not in excused)
        return len(list(islice(missed, 2))) < 2

    runs: list[list[int]] = []
    for day in sorted(solved):
        if runs and (day == runs[-1][-1] + 1 or joins(runs[-1][-1], day)):
            runs[-1].append(day)
        else:
            runs.append([day])
    present = [run for run in runs if run[0] <= today + 1 and joins(run[-1], today)]
    return max(map(len, present), default=0), max(map(len, runs), default=0)
