"""Where everything from a friend arrives, and where live connections outlast the screens."""

import asyncio
from collections.abc import Coroutine
from functools import cache
from typing import Any, Literal

from fudaba.core.errors import BadInput
from fudaba.friend import Cheat, Invitation, Refused, Side, read
from fudaba.friend.messages import Message
from fudaba.friend.refusals import Reason
from page.browser.peer import Peer, PeerFailed
from page.browser.storage import ask_to_keep
from page.friend import calls
from page.friend.calls import Call
from page.friend.locales import _
from page.friend.matches import FriendMatches
from page.play.screen import Shell

State = Literal["preparing", "calling", "answering", "connecting", "open", "lost", "failed"]

# Both sides send their latest message on connecting, whether or not it has already come by link.
_HARMLESS = (Reason.REPEATED, Reason.STALE, Reason.CROSSED)


class NoCall(BadInput):
    def __str__(self) -> str:
        return _("This code answers a live link that is no longer waiting here. Make a new live link.")


class LiveConnection:
    """One match's live connection."""

    def __init__(self, friends: "FriendPlay", match: str) -> None:
        self._friends, self._match = friends, match
        self._peer: Peer | None = None
        self._task: asyncio.Task[None] | None = None
        self._sent: str | None = None
        self.state: State = "preparing"
        self.call: Call | None = None
        """Ours, for the player to pass on."""
        self.problem: BadInput | None = None

    @property
    def is_open(self) -> bool:
        return self.state == "open"

    def dial(self, offer: Call | None = None) -> None:
        self._attempt(self._dial(offer))

    def answered(self, answer: Call) -> None:
        if self.state != "calling" or not (self._peer and self.call) or answer.answers != self.call.mark:
            raise NoCall
        self.state = "connecting"
        self._attempt(self._peer.hear("answer", answer.description))

    def flush(self) -> None:
        """Send our latest message, unless this connection has carried it."""
        if self.is_open and self._peer and self._match in self._friends.matches:
            friendly = self._friends.matches[self._match]
            if (code := friendly.code) and code != self._sent and self._peer.send(code):
                self._sent = code
                friendly.store(sent=code)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        if self._peer:
            self._peer.close()
        self._peer = None

    async def _dial(self, offer: Call | None) -> None:
        shell, side = self._friends.shell, self._friends.matches[self._match].side
        servers = [server] if calls.usable(server := calls.server(shell.store)) else []
        self._peer = Peer(servers, shell.guarded(lambda event: self._changed()), shell.guarded(self._received))
        description = await self._peer.describe(offer.description if offer else None)
        if offer:
            self.call, self.state = Call(side.id, side.seat, description, offer.mark), "answering"
        else:
            enclosed = None if side.turns else side.invitation
            self.call, self.state = Call(side.id, side.seat, description, invitation=enclosed), "calling"

    def _attempt(self, step: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            try:
                await step
            except PeerFailed:
                self.state = "failed"
            self._friends.tell_screen()

        self._task = self._friends.shell.spawn(attempt())

    def _changed(self) -> None:
        if self._peer and self._peer.open:
            self.state = "open"
            self.flush()
        elif self._peer and self._peer.broken:
            self.state = "lost" if self.state in ("open", "lost") else "failed"
        self._friends.tell_screen()

    def _received(self, text: str) -> None:
        try:
            if (message := read(text)).match != self._match:
                raise Refused(Reason.WRONG_MATCH)
            self._friends.matches.deliver(message)
            self.problem = None
        except BadInput as error:
            if isinstance(error, Refused) and not isinstance(error, Cheat) and error.reason in _HARMLESS:
                return
            self.problem = error
        self.flush()
        self._friends.tell_screen()


class FriendPlay:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.matches = FriendMatches(shell.store)
        self.connections: dict[str, LiveConnection] = {}

    def begin(self, side: Side) -> None:
        self.matches.add(side)
        ask_to_keep()

    def new_invitation(self, sent: Call | Message) -> Invitation | None:
        """The invitation in this, if it is to a match that is not here yet."""
        invitation = sent.invitation if isinstance(sent, Call) else sent
        return invitation if isinstance(invitation, Invitation) and sent.match not in self.matches else None

    def take(self, sent: Call | Message) -> str:
        """Gives the name of the match that it was for. Raises `BadInput`, and then changes nothing."""
        connection = self.connections.get(sent.match)
        if not isinstance(sent, Call):
            name = self.matches.deliver(sent)
            self.went_by_link(sent.match)
            return name
        if sent.seat == self.matches[sent.match].side.seat:
            raise Refused(Reason.OWN)
        if connection and connection.is_open:
            raise Refused(Reason.REPEATED)
        if not sent.answers:
            self.dial(sent.match, sent)
        elif connection:
            connection.answered(sent)
        else:
            raise NoCall
        return sent.match

    def went_by_link(self, match: str) -> None:
        """A connection that is gone is no longer worth a mention."""
        if (connection := self.connections.get(match)) and connection.state in ("lost", "failed"):
            self.hang_up(match)
        elif connection:
            connection.flush()

    def dial(self, match: str, offer: Call | None = None) -> None:
        self.hang_up(match)
        self.connections[match] = LiveConnection(self, match)
        self.connections[match].dial(offer)

    def hang_up(self, match: str) -> None:
        if connection := self.connections.pop(match, None):
            connection.close()

    def tell_screen(self) -> None:
        self.shell.storage_changed()


@cache
def friend_play(shell: Shell) -> FriendPlay:
    return FriendPlay(shell)
