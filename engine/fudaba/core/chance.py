"""Where draws come from. The rules list the outcomes; a source handed to the match picks one."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True, slots=True)
class Draw:
    number: int
    """How many draws the match has had before this one."""
    seat: int
    outcomes: Sequence[str]


Chance = Callable[[Draw], str]


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(16))


def seeded(seed: int | None) -> Chance:
    """A source with no memory, so that a reopened match draws what it would have drawn."""
    key = fresh_seed() if seed is None else seed

    def pick(draw: Draw) -> str:
        # Of Random's methods, only random() is promised to stay the same across Python versions.
        return draw.outcomes[int(Random(f"{key}/{draw.number}").random() * len(draw.outcomes))]

    return pick
