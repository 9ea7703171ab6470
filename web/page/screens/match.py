"""A match against the computer or on one device, from its first move to its result."""

import asyncio
from typing import Any

from markupsafe import Markup

from fudaba import BadRecord
from fudaba.games import game_named
from page import jobs
from page.app import App
from page.browser import files
from page.browser.thinker import ThinkerFailed
from page.locales import _
from page.markup import Child, tag
from page.players import level_name, level_of, verdict
from page.saves import Overtaken, Save, Slot
from page.scene import Scene
from page.screen import Redirect
from page.screens.table_screen import TableScreen
from page.session import Session
from page.starting import replace_match
from page.widgets import button, icon, icon_button, link, sheet

RECAP_LINES = 6


class MatchScreen(TableScreen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.slot = Slot(app.shelf, game)
        if self.slot.text is None:
            raise Redirect(f"{game}/play")
        self.unreadable = self.overtaken = self.thinker_failed = False
        self._thinking: asyncio.Task[None] | None = None
        self._uncovered: int | None = None
        """The seat for which the curtain has been lifted."""
        try:
            self.session = self.table.session = Session.resume(self.slot.text, self._store)
        except BadRecord:
            self.unreadable = True

    def scene(self) -> Scene[Any]:
        return self.session.scene()

    def record(self) -> str | None:
        return self.slot.text if self.unreadable else self.session.match.record()

    def render(self) -> Markup:
        if interruption := self._interruption():
            self._drawn = None
            return self.frame(game_named(self.game).title(), None, tag(".curtain", interruption))
        scene = self.scene()
        menu = icon_button("menu", "menu", _("Menu"), aria_keyshortcuts="M")
        return self.layout(scene, menu, footer=None if self.session.match.result is None else self._result(scene))

    def shown(self) -> None:
        super().shown()
        if self._drawn is not None and self.session.computer_to_move and self._thinking is None:
            self._thinking = self.app.spawn(self._computer_moves(), for_screen=True)

    def storage_changed(self) -> None:
        if self.slot.overtaken:
            self._overtake()
            self.app.draw()

    def _store(self, save: Save) -> None:
        try:
            self.slot.store(save)
        except Overtaken:
            self._overtake()
            return
        if save.result is not None:
            self.app.history.add(save.text())
            self.app.spawn(self.app.history.file_away())

    def _overtake(self) -> None:
        self.overtaken = True
        self.app.open_sheet(None)
        self._stop_thinking()

    def _stop_thinking(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._thinking = None

    async def _computer_moves(self) -> None:
        session, seat = self.session, self.session.match.to_move
        asked = self.app.thinker.call(
            jobs.choose, session.save.players[seat], session.computer_seed, session.match.view(seat)
        )
        try:
            move, _waited = await asyncio.gather(asked, asyncio.sleep(self.table.move_seconds))
        except ThinkerFailed:
            self.thinker_failed = True
        else:
            session.play(move)
        self._thinking = None
        self.table.remark = ""
        self.app.draw()

    def _interruption(self) -> Child:
        """What stands in place of the table, if anything does."""
        if self.unreadable:
            return self._unreadable()
        if self.overtaken:
            return _message(_("This match has gone on in another tab."), _action("reopen", _("Continue here")))
        if self.thinker_failed:
            note = tag("p", _("Your match is saved. Closing other tabs may free enough memory."))
            return _message(_("The computer opponent could not start."), note, _action("reopen", _("Try again")))
        session = self.session
        if (
            session.shared
            and self.table.hides_hands
            and session.match.result is None
            and self._uncovered != session.seat
        ):
            return self._curtain()
        return None

    def _curtain(self) -> Child:
        scene = self.scene()
        other = self.session.match.events(1 - scene.view.seat)
        # Both players may be looking, so only what both were told.
        public = [mine for mine, theirs in zip(scene.events, other, strict=False) if mine == theirs]
        recap: list[str] = []
        while public and len(recap) < RECAP_LINES and getattr(public[-1], "seat", None) != scene.view.seat:
            recap.append(scene.tell(public.pop()))
        return _message(
            _("Pass the device to the {who}", who=scene.names[scene.view.seat]),
            tag("ol.recap", (tag("li", line) for line in reversed(recap))),
            _action("uncover", _("Show my hand")),
        )

    def _unreadable(self) -> Child:
        try:
            cause = ""
            Session.resume(self.slot.text or "", self._store)
        except BadRecord as error:  # Again for each draw, to have it in the current language.
            cause = str(error)
        return _message(
            _("The saved match cannot be opened."),
            tag("p", cause),
            tag("p", _("It stays in your history when you start a new one.")),
            button(".button", "download_save", _("Download it")),
            link(".button.primary", f"{self.game}/new", _("New match")),
        )

    def _result(self, scene: Scene[Any]) -> Markup:
        kind, headline = verdict(scene.game, self.session.save.players, scene.view.result)
        return tag(
            f"section.result.{kind}",
            tag(".seal", {"won": "勝", "lost": "負", "drawn": "分"}[kind], aria_hidden=True),
            tag(".verdict", tag("h2", headline), tag("p", scene.tell(scene.events[-1]))),
            tag(
                ".actions",
                link(".button", f"{self.game}/new", _("New match")),
                button(".button.primary", "rematch", _("Rematch"), id="rematch", data_focus=True),
            ),
            id="result",
        )

    def _menu(self) -> Markup:
        level = level_of(self.session.save.players)
        return sheet(
            _("Against the computer: {level}", level=level_name(level)) if level else _("Two people"),
            tag(
                "nav.menu",
                button("", "rules", icon("book-open"), _("Rules")),
                link("", f"{self.game}/new", icon("plus"), _("New match")),
                link("", "history", icon("history"), _("History")),
                self.session.match.result is None and button("", "ask_resign", icon("flag"), _("Resign")),
            ),
        )

    def on_menu(self, argument: str) -> None:
        self.app.open_sheet(self._menu)

    def on_uncover(self, argument: str) -> None:
        self._uncovered = self.session.seat

    def on_reopen(self, argument: str) -> None:
        self.app.open_address()

    def on_download_save(self, argument: str) -> None:
        files.download(f"fudaba-{self.game}-save.json", self.slot.text or "")

    def on_ask_resign(self, argument: str) -> None:
        def question() -> Markup:
            who = self.scene().names[self.session.seat]
            return sheet(
                _("Resign as {who}?", who=who) if self.session.shared else _("Resign this match?"),
                tag(
                    ".actions",
                    button(".button", "close_sheet", _("Play on")),
                    button(".button.primary", "resign", _("Resign")),
                ),
            )

        self.app.open_sheet(question)

    def on_resign(self, argument: str) -> None:
        self.app.open_sheet(None)
        if self.session.match.result is None:
            self._stop_thinking()
            self.session.resign()

    def on_rematch(self, argument: str) -> None:
        game, session = self.game, self.session
        setup = self.table.rematch_setup(session.match.setup)
        replace_match(self.app, game, lambda store: Session.start(game, session.rematch_players(), setup, store))
        self.app.open_address()


def _message(headline: str, *body: Child) -> Markup:
    return tag(".message", tag("h2", headline), body, role="alert")


def _action(act: str, label: str) -> Markup:
    return button(".button.primary", act, label, id=act, data_focus=True, aria_keyshortcuts="E")
