"""One of the player's own mistakes, to be played again. The coach judges the new line."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from fudaba import Match
from fudaba.core.markup import Child, tag
from fudaba.opponents import coach
from fudaba.opponents.review import line_text, reason
from fudaba.opponents.tactics import Line
from page.browser import dom
from page.browser.worker import WorkerFailed
from page.play.docks import take_button, task_dock
from page.play.exercises import gather_exercises, note_answer
from page.play.play_screen import PlayScreen
from page.play.players import players_in
from page.play.puzzle_standing import puzzle_standing
from page.play.results import sealed_panel
from page.play.screen import Screen, Shell
from page.play.session import OtherSide, Session
from page.puzzles.locales import _, ngettext
from page.puzzles.mistakes import Answer, HistoryUnreadable, Mistake, next_mistake
from page.storage.exercises import EXERCISES, GAPS, Exercise
from page.ui.widgets import button, icon, icon_button, link, page


class OpeningExercise(Screen):
    """Gives way to the exercise that is due, or says why there is none."""

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game, self._looked, self._unreadable = game, False, False
        shell.spawn(self._open(), for_screen=True)

    async def _open(self) -> None:
        await gather_exercises(self.shell.store)
        try:
            if mistake := await next_mistake(self.shell.store, self.game):
                self.shell.go(dom.address(), opener=partial(ExerciseScreen, self.shell, mistake))
                return
        except HistoryUnreadable:
            self._unreadable = True
        self._looked = True
        self.shell.draw()

    def day_changed(self) -> None:
        self.shell.reopen()

    def render(self) -> Markup:
        return page(_("Your mistakes"), self._looked and self._why_none(), back=f"{self.game}/puzzles")

    def _why_none(self) -> Markup:
        if self._unreadable:
            return tag("p.problem", _("This browser is not letting Fudaba read your history."), role="alert")
        exercises = self.shell.store.growing(EXERCISES, self.game)[1]
        waiting = sum(not Exercise(*row).learnt for row in exercises.schedule.values()) if exercises else 0
        later = waiting and ngettext("{n} will come back on another day.", "{n} will come back on other days.", waiting)
        return tag(
            ".empty",
            tag(".seal", "良", aria_hidden=True),
            tag("h2", _("Nothing to go over today")),
            tag("p", later or _("Review a match, and its worst mistakes come back here the next day.")),
            tag(
                ".actions",
                link(".button", "history", _("Review a match")),
                link(".button.primary", f"{self.game}/puzzles/rated", _("Rated puzzles")),
            ),
            id="no-exercise",
        )


class _NoReply(OtherSide):
    def __init__(self, answer: Answer) -> None:
        self._answer = answer

    def has_the_turn(self, match: Match[Any], own_seat: int) -> bool:
        return self._answer.line is not None


class ExerciseScreen(PlayScreen):
    def __init__(self, shell: Shell, mistake: Mistake) -> None:
        super().__init__(shell, mistake.save.game)
        self._mistake, self._revealing = mistake, False
        self._scheduled: Exercise | None = None
        self._judging: asyncio.Task[None] | None = None
        self._known = {mistake.played: False, mistake.verdict.best: True}
        """Whether each line that has been judged is good. A second search of these two might differ from the review."""
        self.on_retry()
        shell.worker.start()

    def on_retry(self) -> None:
        self._answer, self.failure = Answer(self._mistake), None
        players = players_in(self._mistake.save)
        self.table.session = Session(self._answer, players, _NoReply(self._answer), is_puzzle=True)

    def record(self) -> str | None:
        return None

    def suggestion(self) -> Sequence[str] | None:
        made = len(self._answer.steps) - len(self._mistake.before)
        return self._mistake.verdict.best[made:] if self._revealing and self._answer.line is None else None

    @property
    def _is_good(self) -> bool | None:
        line = self._answer.line
        return self._known.get(line) if line else None

    def shown(self) -> None:
        super().shown()
        line = self._answer.line
        if line and line not in self._known and self._judging is None and not self.failure:
            self._judging = self.shell.spawn(self._judge(line), for_screen=True)

    async def _judge(self, line: Line) -> None:
        try:
            self._known[line] = not (await self.shell.worker.call(coach.judge, self._answer.question, line)).is_mistake
        except WorkerFailed as failure:
            self.failure = failure
        self._judging = None
        self.shell.draw()

    def _note(self, right: bool) -> None:
        self._scheduled = self._scheduled or note_answer(self.shell.store, self.game, self._mistake.key, right)

    def render(self) -> Markup:
        if (good := self._is_good) is not None:
            self._note(good)
        mood, message, control = self._status()
        return self.layout(
            self.scene(),
            self.menu_button(),
            title=_("Your mistakes"),
            back=f"{self.game}/puzzles",
            dock=task_dock(
                mood, tag("b", _("Find a better move")), message, control, aria_label=_("Puzzle"), id="puzzle"
            ),
            footer=None if good is None else self._result(good),
        )

    def _status(self) -> tuple[str, str, Child]:
        view, mistake, line = self._answer.question, self._mistake, self._answer.line
        if self.failure:
            return "wrong", str(self.failure), button(".button.primary", self.on_retry, _("Retry"), id="retry")
        if line and self._is_good:
            return "right", reason(view, line, mistake.played), None
        if line:
            return ("open", "…", None) if self._is_good is None else ("wrong", _("There is a better way."), None)
        if self._revealing:
            take = take_button(self.suggestion(), self.session.draft, self.on_take_hint)
            return "open", line_text(view, mistake.verdict.best), take
        reveal = icon_button("eye", self.on_reveal, _("Show the solution"), id="reveal", aria_keyshortcuts="H")
        if self.session.draft:  # The table announces this itself.
            return "open", tag("span", self.table.prompt(self.scene()), aria_hidden=True), reveal
        return "open", _("Last time: {line}", line=line_text(view, mistake.played)), reveal

    def _result(self, good: bool) -> Markup:
        if not good:
            reveal = button(".button", self.on_reveal, _("Solution"), id="reveal")
            retry = button(".button.primary", self.on_retry, _("Retry"), id="retry", data_focus=True)
            return sealed_panel("lost", _("Not this time"), self._when_again(), reveal, retry)
        review = link(".button", f"replay/{self._mistake.save.id}", _("See the match"))
        if puzzle_standing(self.shell.store, self.game).exercises_due:
            onward = button(".button.primary", self.on_next, _("Next puzzle"), id="next", data_focus=True)
        else:
            onward = link(".button.primary", f"{self.game}/puzzles", _("All done"), id="next", data_focus=True)
        headline = _("That is the solution") if self._revealing else _("Well found!")
        return sealed_panel("passed", headline, self._when_again(), review, onward)

    def _when_again(self) -> str:
        if self._scheduled is None:
            return ""
        if self._scheduled.learnt:
            return _("You have learnt this one. It won't come back.")
        days = GAPS[self._scheduled.rights]
        return _("It comes back tomorrow.") if days == 1 else _("It comes back in {n} days.", n=days)

    def menu(self) -> tuple[str, Child]:
        return _("Your mistakes"), link("", f"{self.game}/puzzles", icon("puzzle"), _("All puzzles"))

    def on_reveal(self) -> None:
        self._note(right=False)
        self._revealing = True
        self.on_retry()

    def on_take_hint(self) -> None:
        if line := self.suggestion():
            self.table.take(line)

    def on_next(self) -> None:
        self.shell.reopen()
