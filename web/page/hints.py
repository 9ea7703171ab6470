"""A hint on request. It stays up while the player follows it, and goes when the position does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from fudaba.core.game import View
from fudaba.opponents.review import Advice, line_text, reason
from page import jobs
from page.app import App
from page.browser import dom
from page.browser.thinker import ThinkerFailed
from page.locales import _
from page.markup import Child, tag
from page.table import Table
from page.widgets import button, icon, icon_button


def percent(chance: float) -> str:
    """An estimate never claims certainty that it does not have."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def take_button(moves: Sequence[str] | None, draft: Sequence[str]) -> Child:
    """Nothing once the moves are drafted: all that is left is to confirm them."""
    label = _("Make this move")
    return (
        moves is not None
        and list(moves) != list(draft)
        and button(".round.filled", "take_hint", icon("play"), aria_label=label, title=label, id="take-hint")
    )


def task_dock(mood: str, task: Child, message: str, *controls: Child, **more: Any) -> Markup:
    """A task, and how it is going: "open", "right" or "wrong"."""
    sign = {"right": icon("check"), "wrong": icon("x")}.get(mood)
    words = tag(".words", tag("p.goal", task), tag("p", sign, message), role="status")
    return tag(f"section.dock.above.puzzle.{mood}", words, controls, **more)


@dataclass
class _Request:
    steps: int
    start: tuple[str, ...]
    """The part of the draft that the hint takes as given."""
    view: View
    advice: Advice | None = None
    failure: ThinkerFailed | None = None


class Hints:
    def __init__(self, app: App, table: Table[Any]) -> None:
        self._app, self._table = app, table
        self._asked: _Request | None = None

    def _current(self) -> _Request | None:
        asked, session = self._asked, self._table.session
        if asked and (
            asked.steps != len(session.match.steps) or tuple(session.draft[: len(asked.start)]) != asked.start
        ):
            self._asked = None
        return self._asked

    def suggestion(self) -> tuple[str, ...] | None:
        asked = self._current()
        return (*asked.start, *asked.advice.line) if asked and asked.advice else None

    def render(self, *, undo_first: bool) -> Markup | None:
        if (asked := self._current()) is None:
            return None
        words: Child = tag("p", str(asked.failure) if asked.failure else _("Thinking…"))
        if advice := asked.advice:
            chance = _("Winning chance: {chance}", chance=percent(advice.chance))
            line = line_text(asked.view, advice.line)
            words = [
                tag("p", tag("b", _("Undo, then: {line}", line=line) if undo_first else line)),
                tag("p", reason(asked.view, advice.line), " ", tag("span.chance", chance)),
            ]
        return tag(
            "section.dock.above.hint",
            tag(".words", words, role="status"),
            take_button(self.suggestion(), self._table.session.draft),
            icon_button("x", "close_hint", _("Close")),
            when={"aside": dom.prefers(dom.WIDE)},
            aria_label=_("Hint"),
            id="hint",
        )

    def on_hint(self, argument: str) -> None:
        session = self._table.session
        start = self._table.decision_start(session.scene())
        self._asked = asked = _Request(len(session.match.steps), start, session.look(start).view)
        self._app.spawn(self._ask(asked), for_screen=True)

    def ask_again(self) -> None:
        """If the hint on show has failed."""
        if self._asked and self._asked.failure:
            self.on_hint("")

    async def _ask(self, asked: _Request) -> None:
        try:
            asked.advice = await self._app.thinker.call(jobs.hint, asked.view)
        except ThinkerFailed as failure:
            asked.failure = failure
        self._app.draw()

    def on_take_hint(self, argument: str) -> None:
        if (moves := self.suggestion()) is not None:
            self._table.take(moves)

    def on_close_hint(self, argument: str) -> None:
        self._asked = None
