"""What the page asks the worker to do. Each job is given views, never a match."""

from functools import lru_cache

from fudaba import opponent
from fudaba.core.game import View
from fudaba.opponents import coach
from fudaba.opponents.review import Advice, Decision, Verdict

_opponent = lru_cache(maxsize=2)(opponent)


def choose(level: str, seed: int, view: View) -> str:
    return _opponent(level, seed).choose(view)


def hint(view: View) -> Advice:
    return coach.hint(view)


def judge(decision: Decision) -> Verdict:
    return coach.judge(decision.view, decision.played, before=decision.before)
