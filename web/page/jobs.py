"""What the page asks the worker to do. Each job is given views, never a match."""

from functools import lru_cache

from fudaba import opponent
from fudaba.core.game import View

_opponent = lru_cache(maxsize=2)(opponent)


def choose(level: str, seed: int, view: View) -> str:
    return _opponent(level, seed).choose(view)
