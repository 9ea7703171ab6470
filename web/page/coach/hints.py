"""A hint on request. It stays up while the player follows it, and goes when the position does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from fudaba.core.game import View
from fudaba.core.markup import Child, tag
from fudaba.opponents.review import Advice, explain, line_text
from page.browser import dom
from page.browser.worker import WorkerFailed
from page.coach import jobs
from page.coach.chances import percent
from page.locales import _
from page.play.docks import take_button
from page.play.match_screen import MatchScreen
from page.play.rating import rated_against, standing
from page.play.scene import Scene
from page.play.screen import Shell
from page.play.table import Table
from page.storage.slots import Slot
from page.ui.widgets import icon_button, question


@dataclass
class _Request:
    steps: int
    start: tuple[str, ...]
    """The part of the draft that the hint takes as given."""
    view: View
    advice: Advice | None = None
    failure: WorkerFailed | None = None


class Hints:
    def __init__(self, shell: Shell, table: Table[Any]) -> None:
        self._shell, self._table = shell, table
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
                tag("p", explain(asked.view, advice), " ", tag("span.chance", chance)),
            ]
        return tag(
            "section.dock.above.hint",
            tag(".words", words, role="status"),
            take_button(self.suggestion(), self._table.session.draft, self.on_take_hint),
            icon_button("x", self.on_close_hint, _("Close")),
            when={"aside": dom.prefers(dom.WIDE)},
            aria_label=_("Hint"),
            id="hint",
        )

    def on_hint(self) -> None:
        session = self._table.session
        start = self._table.decision_start(session.scene())
        self._asked = asked = _Request(len(session.match.steps), start, session.look(start).view)
        self._shell.spawn(self._ask(asked), for_screen=True)

    def ask_again(self) -> None:
        """If the hint on show has failed."""
        if self._asked and self._asked.failure:
            self.on_hint()

    async def _ask(self, asked: _Request) -> None:
        try:
            asked.advice = await self._shell.worker.call(jobs.hint, asked.view)
        except WorkerFailed as failure:
            asked.failure = failure
        if asked.advice and asked is self._current():
            self._table.session.note_hint()
        self._shell.draw()

    def on_take_hint(self) -> None:
        if (moves := self.suggestion()) is not None:
            self._table.take(moves)

    def on_close_hint(self) -> None:
        self._asked = None


class CoachedMatch(MatchScreen):
    """A match with the Hint button."""

    def __init__(self, shell: Shell, game: str, slot: Slot | None = None) -> None:
        super().__init__(shell, game, slot)
        self.hints = Hints(shell, self.table)

    def help_button(self, scene: Scene[Any]) -> Child:
        return icon_button("lightbulb", self.on_hint, _("Hint"), enabled=scene.deciding, aria_keyshortcuts="H")

    def on_hint(self) -> None:
        """A stray tap must not cost a player with a rating the points for a win, so the first hint asks."""
        if self.save.hints or not (standing(self.shell.store, self.game).matches and rated_against(self.save)):
            self.hints.on_hint()
            return
        self.shell.open_sheet(
            lambda: question(
                _("Take a hint?"),
                _("A win with hints is not rated. A loss still is."),
                no=_("Play on"),
                yes=_("Show the hint"),
                act=self.on_show_hint,
            )
        )

    def on_show_hint(self) -> None:
        self.shell.open_sheet(None)
        self.hints.on_hint()

    def dock(self, scene: Scene[Any]) -> Markup | None:
        return self.hints.render(undo_first=self.needs_undo(scene))

    def suggestion(self) -> Sequence[str] | None:
        return self.hints.suggestion()

    def reconnected(self) -> None:
        self.hints.ask_again()
        super().reconnected()
