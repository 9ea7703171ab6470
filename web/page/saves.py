"""A match as the page keeps it, and the place where each game's match in progress lives."""

from dataclasses import asdict, dataclass, field
from typing import Protocol, Self

from fudaba import BadRecord
from fudaba.core.events import Result
from fudaba.core.stored import read_stored, stored

FORMAT = 1
LATEST = 10**15
"""Of a time in milliseconds. The browser cannot show a date much later."""
HUMAN = "human"
PRACTICE, IMPORTED, FRIEND = "practice", "imported", "friend"


class KeyValue(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self, start: str) -> list[str]: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Save:
    id: str
    game: str
    players: list[str]
    """For each seat, HUMAN, the computer's level, or what `players.friend` gives."""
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

    def text(self) -> str:
        return stored(FORMAT, asdict(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises `BadRecord`."""
        return read_stored(text, FORMAT, lambda fields: cls(**fields)._checked())

    def _checked(self) -> Self:
        int(self.seed, 16)
        words = [self.id, self.game, self.record, self.kind, *self.players, *self.draft]
        if len(self.players) != 2 or not 0 <= self.time < LATEST or not all(isinstance(word, str) for word in words):
            raise TypeError
        return self


class Overtaken(Exception):
    """Another tab has saved this game since we read it."""


class Slot:
    """Holds one game's latest match. Only a tab that has read the latest save may write the next."""

    def __init__(self, shelf: KeyValue, game: str, practice: bool = False) -> None:
        self._shelf, self._key = shelf, f"{PRACTICE if practice else 'match'}:{game}"
        self.text = shelf.get(self._key)

    @property
    def overtaken(self) -> bool:
        return self._shelf.get(self._key) not in (self.text, None)

    def store(self, save: Save) -> None:
        if self.overtaken:
            raise Overtaken
        self.text = save.text()
        self._shelf.put(self._key, self.text)

    @property
    def in_progress(self) -> bool:
        """True of an unreadable save too: opening it tells the player what is wrong."""
        try:
            return self.text is not None and Save.parse(self.text).result is None
        except BadRecord:
            return True
