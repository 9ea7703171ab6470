"""Where everything from a friend arrives, and where live connections outlast the screens."""

import asyncio
from collections.abc import Coroutine
from functools import cache
from typing import Any, Literal

from fudaba.core.errors import BadInput
from fudaba.friend import Cheat, Invitation, Refused, Side, read
from fudaba.friend.messages import Message
from page.app import App
from page.browser.peer import Peer, PeerFailed
from page.browser.storage import ask_to_keep
from page.friend import calls
from page.friend.calls import Call
from page.friend.correspondence import Mailbox
from page.friend.locales import _

State = Literal["preparing", "calling", "answering", "connecting", "open", "lost", "failed"]

# Both sides send their latest message on connecting, whether or not it has already come by link.
_HARMLESS = ("repeated", "stale", "crossed")


class NoCall(BadInput):
    def __str__(self) -> str:
        return _("This code answers a live link that is no longer waiting here. Make a new live link.")


class Line:
    """One match's live connection."""

    def __init__(self, desk: "Desk", match: str) -> None:
        self._desk, self._match = desk, match
        self._peer: Peer | None = None
        self._task: asyncio.Task[None] | None = None
        self._sent: str | None = None
        self.state: State = "preparing"
        self.call: Call | None = None
        """Ours, for the player to pass on."""
        self.problem: BadInput | None = None

    def dial(self, offer: Call | None = None) -> None:
        self._attempt(self._dial(offer))

    def answered(self, answer: Call) -> None:
        if self.state != "calling" or not (self._peer and self.call) or answer.answers != self.call.mark:
            raise NoCall
        self.state = "connecting"
        self._attempt(self._peer.hear("answer", answer.description))

    def flush(self) -> None:
        """Send our latest message, unless this connection has carried it."""
        if self.state == "open" and self._peer and self._match in self._desk.mailbox:
            post = self._desk.mailbox[self._match]
            if (code := post.code) and code != self._sent and self._peer.send(code):
                self._sent = code
                post.store(sent=code)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        if self._peer:
            self._peer.close()
        self._peer = None

    async def _dial(self, offer: Call | None) -> None:
        app, side = self._desk.app, self._desk.mailbox[self._match].side
        servers = [server] if calls.usable(server := calls.server(app.store)) else []
        self._peer = Peer(servers, app.guarded(lambda event: self._changed()), app.guarded(self._received))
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
            self._desk.tell_screen()

        self._task = self._desk.app.spawn(attempt())

    def _changed(self) -> None:
        if self._peer and self._peer.open:
            self.state = "open"
            self.flush()
        elif self._peer and self._peer.broken:
            self.state = "lost" if self.state in ("open", "lost") else "failed"
        self._desk.tell_screen()

    def _received(self, text: str) -> None:
        try:
            if (message := read(text)).match != self._match:
                raise Refused("wrong match")
            self._desk.mailbox.deliver(message)
            self.problem = None
        except BadInput as error:
            if isinstance(error, Refused) and not isinstance(error, Cheat) and error.reason in _HARMLESS:
                return
            self.problem = error
        self.flush()
        self._desk.tell_screen()


class Desk:
    def __init__(self, app: App) -> None:
        self.app = app
        self.mailbox = Mailbox(app.store)
        self.lines: dict[str, Line] = {}

    def begin(self, side: Side) -> None:
        self.mailbox.add(side)
        ask_to_keep()

    def new_invitation(self, post: Call | Message) -> Invitation | None:
        """The invitation in this, if it is to a match that is not here yet."""
        invitation = post.invitation if isinstance(post, Call) else post
        return invitation if isinstance(invitation, Invitation) and post.match not in self.mailbox else None

    def take(self, post: Call | Message) -> str:
        """Gives the name of the match that it was for. Raises `BadInput`, and then changes nothing."""
        line = self.lines.get(post.match)
        if not isinstance(post, Call):
            name = self.mailbox.deliver(post)
            self.went_by_link(post.match)
            return name
        if post.seat == self.mailbox[post.match].side.seat:
            raise Refused("own")
        if line and line.state == "open":
            raise Refused("repeated")
        if not post.answers:
            self.dial(post.match, post)
        elif line:
            line.answered(post)
        else:
            raise NoCall
        return post.match

    def went_by_link(self, match: str) -> None:
        """A connection that is gone is no longer worth a mention."""
        if (line := self.lines.get(match)) and line.state in ("lost", "failed"):
            self.hang_up(match)
        elif line:
            line.flush()

    def dial(self, match: str, offer: Call | None = None) -> None:
        self.hang_up(match)
        self.lines[match] = Line(self, match)
        self.lines[match].dial(offer)

    def hang_up(self, match: str) -> None:
        if line := self.lines.pop(match, None):
            line.close()

    def tell_screen(self) -> None:
        self.app.screen.storage_changed()


@cache
def desk_of(app: App) -> Desk:
    return Desk(app)
