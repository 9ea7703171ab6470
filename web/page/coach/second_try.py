"""After "Try again from here" at a mistake: sets the task, and says whether the new move is better."""

from collections.abc import Callable

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.opponents.review import MISTAKE, Decision, Moment, decisions, line_text
from page.browser.worker import WorkerFailed
from page.coach import jobs
from page.coach.chances import percent
from page.locales import _
from page.play.docks import task_dock
from page.play.screen import Shell
from page.play.session import Session
from page.ui.widgets import button, icon_button


class SecondTry:
    def __init__(self, shell: Shell, mistake: Moment, again: Callable[[], None]) -> None:
        self._shell, self._mistake, self._again = shell, mistake, again
        self._made: Decision | None = None
        self._chance: float | None = None
        self._failure: WorkerFailed | None = None
        self._closed = False

    def follow(self, session: Session) -> None:
        """Call after every draw."""
        index = self._mistake.decision.index
        if self._made is None and len(session.match.steps) > index:
            self._made = next((each for each in decisions(session.match) if each.index == index), None)
            if self._made is not None:
                self._shell.spawn(self._judge(self._made), for_screen=True)

    async def _judge(self, made: Decision) -> None:
        # The review's own figures where it has them, since a second search would differ a little.
        known = self._mistake.verdict
        self._chance = {known.best: known.best_chance, self._mistake.decision.played: known.played_chance}.get(
            made.played
        )
        if self._chance is None:
            try:
                self._chance = (await self._shell.worker.call(jobs.judge, made)).played_chance
            except WorkerFailed as failure:
                self._failure = failure
        self._shell.draw()

    def render(self) -> Markup | None:
        if self._closed:
            return None
        decision, known = self._mistake.decision, self._mistake.verdict
        mood, control = "open", None
        headline, detail = (
            _("Find a better move"),
            _("You played: {line}", line=line_text(decision.view, decision.played)),
        )
        if self._failure:
            detail = str(self._failure)
        elif self._chance is not None:
            detail = _(
                "Winning chance: {now}. The best move gives {best}.",
                now=percent(self._chance),
                best=percent(max(self._chance, known.best_chance)),
            )
            if self._chance > known.best_chance - MISTAKE:
                mood, headline = "right", _("That's it! Play on, or go back to the review.")
            else:
                mood, headline = "wrong", _("There is a better move.")
                control = button(".button.primary", self.on_try_again, _("Retry"), id="try-again")
        close = icon_button("x", self.on_close_try, _("Close"))
        return task_dock(mood, tag("b", headline), detail, control, close, aria_label=_("Practice"), id="second-try")

    def on_close_try(self) -> None:
        self._closed = True

    def on_try_again(self) -> None:
        self._again()
