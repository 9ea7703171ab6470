"""The connection to one relay, which may be down, hang, refuse or drop us at any time."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Protocol

from fudaba.online.keys import KIND, NostrEvent
from fudaba.online.ports import Network, Socket, Timer

PATIENCE_SECONDS = 20
"""A relay that leaves a request unanswered for this long is dialled afresh."""
LONGEST_PAUSE_SECONDS = 300
STEADY_SECONDS = 60
"""After this long without a failure, the pauses start again from the shortest."""

_SOCKET = "socket"
_ALREADY_THERE = ("duplicate", "replaced")


class Owner(Protocol):
    def received(self, relay: "Relay", subscription: str, text: str) -> None: ...

    def refused(self, reason: str) -> None: ...

    def changed(self, subscription: str | None = None) -> None: ...


class Relay:
    """A `Listener`. Its timers are kept by what they are about: the socket, a subscription, or a letter's tag."""

    def __init__(self, address: str, network: Network, owner: Owner) -> None:
        self._address, self._network, self._owner = address, network, owner
        self._wanted: Mapping[str, frozenset[str]] = {}
        self._socket: Socket | None = None
        self._open = False
        self._deadlines: dict[str, Timer] = {}
        self._pauses: dict[str, Timer] = {}
        self._steady: dict[str, Timer] = {}
        self._publishing: dict[str, tuple[str, str]] = {}
        """The subscription and the tag, by the event's id."""
        self.failures = Counter[str]()
        self.held: dict[str, set[str]] = {}
        """For each subscription, the tags of the letters that the relay has shown or taken."""
        self.ready: set[str] = set()
        """The subscriptions that have caught up."""
        self.due: set[str] = set()
        """The tags of letters to send again even if the relay has them."""

    def follow(self, wanted: Mapping[str, frozenset[str]]) -> None:
        """Keep these subscriptions, each to some authors. With none, the socket is closed."""
        self._wanted = wanted
        if not wanted:
            self._hang_up()
        elif self._socket is None and _SOCKET not in self._pauses:
            self._socket = self._network.dial(self._address, self)
            self._expect(_SOCKET)
        elif self._socket and self._open:
            for name in self.held.keys() - wanted.keys():
                self._socket.unsubscribe(name)
                self._forget(name)
            for name in sorted(wanted.keys() - self.held.keys() - self._pauses.keys()):
                self.held[name] = set()
                # A relay limits what each filter brings, so one author's junk cannot crowd out another's moves.
                self._socket.subscribe(name, [{"kinds": [KIND], "authors": [each]} for each in sorted(wanted[name])])
                self._expect(name)

    def offer(self, subscription: str, tag: str, sealed: Callable[[], NostrEvent]) -> None:
        """Publish a letter, unless the relay has it, is considering it, or has only just refused it."""
        if not self._socket or subscription not in self.ready or tag in self._deadlines or tag in self._pauses:
            return
        if tag in self.due or tag not in self.held[subscription]:
            event = sealed()
            self._publishing[event.id] = subscription, tag
            self._socket.publish(event.text)
            self._expect(tag)

    def wake(self, *, afresh: bool) -> None:
        """End every pause. `afresh` is for when the socket may have died without a word."""
        if afresh:
            self._hang_up()
        _cancel_all(self._pauses)
        self.failures.clear()

    def opened(self) -> None:
        self._open = True
        self._came(_SOCKET)
        self.follow(self._wanted)

    def closed(self) -> None:
        self._hang_up()
        self._pause(_SOCKET)
        self._owner.changed()

    def received(self, subscription: str, event: str) -> None:
        if subscription in self.held:
            self._owner.received(self, subscription, event)

    def caught_up(self, subscription: str) -> None:
        if subscription in self.held and subscription not in self.ready:
            self._came(subscription)
            self.ready.add(subscription)
            self._owner.changed(subscription)

    def ended(self, subscription: str) -> None:
        if subscription in self.held:
            self._forget(subscription)
            self._pause(subscription)
            self._owner.changed(subscription)

    def answered(self, event_id: str, accepted: bool, reason: str) -> None:
        if event_id not in self._publishing:
            return
        subscription, tag = self._publishing.pop(event_id)
        _cancel(self._deadlines, tag)
        held = self.held.get(subscription, set())
        if accepted or tag in held or reason.startswith(_ALREADY_THERE):
            held.add(tag)
            self.due.discard(tag)
        else:
            self._pause(tag)
            self._owner.refused(reason)
        self._owner.changed(subscription)

    def _expect(self, what: str) -> None:
        self._deadlines[what] = self._network.later(PATIENCE_SECONDS, self.closed)

    def _came(self, what: str) -> None:
        def forgive() -> None:
            del self.failures[what]

        _cancel(self._deadlines, what)
        if self.failures[what]:
            self._steady[what] = self._network.later(STEADY_SECONDS, forgive)

    def _pause(self, what: str) -> None:
        def resume() -> None:
            del self._pauses[what]
            self._owner.changed()

        _cancel(self._pauses, what)
        self._pauses[what] = self._network.later(min(2 ** self.failures[what], LONGEST_PAUSE_SECONDS), resume)
        self.failures[what] += 1

    def _forget(self, subscription: str) -> None:
        del self.held[subscription]
        self.ready.discard(subscription)
        for timers in (self._deadlines, self._steady):
            _cancel(timers, subscription)

    def _hang_up(self) -> None:
        socket, self._socket, self._open = self._socket, None, False
        if socket:
            socket.close()
        for timers in (self._deadlines, self._steady):
            _cancel_all(timers)
        self.held, self.ready, self._publishing = {}, set(), {}


def _cancel(timers: dict[str, Timer], what: str) -> None:
    if timer := timers.pop(what, None):
        timer.cancel()


def _cancel_all(timers: dict[str, Timer]) -> None:
    for what in list(timers):
        _cancel(timers, what)
