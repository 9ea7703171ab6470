"""A match with a friend, from the invitation to the result."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.errors import BadInput
from fudaba.core.markup import Child, tag
from fudaba.online.turns import Conflict
from page.friend import rematches
from page.friend.challenge import challenge_card, form_for
from page.friend.delivery import Delivery
from page.friend.friend_play import friend_play
from page.friend.locales import _
from page.friend.matches import FriendMatch, NotHere
from page.friend.online_status import problem_words
from page.friend.other_side import scenes_since, session_of
from page.friend.removal import Removal, Unreadable
from page.play.interruptions import message
from page.play.play_screen import PlayScreen
from page.play.results import goal_link, result_panel
from page.play.scene import Scene
from page.play.screen import Redirect, Screen, Shell
from page.play.session import Session
from page.ui.widgets import button, icon, link, page, question


def open_match(shell: Shell, match: str) -> Screen:
    friends = friend_play(shell)
    try:
        return FriendScreen(shell, friends.matches[match])
    except NotHere:
        raise Redirect(f"friends/{friends.online.replaced.get(match, '')}".rstrip("/")) from None
    except BadInput:
        return Unreadable(shell, match)


class FriendScreen(PlayScreen):
    goes_on_unasked = True

    def __init__(self, shell: Shell, friendly: FriendMatch) -> None:
        super().__init__(shell, friendly.kept.game)
        self.friends, self.id = friend_play(shell), friendly.side.id
        self.delivery, self.removal = Delivery(shell, friendly), Removal(shell, friendly.name)
        self._unseen: list[Scene[Any]] = []
        """The friend's moves still to be played out, with the one on screen first."""
        self._sit_down(play_out=True)
        self.friends.online.viewed = friendly.name
        self.friends.refresh()

    @property
    def friendly(self) -> FriendMatch:
        return self.delivery.friendly

    def scene(self) -> Scene[Any]:
        if self._unseen:
            return self._unseen[0]
        scene = super().scene()
        if self.session.waiting:  # The table shows the friend to move, even if their link will only hand us the turn.
            scene = replace(scene, view=replace(scene.view, to_move=1 - scene.view.seat))
        return replace(scene, awaited=self.delivery.awaited())

    def record(self) -> str | None:
        return self.friendly.kept.text()

    def perform(self, action: Callable[[], None]) -> None:
        if self.friendly.overtaken:
            self.storage_changed()
            return
        before = self.friendly.kept
        super().perform(action)
        self._catch_up()
        if (before.side, before.online) != (self.friendly.kept.side, self.friendly.kept.online):
            self.friends.refresh()

    def storage_changed(self) -> None:
        before = self.friendly
        try:
            self.delivery.friendly = self.friends.matches[before.name]
        except BadInput:
            self.shell.reopen()
            return
        if self.friendly is not before:
            self._follow_other_tab(before)
        self._catch_up(watching=True)
        self.shell.draw()

    def _follow_other_tab(self, before: FriendMatch) -> None:
        kept, side = self.friendly.kept, self.friendly.side
        if (before.kept.side, before.kept.draft) == (kept.side, kept.draft):
            self.table.session = self._session()
        elif self.delivery.online and not before.side.deciding and side.has(before.side.latest):
            # The other tab has only been quicker to hear from a relay.
            self._sit_down(play_out=True, watching=True)
        else:
            self._sit_down(play_out=False)
            self.table.remark = _("This match has continued in another tab.")

    def _catch_up(self, *, watching: bool = False) -> None:
        if self.session.match is not self.friendly.side.match:
            self._sit_down(play_out=True, watching=watching)

    def _session(self) -> Session:
        try:
            return session_of(self.friendly)
        except IllegalMove:
            self.friendly.store(draft=[])
            return session_of(self.friendly)

    def _sit_down(self, *, play_out: bool, watching: bool = False) -> None:
        """`watching` is for moves that arrive by themselves, the first of which is shown at once."""
        seen = len(self.session.match.steps) if watching else self.friendly.kept.seen
        self.stop_thinking()
        self.table.session, self.table.remark = self._session(), ""
        self._unseen = scenes_since(self.session, seen, watching=watching) if play_out else []
        if play_out and self.friendly.kept.seen != len(self.session.match.steps):
            self.friendly.store(seen=len(self.session.match.steps))
        if self._unseen:
            self._thinking = self.shell.spawn(self._play_out(), for_screen=True)

    async def _play_out(self) -> None:
        pause = self.pause() / 2
        while self._unseen:
            await asyncio.sleep(pause)
            del self._unseen[0]
            self.shell.draw()
            pause = self.pause()

    def render(self) -> Markup:
        side = self.friendly.side
        if dead_end := self._dead_end():
            title, cause = dead_end
            afresh = link(".button.primary", f"{self.game}/invite", _("Invite a friend"))
            words = message(title, tag("p", cause), tag(".actions", self.removal.button(".button"), afresh))
            return self.instead_of_table(side.terms.game.title(), words)
        if not side.dealt:
            return self._lobby()
        scene, settled = self.scene(), not self._unseen
        return self.layout(
            scene,
            self.menu_button(),
            footer=self._result(scene) if settled and side.match.result is not None else None,
            dock=self.delivery.dock(settled=settled),
        )

    def _dead_end(self) -> tuple[str, str] | None:
        """A headline, and why the match cannot be played here."""
        friendly = self.friendly
        if friendly.side.cheat:
            return _("This match is void"), str(friendly.side.cheat)
        if friendly.channel and friendly.channel.taken:
            return _("The seat is taken"), _("Someone else accepted first. Ask {who} for a new link.", who=friendly.who)
        if (problem := self.friends.online.problem(friendly.name)) is Conflict.PLAYED_ELSEWHERE:
            return _("This copy is out of date"), problem_words(problem, friendly.who)
        return None

    def _lobby(self) -> Markup:
        side, delivery, self.drawn = self.friendly.side, self.delivery, None
        form = form_for(self.shell, self.game)
        card = challenge_card(form, side.terms, side.seat, self.friendly.friend, delivery.score())
        actions = tag(".actions", delivery.switch(".button"), self.removal.button(".button"))
        body = tag(".lobby", card, tag(".steps", delivery.before_the_deal(), actions))
        return page(_("Match with a friend"), body, back="friends", wide=True)

    def _result(self, scene: Scene[Any]) -> Markup:
        rematch: Child = link(".button", f"{self.game}/invite", _("Rematch"), id="rematch")
        if self.friends.relays and rematches.is_possible(self.friends.matches, self.friendly):
            label = _("Accept the rematch") if rematches.is_offered(self.friendly) else _("Rematch")
            if rematches.current(self.friends.matches, self.friendly.name) != self.friendly.name:
                label = _("Go to the rematch")
            rematch = button(".button.primary", self.on_rematch, label, id="rematch")
        return result_panel(
            scene,
            self.table.prompt(scene),
            self.friendly.side.verified is not None and link(".button", f"replay/{self.id}", _("Review"), id="review"),
            rematch,
            goal=goal_link(self.shell.store, self.game, self.table.first_goal()),
        )

    def menu(self) -> tuple[str, Child]:
        running = self.friendly.side.match.result is None
        return _("Match with a friend"), [
            button("", self.delivery.on_exchange, icon("link"), _("Links")),
            not self.friendly.side.checked and self.delivery.switch(""),
            link("", "friends", icon("users"), _("Matches with friends")),
            button("", self.on_ask_resign, icon("flag"), _("Resign")) if running else self.removal.button(""),
        ]

    def on_rematch(self) -> None:
        self.shell.go(f"friends/{rematches.begin(self.friends.matches, self.friendly)}")

    def on_ask_resign(self) -> None:
        self.shell.open_sheet(
            lambda: question(_("Resign this match?"), no=_("Play on"), yes=_("Resign"), act=self.on_resign)
        )

    def on_resign(self) -> None:
        self.shell.open_sheet(None)
        self.friendly.side.resign()
        self.friendly.store(seen=len(self.friendly.side.match.steps))
