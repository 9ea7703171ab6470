"""What the coach asks the worker to do. The worker imports this module, so it must not touch the page."""

from fudaba.opponents import coach
from fudaba.opponents.review import Decision, Verdict

hint = coach.hint


def judge(decision: Decision) -> Verdict:
    return coach.judge(decision.view, decision.played, before=decision.before)
