"""A run's match: an ordinary one, with the rival at the table."""

import asyncio
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey import speech
from fudaba.journey.progress import DREW, LOST
from page.browser import dom
from page.journey.keeping import KeptRun, RunSlot
from page.journey.locales import _, ngettext
from page.journey.look import Look
from page.journey.parts import hearts, medallion, progress, rival_facts, saying, tone
from page.journey.screen import RunMenu
from page.play.match_screen import MatchScreen
from page.play.players import outcome, verdict
from page.play.results import sealed_panel
from page.play.scene import Scene
from page.play.screen import Shell
from page.storage.slots import Overtaken
from page.ui.widgets import button, icon, language_switch, link, sheet

SPEECH_SECONDS = 4


class RunMatch(MatchScreen):
    def __init__(self, shell: Shell, look: Look, kept: KeptRun) -> None:
        super().__init__(shell, look.game, RunSlot(kept))
        look.add_styles()
        self.look, self.kept, self.run_menu = look, kept, RunMenu(shell, kept)
        # The run as it was during the match, which is what the rival's remarks rest on.
        self.during = kept.during_match()
        encounter = self.during.encounter()
        self.rival, self.twist = encounter.rival, encounter.twist
        self._remarks: tuple[object, list[speech.Remark]] = None, []
        self._heard = 0 if self.unreadable else len(self._said_so_far())
        """How many of the remarks have had their time on screen."""
        self._falling_silent: asyncio.Task[None] | None = None

    def perform(self, action: Callable[[], None]) -> None:
        try:
            super().perform(action)
        except Overtaken:
            self._overtake()

    def _said_so_far(self) -> list[speech.Remark]:
        events = self.session.match.events(self.session.seat)
        if self._remarks[0] != (moment := (len(events), dom.root_value("lang"))):
            self._remarks = moment, speech.remarks(self.during, events)
        return self._remarks[1]

    def _latest_line(self) -> str:
        if self.session.match.result is not None:
            return speech.parting(self.kept.run)
        said = self._said_so_far()
        return said[-1].text if said else speech.greeting(self.during, self.rival)

    @property
    def _speaking(self) -> bool:
        return self.session.match.result is None and len(self._said_so_far()) > self._heard

    def bar(self, scene: Scene[Any], title: str, back: str, *controls: Child) -> Markup:
        """A remark lies over the bar for a moment, where it hides nothing of the table."""
        name, home = str(self.rival.name), _("Home")
        place = _("Rival {n}/{all}", n=self.during.stage + 1, all=len(self.during.route))
        face = [medallion(self.rival), self.twist and icon("zap")]
        spoken: Child = self._speaking and [tag("span.unseen", f"{name}: "), self._latest_line()]
        if spoken and dom.prefers(dom.WIDE):  # The column beside the table shows it.
            spoken = tag("span.unseen", spoken)
        elif spoken:
            spoken = button(".bubble", self.on_hush, spoken, id=f"remark-{self._heard}")
        return tag(
            "header.bar.with-rival",
            link(".round", "", icon("house"), aria_label=home, title=home, id="back"),
            button(".face", self.on_rival, face, spoken=_("About {name}", name=name), id="rival"),
            tag(".named", tag("h1", name, tabindex=-1, id="title"), tag("small", place)),
            controls,
            language_switch(),
            tag(".speech", spoken, role="status"),
            when={"speaking": spoken},
            style=tone(self.rival),
        )

    def aside(self, scene: Scene[Any]) -> Child:
        present = tag(
            ".at-table",
            scene.view.result is None and saying(self.rival, self._latest_line()),
            self.twist and tag("p.twist", icon("zap"), self.twist),
        )
        return [present, super().aside(scene)]

    def shown(self) -> None:
        super().shown()
        if self.drawn and self._speaking and self._falling_silent is None:
            self._falling_silent = self.shell.spawn(self._fall_silent(), for_screen=True)

    async def _fall_silent(self) -> None:
        await asyncio.sleep(SPEECH_SECONDS * max(1, self.shell.settings.pace))
        self._falling_silent = None
        self.on_hush()
        self.shell.draw()

    def on_hush(self) -> None:
        self._heard = len(self._said_so_far())
        if self._falling_silent:
            self._falling_silent.cancel()
        self._falling_silent = None

    def on_rival(self) -> None:
        def about() -> Markup:
            facts = rival_facts(self.look, self.rival, self.twist)
            return sheet(f"{self.rival.name} · {self.rival.title}", saying(self.rival, self._latest_line()), facts)

        self.shell.open_sheet(about)

    def menu(self) -> tuple[str, Child]:
        playing = self.session.match.result is None
        resign = playing and button("", self.on_ask_resign, icon("flag"), _("Resign"))
        lives = tag("p", hearts(self.kept.run), ngettext("{n} life left.", "{n} lives left.", self.kept.run.lives))
        return self.during.journey.title(), [lives, resign, self.run_menu.entries()]

    def cost_of_resigning(self) -> str:
        return _("It costs a life.") if self.kept.run.lives > 1 else _("It costs your last life, and ends the run.")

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
            more=saying(self.rival, self._latest_line()),
        )

    def on_go_on(self) -> None:
        self.kept.step_to(self.kept.run)
        self.shell.reopen()
