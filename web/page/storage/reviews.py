"""The coach's verdicts on a past match. Once kept they stand, whatever a later coach would say."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Self

from fudaba import BadRecord
from fudaba.core.game import SEATS
from fudaba.core.record import Record
from page.storage.kind import Item, Kind, Place, all_text, starts_with


class KeptVerdict(NamedTuple):
    """Chances are those of the seat that decided."""

    steps: int
    """How many steps the match had once the decision was made."""
    check: int
    """That of `checks` for so many steps."""
    seat: int
    best: list[str]
    best_chance: float
    played_chance: float
    doubt: float
    luck: float

    def is_sound(self) -> bool:
        whole = all(type(number) is int for number in (self.steps, self.check, self.seat))
        shares = all(0 <= share <= 1 for share in (self.best_chance, self.played_chance, self.doubt, abs(self.luck)))
        return whole and shares and self.steps > 0 and self.seat in SEATS and all_text(self.best)


@dataclass(frozen=True)
class KeptReview(Item):
    verdicts: Sequence[KeptVerdict]
    """One for each decision of either seat, in order."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "verdicts", [KeptVerdict(*fields) for fields in self.verdicts])  # JSON gives lists.

    def is_sound(self) -> bool:
        return bool(self.verdicts) and all(verdict.is_sound() for verdict in self.verdicts)

    def includes(self, other: Self) -> bool:
        """Whether it covers all the other's decisions. Of two reviews of one match, the one that is here stands."""
        ours, theirs = ([(each.steps, each.check) for each in review.verdicts] for review in (self, other))
        return starts_with(ours, theirs)

    def is_of(self, record: str) -> bool:
        """Whether the match is the one that was reviewed, or has gone on from it."""
        last = self.verdicts[-1]
        try:
            return checks(record)[last.steps : last.steps + 1] == [last.check]
        except BadRecord:
            return False


def checks(record: str) -> list[int]:
    """For each number of steps from none to all, a checksum of the match so far. Raises `BadRecord`."""
    parsed = Record.parse(record)
    start = zlib.crc32(json.dumps([parsed.game, parsed.setup], sort_keys=True).encode())
    return list(
        accumulate(parsed.moves, lambda check, step: zlib.crc32(json.dumps(step).encode(), check), initial=start)
    )


REVIEWS = Kind("review:", KeptReview, Place.ARCHIVE)
"""By the match's original id. Its content says which copy of the match a review is of, so merging may rename either."""
