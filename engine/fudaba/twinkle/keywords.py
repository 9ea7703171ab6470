"""What reaches, verbs, costs, traits and effects have in common: each is one entry, with its syntax and its text."""

from dataclasses import KW_ONLY, dataclass
from typing import Generic, NamedTuple, TypeVar

from fudaba.twinkle.locales import Message

CHIP = 10
"""All HP and damage come in multiples of this."""
MOST_POINTS = 990


@dataclass(frozen=True, eq=False)
class Keyword:
    """Each exists only once, even after pickling, so `is` compares them."""

    phrase: str
    """As a card-set file has it, with `#` for a number. Records and the opponent's weights rely on it."""
    text: Message
    _: KW_ONLY
    spellings: tuple[str, ...] = ()
    """What else a file may have for it, besides its text."""
    least: int = CHIP
    most: int = MOST_POINTS
    step: int = CHIP

    def __post_init__(self) -> None:
        _KEYWORDS[type(self), self.phrase] = self

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (type(self), self.phrase)

    @property
    def amounts(self) -> range | None:
        """What may stand for its `#`, if it has one."""
        return range(self.least, self.most + 1, self.step) if "#" in self.phrase else None

    def written(self, amount: int) -> str:
        return self.phrase.replace("#", str(amount))


_KEYWORDS: dict[tuple[type[Keyword], str], Keyword] = {}
K = TypeVar("K", bound=Keyword, covariant=True)


def _unpickled(kind: type[Keyword], phrase: str) -> Keyword:
    return _KEYWORDS[kind, phrase]


class Clause(NamedTuple, Generic[K]):
    """A keyword with its number, such as "guard 10". The number is 0 if it takes none."""

    keyword: K
    amount: int = 0
