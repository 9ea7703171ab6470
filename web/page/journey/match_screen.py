"""A match with a rival at the table: an ordinary one, or a run's."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey import speech
from fudaba.journey.data import Rival, Text
from fudaba.journey.progress import DREW, LOST
from fudaba.journey.run import journey_of
from page.journey.at_table import WithRival
from page.journey.heard import Tips, heard_before, remember_lines
from page.journey.keeping import KeptRun, RunSlot, collection_of
from page.journey.locales import _, ngettext
from page.journey.look import Look
from page.journey.parts import hearts, progress, saying
from page.journey.screen import RunMenu
from page.play.match_screen import MatchScreen
from page.play.players import outcome, verdict
from page.play.results import sealed_panel
from page.play.scene import Scene
from page.play.screen import Shell
from page.storage.saves import Save
from page.storage.slots import Overtaken, Slot
from page.ui.widgets import button, icon, link

SPEECH_SECONDS = 5


class RivalMatch(WithRival, MatchScreen):
    result_has_line = False

    def __init__(
        self, shell: Shell, look: Look, rival: Rival, slot: Slot | None = None, voice: speech.Voice | None = None
    ) -> None:
        super().__init__(shell, look.game, slot)
        look.add_styles()
        self.look, self.rival = look, rival
        self._remarks: tuple[int, list[speech.Remark]] = 0, []
        """With the number of events that they follow from."""
        self._falling_silent: asyncio.Task[None] | None = None
        if not self.unreadable:
            voice = voice or speech.Voice(journey_of(look.game), rival, self.save.computer_seed)
            self.voice = replace(voice, heard=heard_before(shell.store, self.save, rival))
            self._past = len(self._said_so_far())
            """How many of the remarks have had their time on screen."""

    def _said_so_far(self) -> list[speech.Remark]:
        match, seat = self.session.match, self.session.seat
        if self._remarks[0] != len(events := match.events(seat)):
            self._remarks = len(events), self.voice.remarks(match.setup, seat, events)
        return self._remarks[1]

    def _parting(self) -> Text | None:
        return self.voice.parting(*self.voice.journey.result_in(self.session.match.view(self.session.seat)))

    def greeting(self) -> str:
        return str(self.voice.line("before") or "")

    def latest_line(self) -> str:
        if self.session.match.result is not None:
            return str(self._parting() or "")
        said = self._said_so_far()
        return said[-1].text if said else self.greeting()

    def under_name(self) -> str:
        return self.session.players[1 - self.session.seat].level

    def line_is_elsewhere(self) -> bool:
        return self.session.match.result is not None and self.result_has_line

    @property
    def speaking(self) -> bool:
        return self.session.match.result is None and len(self._said_so_far()) > self._past

    def _store(self, save: Save) -> None:
        super()._store(save)
        if save.result is not None and not self.overtaken:
            lines = [self.voice.line("before"), *(remark.line for remark in self._said_so_far()), self._parting()]
            remember_lines(self.shell.store, save, self.rival, filter(None, lines))

    def shown(self) -> None:
        super().shown()
        if self.drawn and self.speaking and self._falling_silent is None:
            self._falling_silent = self.shell.spawn(self._fall_silent(), for_screen=True)

    async def _fall_silent(self) -> None:
        said = len(self._said_so_far())  # A remark that comes in the meantime gets its own time.
        await asyncio.sleep(SPEECH_SECONDS * max(1, self.shell.settings.pace))
        self._past, self._falling_silent = said, None
        self.shell.draw()


class RunMatch(RivalMatch):
    result_has_line = True

    def __init__(self, shell: Shell, look: Look, kept: KeptRun) -> None:
        # The run as it was during the match, which is what the rival's words rest on.
        self.during = kept.during_match()
        encounter = self.during.encounter()
        super().__init__(shell, look, encounter.rival, RunSlot(kept), speech.Voice.in_run(self.during, encounter.rival))
        self.kept, self.run_menu, self._tips = kept, RunMenu(shell, kept), Tips(shell.store, look.game)
        self._known = self.rival.id in collection_of(shell.store, look.game).beaten

    @property
    def twist(self) -> str:
        return self.during.journey.twist(self.during, self.rival)

    def perform(self, action: Callable[[], None]) -> None:
        try:
            super().perform(action)
        except Overtaken:
            self._overtake()

    def greeting(self) -> str:
        return speech.greeting(self.during, self.rival, known=self._known)

    def under_name(self) -> str:
        return _("Rival {n}/{all}", n=self.during.stage + 1, all=len(self.during.route))

    def tip(self, scene: Scene[Any]) -> str:
        return self._tips.first_new(self.table.tips(scene) if scene.deciding else {}, len(self.session.match.steps))

    def menu(self) -> tuple[str, Child]:
        playing = self.session.match.result is None
        resign = playing and button("", self.on_ask_resign, icon("flag"), _("Resign"))
        lives = tag("p", hearts(self.kept.run), ngettext("{n} life left.", "{n} lives left.", self.kept.run.lives))
        return self.during.journey.title(), [lives, resign, self.run_menu.entries()]

    def cost_of_resigning(self) -> str:
        return _("It costs a life.") if self.kept.run.lives > 1 else _("It costs your last life, and the run will end.")

    def ways_past_damage(self) -> Child:
        return button(".button.primary", self.run_menu.on_ask_give_up, _("Give up this run"))

    def result(self) -> Markup:
        run, scene, players = self.kept.run, self.scene(), self.session.players
        result = run.fights[-1].result
        standing: Child = progress(run)
        if result == LOST:
            standing = [hearts(run, just_lost=True), ngettext("{n} life left.", "{n} lives left.", run.lives)]
        elif result == DREW:
            standing = _("A draw costs nothing.")
        words = self.look.words()
        onward = {"offer": words.reward, "map": words.to_map}.get(run.phase) or _("See how it ends")
        return sealed_panel(
            outcome(players, scene.view.result),
            verdict(scene.game, players, scene.view.result),
            tag("span.where-now", standing),
            link(".button", f"replay/{self.save.id}", _("Review"), id="review"),
            button(".button.primary", self.on_go_on, onward, id="go-on", data_focus=True),
            more=saying(self.rival, self.latest_line()),
        )

    def on_go_on(self) -> None:
        self.kept.step_to(self.kept.run)
        self.shell.reopen()
