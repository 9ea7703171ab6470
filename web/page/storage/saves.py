"""A match against the computer or on one device, as the page keeps it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from fudaba import load_match
from fudaba.core.errors import BadInput
from fudaba.core.events import Result
from fudaba.core.game import SEATS
from fudaba.core.record import Record
from fudaba.formats.stored import stored
from page.browser.places import PAST_MATCH
from page.storage.kind import Item, Kind, Place, all_text, digest, is_time, starts_with

HUMAN = "human"
PRACTICE, IMPORTED, FRIEND, JOURNEY = "practice", "imported", "friend", "journey"

_ID = re.compile(r"[\w~-]{1,80}", re.ASCII)
_SEED = re.compile("[0-9a-f]{1,64}")
_ADDED_IN_FORMAT_2 = ("against", "hints")
_HIGHEST_RATING = 9999


@dataclass(frozen=True, kw_only=True)
class Save(Item):
    version: ClassVar[int] = 2

    id: str
    game: str
    players: list[str]
    """For each seat, HUMAN, `human:NAME`, the computer's setting, that and `@GAME/RIVAL`, or `friend:NAME`."""
    time: int
    """Of the last move, in milliseconds since 1970."""
    record: str
    result: Result | None = None
    seed: str = "0"
    """In hexadecimal. It fixes the draws to come, so that a reload can never redraw."""
    draft: list[str] = field(default_factory=list)
    """Moves made but not yet confirmed."""
    kind: str = ""
    """Empty for an ordinary match."""
    against: int = 0
    """The computer's rating when the match began, or 0 if none was noted."""
    hints: list[int] = field(default_factory=list)
    """For each position in which a hint was shown, how many steps the match had."""

    @property
    def can_go_on(self) -> bool:
        return self.result is None and self.kind in ("", PRACTICE)

    @property
    def computer_seed(self) -> int:
        """It tells the computer nothing of the draws. Everyone who plays the same run meets the same luck."""
        return int(digest(self.seed), 16) if self.kind == JOURNEY else int.from_bytes(self.id.encode())

    def is_sound(self) -> bool:
        return bool(
            _ID.fullmatch(self.id)
            and _SEED.fullmatch(self.seed)
            and all_text([self.game, self.record, self.kind])
            and all_text(self.players)
            and all_text(self.draft)
            and len(self.players) == len(SEATS)
            and is_time(self.time)
            and self.result in (None, *SEATS, "draw")
            and not isinstance(self.result, float)
            and isinstance(self.hints, list)
            and all(type(number) is int for number in (self.against, *self.hints))
            and 0 <= self.against <= _HIGHEST_RATING
        )

    def text(self) -> str:
        """In the first format if that can hold it, so that an older save keeps its text."""
        fields = {name: value for name, value in vars(self).items() if value or name not in _ADDED_IN_FORMAT_2}
        return stored(self.version if self.against or self.hints else 1, fields)

    def includes(self, other: Self) -> bool:
        return set(other.hints) <= set(self.hints) and self.goes_on_from(other)

    def joined(self, other: Self) -> Self:
        """A hint that was seen in one copy marks the copy that is further on."""
        for further, behind in ((self, other), (other, self)):
            if further.goes_on_from(behind):
                hints = sorted({*further.hints, *behind.hints})
                return further if hints == further.hints else replace(further, hints=hints)
        return self

    def goes_on_from(self, other: Self) -> bool:
        """Whether its moves go on from the other's. A draft decides only between copies with the same moves."""
        if (self.players, self.kind) != (other.players, other.kind):
            return False
        if self.record == other.record and not (other.draft != self.draft and starts_with(other.draft, self.draft)):
            return True
        try:
            later, earlier = load_match(self.record), Record.parse(other.record)
            later.preview(self.draft)
        except BadInput:
            return False  # A damaged copy must never take the place of a sound one.
        return (
            len(later.steps) > len(earlier.moves)
            and starts_with(later.steps, earlier.moves)
            and Record.parse(self.record).setup == earlier.setup
        )

    def kept_as(self, name: str, other_copies: Sequence[Self]) -> Self:
        return self if name == self.id else replace(self, id=name)


HISTORY = Kind(PAST_MATCH, Save, Place.ARCHIVE)
"""Past matches, by id."""
MATCHES = Kind("match:", Save, Place.LOCAL)
"""Each game's latest match, by the game's name."""
PRACTICES = Kind(f"{PRACTICE}:", Save, Place.LOCAL)
"""Each game's latest practice, by the game's name."""


def name_in_history(text: str) -> str:
    save = HISTORY.read(text)
    return save.id if save else f"unreadable-{digest(text)}"
