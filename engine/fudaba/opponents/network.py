"""A neural network with one hidden layer, quick in pure Python.

A position is a list of features, which are short strings such as "own hp 3 row 0". Each feature has a weight for
each hidden unit, and the network works out this:

    units = [sum(weights[name][unit] for name in [BIAS, *features]) for unit in range(UNITS)]
    units = [max(0, unit) for unit in units]
    log_odds = (sum(units[0::2]) - sum(units[1::2]) + sum(counts)) / SCALE

The `counts` are what the rules themselves show, such as a lead in cards. The weights only correct them, so a
position that is unlike any in training is still judged by who is ahead.

A loop over the units would be slow. So they are packed into one large integer, in which each has a slot of `_BITS`
bits, and one operation on that integer acts on all of them. Integers also give the same result on every machine.

To change what the network sees, change a game's features and run `python -m tools.training GAME`. To change its
shape, change `Network.log_odds` and `tools/training/learner.py` alike; a test holds it to the formula above.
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
"""Some aspect of a position, as a function and its arguments. The call yields features, counts and smaller parts.

Positions share most of their parts, so the sum of a part's weights is worked out once and kept.
"""

Input = str | int
"""A feature's name, or a count from `counted`."""

Weights = Mapping[str, Sequence[int]]
"""For each feature, its weight in each unit. Even units count for the position and odd ones against it."""

SCALE = 2048
"""The integer that stands for a weight of 1."""
BIAS = "bias"

_BITS = 20
"""Each unit's sum, and the final sum too, must stay between -_HALF and _HALF, or it spills into the next slot."""
_FULL = (1 << _BITS) - 1
_HALF = 1 << (_BITS - 1)
"""The top bit of a slot."""


class Totals(dict[Part | Input, T]):
    """A cache of the total of each input or part. It is emptied when it holds `kept` of them."""

    def __init__(self, of_input: Callable[[Input], T], add_up: Callable[[Iterable[T]], T], kept: int) -> None:
        self._of_input, self._add_up, self._kept = cache(of_input), add_up, kept
        self._of = self.__getitem__

    def __missing__(self, key: Part | Input) -> T:
        if isinstance(key, tuple):
            function, arguments = key[0], key[1:]
            total = self._add_up(map(self._of, function(*arguments)))
        else:
            total = self._of_input(key)
        if len(self) >= self._kept:
            self.clear()
        self[key] = total
        return total


class Network:
    def __init__(self, weights: Weights, parts_kept: int = 60_000) -> None:
        self._weights, self._units = weights, len(weights[BIAS])
        slots = self._units + 2  # One more pair holds the counts that are for the position and against it.
        self._sum_of = Totals[int](self._packed_input, sum, parts_kept).__getitem__
        self._top_bits = _packed([_HALF] * slots)
        self._start = self._top_bits + _packed(weights[BIAS])
        self._odd_slots = _packed([0, _HALF - 1] * (slots // 2))
        self._offset = (_HALF - self._odd_slots) % _FULL

    def _packed_input(self, given: Input) -> int:
        if isinstance(given, str):
            return _packed(self._weights.get(given, ()))  # A feature that training never met counts for nothing.
        return _packed([max(0, given), max(0, -given)]) << (_BITS * self._units)

    def log_odds(self, parts: Iterable[Part]) -> float:
        # Each slot holds its unit plus _HALF, so none is below zero. Its top bit is clear if its unit is negative.
        layer = sum(map(self._sum_of, parts), self._start)
        top_bits = layer & self._top_bits
        # In a slot, 1000 - 0001 is 0111: a mask that keeps the unit and drops _HALF. A negative unit's mask is 0.
        rectified = layer & (top_bits - (top_bits >> (_BITS - 1)))
        # Flipping the low bits of an odd slot turns its unit into _HALF - 1 - unit, so that it is subtracted.
        signed = rectified ^ self._odd_slots
        # A number modulo 9 is the sum of its decimal digits, and in the same way one modulo _FULL is the sum of its
        # slots. The offset takes away each odd slot's _HALF - 1, and adds one _HALF so that the sum is not negative.
        return ((signed + self._offset) % _FULL - _HALF) / SCALE


def counted(log_odds: float) -> int:
    """For a part to yield. It is added to the result as it stands."""
    return int(log_odds * SCALE)


def chance_from(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _packed(units: Iterable[int]) -> int:
    return sum(weight << (_BITS * unit) for unit, weight in enumerate(units))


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
