"""The player's rating in each game, kept at hand so that reading it never loads the history."""

from dataclasses import dataclass
from typing import Self

from fudaba.core.glicko import Rating
from fudaba.opponents.even import NEWCOMER, after_match
from page.storage.kind import Item, Kind, Place

_FAR_OFF_THE_SCALE = 100_000


@dataclass(frozen=True, kw_only=True)
class Standing(Item):
    """A copy of what the history gives. `page.history.ledger` renews it."""

    value: float = NEWCOMER.value
    deviation: float = NEWCOMER.deviation
    volatility: float = NEWCOMER.volatility
    matches: int = 0
    """How many have been rated."""
    last: str = ""
    """The id of the latest of them."""
    change: int = 0
    """What that one did to the figure that is shown."""
    whole: bool = False
    """False until the history has been gone through for it, and again once a match is deleted or imported."""

    @property
    def rating(self) -> Rating:
        return Rating(self.value, self.deviation, self.volatility)

    @property
    def shown(self) -> str:
        return str(round(self.value))

    def after(self, match: str, against: int, score: float, *, hinted: bool) -> Self | None:
        """With one more match, of this id and against this rating. None if that does not count."""
        if (rating := after_match(self.rating, against, score, hinted=hinted)) is None:
            return None
        return type(self)(
            value=rating.value,
            deviation=rating.deviation,
            volatility=rating.volatility,
            matches=self.matches + 1,
            last=match,
            change=round(rating.value) - round(self.value),
            whole=self.whole,
        )

    def is_sound(self) -> bool:
        in_range = (
            abs(self.value) < _FAR_OFF_THE_SCALE
            and 0 < self.deviation < _FAR_OFF_THE_SCALE
            and 0.001 < self.volatility < 9
        )
        return in_range and type(self.matches) is type(self.change) is int and isinstance(self.last, str)

    def includes(self, other: Self) -> bool:
        return True


RATINGS = Kind("rating:", Standing, Place.LOCAL, derived=True)
"""By the game's name."""
