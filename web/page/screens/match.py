"""A match against the computer or on one device, from its first move to its result."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from fudaba import BadRecord
from fudaba.games import game_named
from page import jobs
from page.app import App
from page.browser import files
from page.browser.thinker import ThinkerFailed
from page.choices import Choices
from page.hints import Hints
from page.interruptions import curtain, message, way_on
from page.locales import _
from page.markup import Child, tag
from page.players import level_name, level_of
from page.results import next_level, result_panel
from page.scene import Scene
from page.screen import Redirect
from page.screens.play_screen import PlayScreen
from page.session import Session
from page.starting import start_unasked
from page.storage.saves import PRACTICE, Save
from page.storage.slots import Overtaken, Slot
from page.widgets import button, icon, icon_button, link, question

EXPERT_SECONDS, GLANCE_SECONDS = 1.05, 0.45


class MatchScreen(PlayScreen):
    practice = False
    back = ""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.slot = Slot(app.store, game, practice=self.practice)
        if self.slot.text is None:
            raise Redirect(f"{game}/play")
        self.hints = Hints(app, self.table)
        self.unreadable = self.overtaken = False
        self.failure: ThinkerFailed | None = None
        self._uncovered: int | None = None
        """The seat for which the curtain has been lifted."""
        try:
            self.table.session = Session.resume(self.slot.text, self._store)
        except BadRecord:
            self.unreadable = True

    def handlers(self) -> tuple[object, ...]:
        return (*super().handlers(), self.hints)

    def record(self) -> str | None:
        return self.slot.text if self.unreadable else super().record()

    def render(self) -> Markup:
        if interruption := self._interruption():
            return self.instead_of_table(game_named(self.game).title(), interruption)
        scene, over = self.scene(), self.session.match.result is not None
        hint = not over and icon_button("lightbulb", "hint", _("Hint"), enabled=scene.deciding, aria_keyshortcuts="H")
        return self.layout(
            scene,
            hint,
            self.menu_button(),
            title=_("Practice") if self.practice else "",
            footer=self._result() if over else None,
            dock=self.dock(scene),
            back=self.back,
        )

    def dock(self, scene: Scene[Any]) -> Markup | None:
        return self.hints.render(undo_first=self.needs_undo(scene))

    def suggestion(self) -> Sequence[str] | None:
        return self.hints.suggestion()

    async def reply(self) -> str | None:
        session, seat = self.session, self.session.match.to_move
        try:
            return await self.app.thinker.call(
                jobs.choose, session.save.players[seat], session.computer_seed, session.match.view(seat)
            )
        except ThinkerFailed as failure:
            self.failure = failure
            return None

    def pause(self) -> float:
        """Never less than the computer may think, or a forced move would come sooner and give its hand away."""
        thinking = EXPERT_SECONDS if "expert" in self.session.save.players else GLANCE_SECONDS
        return max(super().pause(), thinking * self.table.hides_hands)

    def menu(self) -> tuple[str, Child]:
        level = level_of(self.session.save.players)
        return _("Against the computer: {level}", level=level_name(level)) if level else _("Two people"), [
            link("", f"{self.game}/new", icon("plus"), _("New match")),
            link("", "history", icon("history"), _("History")),
            self.session.match.result is None and button("", "ask_resign", icon("flag"), _("Resign")),
        ]

    def storage_changed(self) -> None:
        if self.slot.overtaken:
            self._overtake()
            self.app.draw()

    def reconnected(self) -> None:
        self.hints.ask_again()
        if self.failure:
            self.app.open_address()

    def _store(self, save: Save) -> None:
        try:
            self.slot.update(save)
        except Overtaken:
            self._overtake()

    def _overtake(self) -> None:
        self.overtaken = True
        self.app.open_sheet(None)
        self.stop_thinking()

    def _interruption(self) -> Child:
        """What stands in place of the table, if anything does."""
        if self.unreadable:
            return self._unreadable()
        if self.overtaken:
            return message(_("This match has gone on in another tab."), way_on("reopen", _("Continue here")))
        if self.failure:
            notes = [tag("p", str(self.failure)), tag("p", _("Your match is saved."))]
            return message(_("The computer opponent could not move."), notes, way_on("reopen", _("Try again")))
        session = self.session
        covered = session.shared and self.table.hides_hands and self._uncovered != session.seat
        return covered and session.match.result is None and curtain(session)

    def _unreadable(self) -> Child:
        cause = ""
        try:
            Session.resume(self.slot.text or "", self._store)
        except BadRecord as error:  # Again for each draw, to have it in the current language.
            cause = str(error)
        return message(
            _("The saved match cannot be opened."),
            tag("p", cause),
            tag("p", _("It stays in your history when you start a new one.")),
            button(".button", "download_save", _("Download it")),
            link(".button.primary", f"{self.game}/new", _("New match")),
        )

    def _result(self) -> Markup:
        save = self.session.save
        higher = next_level(save)
        return result_panel(
            self.scene(),
            save.players,
            link(".button", f"replay/{save.id}", _("Review"), id="review"),
            higher and button(".button", "level_up", _("Try {level}", level=level_name(higher)), arg=higher),
            button(".button.primary", "rematch", _("Rematch"), id="rematch", data_focus=True),
        )

    def on_uncover(self, argument: str) -> None:
        self._uncovered = self.session.seat

    def on_reopen(self, argument: str) -> None:
        self.app.open_address()

    def on_download_save(self, argument: str) -> None:
        files.download(f"fudaba-{self.game}-save.json", self.slot.text or "")

    def on_ask_resign(self, argument: str) -> None:
        def asking() -> Markup:
            who = self.scene().names[self.session.seat]
            title = _("Resign as {who}?", who=who) if self.session.shared else _("Resign this match?")
            return question(title, no=_("Play on"), yes=_("Resign"), act="resign")

        self.app.open_sheet(asking)

    def on_resign(self, argument: str) -> None:
        self.app.open_sheet(None)
        if self.session.match.result is None:
            self.stop_thinking()
            self.session.resign()

    def on_rematch(self, argument: str) -> None:
        game, session = self.game, self.session
        setup = self.table.rematch_setup(session.match.setup)
        slot = Slot(self.app.store, game, self.practice)
        Session.start(game, session.rematch_players(), setup, slot.replace, PRACTICE if self.practice else "")
        self.app.open_address()

    def on_level_up(self, level: str) -> None:
        choices = Choices.last(self.app.store, self.game)
        choices.opponent = level
        self.app.go(start_unasked(self.app, self.game, choices))
