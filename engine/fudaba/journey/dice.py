"""A run's luck. The same seed and purpose give the same numbers on every device and Python version."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Of Random's methods only random() is promised never to change, so all of these are built on it."""

    def __init__(self, *purpose: object) -> None:
        self.random = Random("/".join(map(str, purpose))).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def seed(self) -> int:
        return self.below(2**53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self.random())
