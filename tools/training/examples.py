"""Positions and their targets as arrays, which pass quickly between processes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fudaba.opponents.network import BIAS, SCALE, Input, Totals
from fudaba.opponents.training import Example

Floats = NDArray[np.float32]

PARTS_KEPT = 600_000


@dataclass(frozen=True)
class Examples:
    names: list[str]
    features: NDArray[np.int16]
    """Those of every position, end to end, as places in `names`."""
    lengths: NDArray[np.int32]
    """How many features each position has."""
    counts: Floats
    """For each position, the sum of what the rules show, in log-odds."""
    targets: Floats

    @classmethod
    def of(cls, examples: Iterable[Example]) -> Self:
        places: dict[str, int] = {}

        def place(given: Input) -> bytes:
            return np.int16(places.setdefault(given, len(places))).tobytes() if isinstance(given, str) else b""

        places_in = Totals(place, b"".join, PARTS_KEPT).__getitem__
        count_of = Totals[int](lambda given: 0 if isinstance(given, str) else given, sum, PARTS_KEPT).__getitem__
        rows, counts, targets = [], [], []
        for parts, target in examples:
            rows.append(places_in(BIAS) + b"".join(map(places_in, parts)))
            counts.append(sum(map(count_of, parts)) / SCALE)
            targets.append(target)
        return cls(
            list(places),
            np.frombuffer(b"".join(rows), np.int16),
            np.array([len(row) // 2 for row in rows], np.int32),
            np.array(counts, np.float32),
            np.array(targets, np.float32),
        )
