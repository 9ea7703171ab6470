"""What the puzzle screens say."""

from importlib import import_module
from typing import Any, Protocol

from fudaba.puzzles.solver import Goal
from page.markup import Child
from page.puzzles.locales import _
from page.scene import Scene
from page.table import PACKAGES


class Flavour(Protocol):
    """A module for each game."""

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


def flavour_for(game: str) -> Flavour:
    flavour: Flavour = import_module(PACKAGES[game].replace("page.", "page.puzzles."))
    return flavour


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
