"""What the puzzle screens say."""

from typing import Any, Protocol

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.puzzles.book import GRADES
from fudaba.puzzles.goals import Goal
from page.play.scene import Scene
from page.puzzles.locales import _


class PuzzleWords(Protocol):
    """What a game says and shows of its puzzles. A module may serve as one."""

    def ideas(self) -> dict[str, str]:
        """A sentence for each idea: the hint, and afterwards the lesson."""

    def score_goal(self, goal: Goal) -> str:
        """A goal to gain or to deny, which is in the game's own terms."""

    def score_label(self, goal: Goal) -> str:
        """The same in a word or two."""

    def briefing(self, view: Any, goal: Goal) -> str: ...

    def awaits_confirming(self, scene: Scene[Any]) -> bool:
        """Whether the draft has done all that it can do towards a goal of this turn."""

    def undoing(self, scene: Scene[Any]) -> str:
        """The blow that ended a failed try."""

    def left_standing(self, view: Any, goal: Goal) -> str:
        """What was missing when the turns ran out."""

    def picture(self, view: Any) -> Child:
        """A few of the player's cards."""


def grade_name(grade: int) -> str:
    return (_("Easy"), _("Medium"), _("Hard"))[grade - 1]


def grade_pips(grade: int) -> Markup:
    return tag("span.grade-pips", (tag("i", when={"on": each <= grade}) for each in GRADES), aria_hidden=True)


def goal_text(words: PuzzleWords, goal: Goal) -> str:
    if goal.kind == "hold":
        return _("Survive their next turn") if goal.turns == 1 else _("Survive their next {n} turns", n=goal.turns)
    if goal.kind == "win":
        return _("Win this turn") if goal.turns == 1 else _("Win in {n} turns", n=goal.turns)
    return words.score_goal(goal)


def goal_label(words: PuzzleWords, goal: Goal) -> str:
    if goal.kind == "win":
        return _("Win in {n}", n=goal.turns)
    return _("Survive") if goal.kind == "hold" else words.score_label(goal)


def tally(solved: int, total: int) -> str:
    return _("{n} of {total} solved", n=solved, total=total)


def streak_text(days: int) -> str:
    return _("{n}-day streak", n=days)


def best_text(best: int) -> str:
    return _("Best: {n}", n=best)
