"""What a balance report needs to know of a match and of a card, in either game."""

from collections import Counter
from dataclasses import dataclass

EFFECT, HIT = "effect", "hit"
"""Parts that come with a use of the card, and so are not uses of their own."""


@dataclass(frozen=True, slots=True)
class Facts:
    lead: int
    """The seat that went first."""
    turns: int
    rounds: int
    vanished: int
    fielded: tuple[tuple[str, ...], ...]
    """By seat. In Zenshinken, where a deck is nearly always played out, it is the opening hand."""
    uses: Counter[tuple[str, str]]
    """By card and part."""


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    name: str
    parts: dict[str, str]
    """The name of each."""
    copies: int | None = None
    """How many are in every match, if that is fixed."""
