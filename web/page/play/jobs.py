"""What a match asks the worker to do. The worker imports this module, so it must not touch the page."""

from functools import lru_cache

from fudaba import opponent
from fudaba.core.game import View

_opponent = lru_cache(maxsize=2)(opponent)


def choose(level: str, seed: int, view: View) -> str:
    return _opponent(level, seed).choose(view)
