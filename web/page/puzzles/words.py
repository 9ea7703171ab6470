"""What the puzzle screens say."""

from typing import Any, Protocol

from fudaba.core.markup import Child
from fudaba.puzzles.solver import Goal
from page.play.scene import Scene
from page.puzzles.locales import _


class PuzzleWords(Protocol):
    """What a game says and shows of its puzzles. A module may serve as one."""

    def ideas(self) -> dict[str, str]:
        """A sentence for each idea: the hint, and afterwards the lesson."""

    def briefing(self, view: Any, goal: Goal) -> str: ...

    def missed_win(self, scene: Scene[Any]) -> str:
        """Why the draft can no longer win this turn, if it plainly cannot."""

    def undoing(self, scene: Scene[Any]) -> str:
        """The blow that ended a failed try."""

    def left_standing(self, view: Any) -> str:
        """What was missing when the turns ran out."""

    def picture(self, view: Any) -> Child:
        """A few of the player's cards."""


def grade_name(grade: int) -> str:
    return (_("Easy"), _("Medium"), _("Hard"))[grade - 1]


def goal_text(goal: Goal) -> str:
    if goal.kind == "hold":
        return _("Survive their next turn") if goal.turns == 1 else _("Survive their next {n} turns", n=goal.turns)
    return _("Win this turn") if goal.turns == 1 else _("Win in {n} turns", n=goal.turns)


def goal_label(goal: Goal) -> str:
    return _("Survive") if goal.kind == "hold" else _("Win in {n}", n=goal.turns)


def tally(solved: int, total: int) -> str:
    return _("{n} of {total} solved", n=solved, total=total)


def streak_text(streak: int) -> str:
    return _("{n} perfect in a row", n=streak)
