"""A person's rating on the computer's scale, and the strength that gives them an even match."""

from collections.abc import Sequence
from itertools import pairwise

from fudaba.core.glicko import Rating
from fudaba.opponents.dial import EXPERT

NEWCOMER = Rating(1000, deviation=500)
"""Every stored rating is worked out from this, so changing it would change them all."""

_COMPUTER_DEVIATION = 50
"""About how well the scale has been measured."""
_LEAD = 2
"""Tuned with `python -m benchmarks.even_match`."""


def after_match(player: Rating, computer: int, score: float, *, hinted: bool = False) -> Rating | None:
    """None if the match does not count: hints never raise a rating, and never spare one a fall."""
    after = player.after(Rating(computer, _COMPUTER_DEVIATION), score)
    return None if hinted and after.value >= player.value else after


def even_strength(ratings: Sequence[int], player: Rating) -> float:
    """`ratings` is the game's scale. A young rating lags between its start and the truth, so this aims beyond it."""
    youth = (player.deviation / NEWCOMER.deviation) ** 2
    aim = player.value + _LEAD * youth * (player.value - NEWCOMER.value)
    if aim <= ratings[0]:
        return 0
    for step, (low, high) in enumerate(pairwise(ratings)):
        if aim < high:
            return round((step + (aim - low) / (high - low)) * EXPERT / (len(ratings) - 1), 2)
    return EXPERT
