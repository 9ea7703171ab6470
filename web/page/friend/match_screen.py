"""A match with a friend, from the invitation to the result."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.errors import BadInput
from fudaba.core.markup import Child, tag
from page.friend import live
from page.friend.challenge import challenge_card, form_for
from page.friend.friend_play import LiveConnection, friend_play
from page.friend.link_controls import PasteBox, Sender, link_to
from page.friend.locales import _
from page.friend.matches import FriendMatch, NotHere
from page.friend.next_task import next_task
from page.friend.other_side import scenes_since, session_of
from page.friend.removal import Removal, Unreadable
from page.play.interruptions import message
from page.play.play_screen import PlayScreen
from page.play.results import goal_link, result_panel
from page.play.scene import Scene
from page.play.screen import Redirect, Screen, Shell
from page.ui.widgets import button, icon, icon_button, link, page, question, sheet


def open_match(shell: Shell, match: str) -> Screen:
    try:
        return FriendScreen(shell, friend_play(shell).matches[match])
    except NotHere:
        raise Redirect("friends") from None
    except BadInput:
        return Unreadable(shell, match)


class FriendScreen(PlayScreen):
    def __init__(self, shell: Shell, friendly: FriendMatch) -> None:
        super().__init__(shell, friendly.kept.game)
        self.friends, self.friendly, self.id = friend_play(shell), friendly, friendly.side.id
        self.sender, self.box = Sender(shell, self._sent), PasteBox(shell, self.id)
        self.removal = Removal(shell, friendly.name)
        self._unseen: list[Scene[Any]] = []
        """The friend's moves still to be played out, with the one on screen first."""
        self._sit_down(play_out=True)

    @property
    def connection(self) -> LiveConnection | None:
        return self.friends.connections.get(self.id)

    @property
    def connected(self) -> bool:
        return self.connection is not None and self.connection.is_open

    def scene(self) -> Scene[Any]:
        if self._unseen:
            return self._unseen[0]
        scene = super().scene()
        if self.session.waiting:  # The table shows the friend to move, even if their link will only hand us the turn.
            scene = replace(scene, view=replace(scene.view, to_move=1 - scene.view.seat))
        awaited = _("Your move is not sent yet.") if self.friendly.unsent else _("Their move will come as a link.")
        return scene if self.connected else replace(scene, awaited=awaited)

    def record(self) -> str | None:
        return self.friendly.kept.text()

    def perform(self, action: Callable[[], None]) -> None:
        if self.friendly.overtaken:
            self.storage_changed()
        else:
            super().perform(action)
            self._catch_up()

    def storage_changed(self) -> None:
        before = self.friendly
        try:
            self.friendly = self.friends.matches[self.friendly.name]
        except BadInput:
            self.shell.reopen()
            return
        if self.friendly is not before:
            self._sit_down(play_out=False)
            if (before.kept.side, before.kept.draft) != (self.friendly.kept.side, self.friendly.kept.draft):
                self.table.remark = _("This match has gone on in another tab.")
        self._catch_up()
        self.shell.draw()

    def _catch_up(self) -> None:
        if self.session.match is not self.friendly.side.match:
            self._sit_down(play_out=True)
        if self.connection:
            self.connection.flush()

    def _sit_down(self, *, play_out: bool) -> None:
        self.stop_thinking()
        try:
            session = session_of(self.friendly)
        except IllegalMove:
            self.friendly.store(draft=[])
            session = session_of(self.friendly)
        self.table.session, self.table.remark = session, ""
        self._unseen = scenes_since(session, self.friendly.kept.seen) if play_out else []
        if play_out and self.friendly.kept.seen != len(session.match.steps):
            self.friendly.store(seen=len(session.match.steps))
        if self._unseen:
            self._thinking = self.shell.spawn(self._play_out(), for_screen=True)

    async def _play_out(self) -> None:
        pause = self.pause() / 2
        while self._unseen:
            await asyncio.sleep(pause)
            del self._unseen[0]
            self.shell.draw()
            pause = self.pause()

    def _sent(self, text: str) -> None:
        if not self.friendly.overtaken and (code := self.friendly.code) and text == link_to(code):
            self.friendly.store(sent=code)
            self.friends.went_by_link(self.id)

    def render(self) -> Markup:
        side, connection = self.friendly.side, self.connection
        if side.cheat:
            cause = tag("p", str(side.cheat))
            void = message(_("This match is void"), cause, self.removal.button(".button"))
            return self.instead_of_table(side.terms.game.title(), void)
        if connection and live.setting_up(connection):
            return self._lobby(_("Play live"), live.steps(connection, self.sender, self.box, self.on_hang_up))
        if not side.dealt:
            return self._lobby(_("Match with a friend"), self._before_the_deal())
        scene, settled = self.scene(), not self._unseen
        return self.layout(
            scene,
            self.connected and tag("span.live-mark", icon("radio"), _("Live"), id="live"),
            self.menu_button(),
            footer=self._result(scene) if settled and side.match.result is not None else None,
            dock=self._dock() if settled else None,
        )

    def _unsaved(self) -> Child:
        words = _("Your link cannot be sent until the match is saved. Make room in this browser's storage.")
        return [
            tag("p.words", words, role="status"),
            button(".button", self.on_save_again, _("Try again"), id="save-again"),
        ]

    def _dock(self) -> Markup | None:
        friendly, connection, sender = self.friendly, self.connection, self.sender
        if friendly.side.code and not friendly.saved:
            return tag("section.dock.errand.urgent", self._unsaved(), aria_label=_("Links"), id="errand")
        code, trouble = friendly.code, "" if friendly.side.verified else live.trouble(connection)
        if connection and connection.is_open and not connection.problem:
            code = None
        if not (code or trouble or friendly.side.verified):
            return None
        ways = _("QR code and other ways")
        if code is None:
            controls = [icon_button("x", self.on_hang_up, _("Close")) if trouble else icon("shield-check")]
        elif friendly.unsent or trouble or friendly.side.verified:
            send = sender.quick_button(link_to(code), id="send", aria_keyshortcuts="S")
            controls = [send, icon_button("ellipsis", self.on_exchange, ways)]
        else:
            controls = [button(".button", self.on_exchange, icon("clipboard-paste"), _("Links"), id="do-exchange")]
        copied = _("Copied.") if code and sender.copied == link_to(code) else ""
        return tag(
            "section.dock.errand",
            tag("p.words", trouble or f"{copied} {next_task(friendly)}".strip(), role="status"),
            controls,
            when={"urgent": friendly.unsent or trouble},
            aria_label=_("Links"),
            id="errand",
        )

    def _lobby(self, title: str, body: Child) -> Markup:
        side, self.drawn = self.friendly.side, None
        card = challenge_card(form_for(self.shell, self.game), side.terms, side.seat, side.friend)
        return page(title, tag(".lobby", card, tag(".steps", body)), back="friends", wide=True)

    def _before_the_deal(self) -> Child:
        if self.connected:
            body: Child = tag("p.waiting", _("Connected. Waiting for the first move…"), role="status", id="live")
        else:
            body = [
                tag("p.problem", live.trouble(self.connection), role="alert"),
                self.friendly.saved and tag("h2", next_task(self.friendly)),
                self._links(),
            ]
        return [body, tag(".actions", self._live_button(".button"), self.removal.button(".button"))]

    def _links(self) -> Child:
        code = self.friendly.code
        own = code and self.sender.render(_("Your link"), link_to(code))
        return [own if self.friendly.saved else self._unsaved(), self.box.render(_("Their link"))]

    def _live_button(self, classes: str) -> Markup:
        if self.connected:
            return button(classes, self.on_hang_up, icon("link"), _("Play by link instead"))
        return button(classes, self.on_dial, icon("radio"), _("Play live"))

    def _result(self, scene: Scene[Any]) -> Markup:
        return result_panel(
            scene,
            self.session.players,
            self.friendly.side.verified is not None and link(".button", f"replay/{self.id}", _("Review"), id="review"),
            link(".button", f"{self.game}/invite", _("Rematch"), id="rematch"),
            goal=goal_link(self.shell.store, self.game, self.table.first_goal()),
        )

    def menu(self) -> tuple[str, Child]:
        running = self.friendly.side.match.result is None
        return _("Match with a friend"), [
            button("", self.on_exchange, icon("link"), _("Links")),
            running and self._live_button(""),
            link("", "friends", icon("users"), _("Matches with friends")),
            button("", self.on_ask_resign, icon("flag"), _("Resign")) if running else self.removal.button(""),
        ]

    def on_exchange(self) -> None:
        self.box.problem = None
        self.shell.open_sheet(lambda: sheet(_("Links"), self._links()))

    def on_save_again(self) -> None:
        self.shell.store.retry()

    def on_dial(self) -> None:
        self.shell.open_sheet(None)
        self.friends.dial(self.id)

    def on_hang_up(self) -> None:
        self.shell.open_sheet(None)
        self.friends.hang_up(self.id)

    def on_ask_resign(self) -> None:
        self.shell.open_sheet(
            lambda: question(_("Resign this match?"), no=_("Play on"), yes=_("Resign"), act=self.on_resign)
        )

    def on_resign(self) -> None:
        self.shell.open_sheet(None)
        self.friendly.side.resign()
        self.friendly.store(seen=len(self.friendly.side.match.steps))
