"""What each kind of item declares: its format, where it lives, what it refers to, and which copy is further on."""

from __future__ import annotations

import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Self, TypeVar

from fudaba import BadRecord
from fudaba.formats.stored import read_stored, stored

LATEST_TIME = 10**15
"""In milliseconds since 1970. The browser cannot show a date much later."""


class Item(ABC):
    """Subclasses are frozen dataclasses, whose fields are stored as JSON."""

    version: ClassVar[int] = 1

    @abstractmethod
    def includes(self, other: Self) -> bool:
        """Whether this copy holds all that the other does. Judge by content: two devices' clocks never agree."""

    @abstractmethod
    def is_sound(self) -> bool:
        """Whether fields that came from storage have the right types. It may also raise, as `read_stored` allows."""

    def is_someone_elses(self, ours: Self) -> bool:
        """Whether this copy belongs to another player, so that it must not be taken in beside ours."""
        return False

    def joined(self, other: Self) -> Self:
        """An item that only ever grows gives all that the two copies hold, so that it is never kept twice."""
        return self

    def kept_as(self, name: str, other_copies: Sequence[Self]) -> Self:
        """The item as it should be stored under this name, beside copies that have gone another way."""
        return self

    def text(self) -> str:
        return stored(self.version, vars(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises `BadRecord`."""

        def build(fields: dict[str, Any]) -> Any:
            item = cls(**fields)
            if not item.is_sound():
                raise TypeError
            return item

        parsed: Self = read_stored(text, cls.version, build)
        return parsed


AnItem = TypeVar("AnItem", bound=Item)


class Place(Enum):
    LOCAL = auto()
    """In localStorage, which is small but written at once. It is for what must be safe before it is shown."""
    DATABASE = auto()
    """In IndexedDB, with a copy in memory for screens to read."""
    ARCHIVE = auto()
    """In IndexedDB only, because there may be thousands."""


@dataclass(frozen=True, eq=False)
class Kind(Generic[AnItem]):
    prefix: str
    """An item's key is this and then its name."""
    item: type[AnItem]
    place: Place
    refers_to: Mapping[str, Kind[Any]] = field(default_factory=dict)
    """The fields that hold the name of another item, and that item's kind."""
    derived: bool = False
    """Whether it is worked out from other items. A backup neither holds such an item nor brings one."""

    def read(self, text: str | None) -> AnItem | None:
        """None if it is damaged or from a newer version."""
        try:
            return None if text is None else self.item.parse(text)
        except BadRecord:
            return None

    def among(self, texts: Mapping[str, str]) -> dict[str, str]:
        """This kind's texts by name, out of texts by key."""
        return {key.removeprefix(self.prefix): text for key, text in texts.items() if key.startswith(self.prefix)}

    def keyed(self, texts: Mapping[str, str]) -> dict[str, str]:
        """The reverse of `among`."""
        return {self.prefix + name: text for name, text in texts.items()}


def all_text(values: object) -> bool:
    """Whether this is a list of strings."""
    return isinstance(values, list) and set(map(type, values)) <= {str}


def is_time(value: object) -> bool:
    return isinstance(value, int) and 0 <= value < LATEST_TIME


def are_numbers(rows: Iterable[Iterable[object]]) -> bool:
    """Whether these hold nothing but whole numbers, from 0 to more than any date's ordinal."""
    numbers: list[Any] = [number for row in rows for number in row]
    return set(map(type, numbers)) <= {int} and 0 <= min(numbers, default=0) <= max(numbers, default=0) < 10**7


def starts_with(steps: Sequence[object], start: Sequence[object]) -> bool:
    return list(steps[: len(start)]) == list(start)


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def now() -> int:
    """In milliseconds since 1970. It is only ever shown, or used to sort a list."""
    return time.time_ns() // 1_000_000


def today() -> date:
    """The device's local date, for all that changes daily. The app redraws its screen when this changes."""
    return date.today()
