"""A match with a friend, from the invitation to the result."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.errors import BadInput
from page.app import App
from page.friend import live
from page.friend.challenge import challenge_card, form_for
from page.friend.correspondence import Correspondence, NotHere
from page.friend.desk import Line, desk_of
from page.friend.dock import dock, errand, unsaved
from page.friend.locales import _
from page.friend.passing import PasteBox, Sender, link_to
from page.friend.removal import Removal, Unreadable
from page.friend.session import FriendSession
from page.interruptions import message
from page.markup import Child, tag
from page.results import result_panel
from page.scene import Scene
from page.screen import Redirect, Screen
from page.screens.play_screen import PlayScreen
from page.widgets import button, icon, link, page, question, sheet


def open_match(app: App, match: str) -> Screen:
    try:
        return FriendScreen(app, desk_of(app).mailbox[match])
    except NotHere:
        raise Redirect("friends") from None
    except BadInput:
        return Unreadable(app, match)


class FriendScreen(PlayScreen):
    def __init__(self, app: App, post: Correspondence) -> None:
        super().__init__(app, post.kept.game)
        self.desk, self.post, self.id = desk_of(app), post, post.side.id
        self.sender, self.box = Sender(app, self._sent), PasteBox(app, self.id)
        self.removal = Removal(app, post.name)
        self._unseen: list[Scene[Any]] = []
        """The friend's moves still to be played out, with the one on screen first."""
        self._sit_down(play_out=True)

    @property
    def line(self) -> Line | None:
        return self.desk.lines.get(self.id)

    @property
    def connected(self) -> bool:
        return self.line is not None and self.line.state == "open"

    def handlers(self) -> tuple[object, ...]:
        return (*super().handlers(), self.sender, self.box, self.removal)

    def scene(self) -> Scene[Any]:
        if self._unseen:
            return self._unseen[0]
        if self.connected:
            return super().scene()
        awaited = _("Your move is not sent yet.") if self.post.unsent else _("Their move will come as a link.")
        return replace(super().scene(), awaited=awaited)

    def record(self) -> str | None:
        return self.post.kept.text()

    def expects_reply(self) -> bool:
        return False

    async def reply(self) -> None:
        """The friend's moves come by the turn, through the desk."""

    def perform(self, action: Callable[[], None]) -> None:
        if self.post.overtaken:
            self.storage_changed()
        else:
            super().perform(action)
            self._catch_up()

    def storage_changed(self) -> None:
        before = self.post
        try:
            self.post = self.desk.mailbox[self.post.name]
        except BadInput:
            self.app.open_address()
            return
        if self.post is not before:
            self._sit_down(play_out=False)
            if (before.kept.side, before.kept.draft) != (self.post.kept.side, self.post.kept.draft):
                self.table.remark = _("This match has gone on in another tab.")
        self._catch_up()
        self.app.draw()

    def _catch_up(self) -> None:
        if self.session.match is not self.post.side.match:
            self._sit_down(play_out=True)
        if self.line:
            self.line.flush()

    def _sit_down(self, *, play_out: bool) -> None:
        self.stop_thinking()
        try:
            session = FriendSession(self.post)
        except IllegalMove:
            self.post.store(draft=[])
            session = FriendSession(self.post)
        self.table.session, self.table.remark = session, ""
        self._unseen = session.unseen() if play_out else []
        if play_out and self.post.kept.seen != len(session.match.steps):
            self.post.store(seen=len(session.match.steps))
        if self._unseen:
            self._thinking = self.app.spawn(self._play_out(), for_screen=True)

    async def _play_out(self) -> None:
        pause = self.pause() / 2
        while self._unseen:
            await asyncio.sleep(pause)
            del self._unseen[0]
            self.app.draw()
            pause = self.pause()

    def _sent(self, text: str) -> None:
        if not self.post.overtaken and (code := self.post.code) and text == link_to(code):
            self.post.store(sent=code)
            self.desk.went_by_link(self.id)

    def render(self) -> Markup:
        side, line = self.post.side, self.line
        if side.cheat:
            cause = tag("p", str(side.cheat))
            void = message(_("This match is void"), cause, self.removal.button(".button"))
            return self.instead_of_table(side.terms.game.title(), void)
        if line and live.setting_up(line):
            return self._lobby(_("Play live"), live.steps(line, self.sender, self.box))
        if not side.dealt:
            return self._lobby(_("Match with a friend"), self._before_the_deal())
        scene, settled = self.scene(), not self._unseen
        return self.layout(
            scene,
            self.connected and tag("span.live-mark", icon("radio"), _("Live"), id="live"),
            self.menu_button(),
            footer=self._result(scene) if settled and side.match.result is not None else None,
            dock=dock(self.post, line, self.sender) if settled else None,
        )

    def _lobby(self, title: str, body: Child) -> Markup:
        side, self.drawn = self.post.side, None
        card = challenge_card(form_for(self.app, self.game), side.terms, side.seat, side.friend)
        return page(title, tag(".lobby", card, tag(".steps", body)), back="friends", wide=True)

    def _before_the_deal(self) -> Child:
        if self.connected:
            body: Child = tag("p.waiting", _("Connected. Waiting for the first move…"), role="status", id="live")
        else:
            body = [
                tag("p.problem", live.trouble(self.line), role="alert"),
                self.post.saved and tag("h2", errand(self.post)),
                self._links(),
            ]
        return [body, tag(".actions", self._live_button(".button"), self.removal.button(".button"))]

    def _links(self) -> Child:
        code = self.post.code
        own = code and self.sender.render(_("Your link"), link_to(code))
        return [own if self.post.saved else unsaved(), self.box.render(_("Their link"))]

    def _live_button(self, classes: str) -> Markup:
        if self.connected:
            return button(classes, "hang_up", icon("link"), _("Play by link instead"))
        return button(classes, "dial", icon("radio"), _("Play live"))

    def _result(self, scene: Scene[Any]) -> Markup:
        return result_panel(
            scene,
            self.session.save.players,
            self.post.side.verified is not None and link(".button", f"replay/{self.id}", _("Review"), id="review"),
            link(".button", f"{self.game}/invite", _("Rematch"), id="rematch"),
        )

    def menu(self) -> tuple[str, Child]:
        running = self.post.side.match.result is None
        return _("Match with a friend"), [
            button("", "exchange", icon("link"), _("Links")),
            running and self._live_button(""),
            link("", "friends", icon("users"), _("Matches with friends")),
            button("", "ask_resign", icon("flag"), _("Resign")) if running else self.removal.button(""),
        ]

    def on_exchange(self, argument: str) -> None:
        self.box.problem = None
        self.app.open_sheet(lambda: sheet(_("Links"), self._links()))

    def on_save_again(self, argument: str) -> None:
        self.app.store.retry()

    def on_dial(self, argument: str) -> None:
        self.app.open_sheet(None)
        self.desk.dial(self.id)

    def on_hang_up(self, argument: str) -> None:
        self.app.open_sheet(None)
        self.desk.hang_up(self.id)

    def on_ask_resign(self, argument: str) -> None:
        self.app.open_sheet(lambda: question(_("Resign this match?"), no=_("Play on"), yes=_("Resign"), act="resign"))

    def on_resign(self, argument: str) -> None:
        self.app.open_sheet(None)
        self._unseen = []
        self.stop_thinking()
        self.session.resign()
