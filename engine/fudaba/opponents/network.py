"""A neural network with one hidden layer, quick in pure Python.

The whole layer lives in one large integer, a unit to every 20 bits, so that adding a feature's weights, rectifying
and summing are each an operation or two. Being integers, the results are the same on every machine.
"""

import json
import pkgutil
import struct
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from math import exp
from typing import Any, TypeVar

T = TypeVar("T")

Part = tuple[Any, ...]
"""Some aspect of a position, as a function and its arguments. The call yields feature names and smaller parts.

Positions share most of their parts, so the sum of a part's weights is worked out once and kept.
"""

Weights = Mapping[str, Sequence[int]]
"""For each feature, its weight in each unit. Even units count for the position and odd ones against it."""

SCALE = 2048
"""The integer that stands for a weight of 1."""
BIAS = "bias"

_BITS = 20
_FULL = (1 << _BITS) - 1
_HALF = 1 << _BITS - 1


class Totals(dict[Part | str, T]):
    """What each feature or part comes to. It keeps so many, then starts again."""

    def __init__(self, of_feature: Callable[[str], T], add_up: Callable[[Iterable[T]], T], kept: int) -> None:
        self._of_feature, self._add_up, self._kept = cache(of_feature), add_up, kept
        self._of = self.__getitem__

    def __missing__(self, key: Part | str) -> T:
        total = self._of_feature(key) if isinstance(key, str) else self._add_up(map(self._of, key[0](*key[1:])))
        if len(self) >= self._kept:
            self.clear()
        self[key] = total
        return total


class Network:
    def __init__(self, weights: Weights, parts_kept: int = 60_000) -> None:
        units = len(weights[BIAS])
        # A feature that training never met counts for nothing.
        self._sum_of = Totals[int](lambda name: _packed(weights.get(name, ())), sum, parts_kept).__getitem__
        self._signs = _packed([_HALF] * units)
        self._start = self._signs + _packed(weights[BIAS])
        self._against = _packed([0, _HALF - 1] * (units // 2))
        self._offset = (_HALF - self._against) % _FULL

    def log_odds(self, parts: Iterable[Part]) -> float:
        layer = sum(map(self._sum_of, parts), self._start)
        positive = layer & self._signs
        rectified = layer & positive - (positive >> _BITS - 1)
        # As with casting out nines, the remainder is the sum of the units.
        return (((rectified ^ self._against) + self._offset) % _FULL - _HALF) / SCALE


def chance_from(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _packed(units: Iterable[int]) -> int:
    return sum(weight << _BITS * unit for unit, weight in enumerate(units))


def to_bytes(weights: Weights) -> bytes:
    """A line of JSON that lists the features, then their weights as 16-bit integers."""
    rows = b"".join(struct.pack(f"<{len(row)}h", *row) for row in weights.values())
    return json.dumps(list(weights)).encode() + b"\n" + rows


def from_bytes(data: bytes) -> Weights:
    header, _newline, rows = data.partition(b"\n")
    names = json.loads(header)
    return dict(zip(names, struct.iter_unpack(f"<{len(rows) // len(names) // 2}h", rows), strict=True))


@cache
def shipped(package: str, file: str) -> Network:
    return Network(from_bytes(pkgutil.get_data(package, file) or b""))
