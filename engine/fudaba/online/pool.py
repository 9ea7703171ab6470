"""Sends each mailbox's letters to every relay, and gives each mailbox its events: checked, and only once."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Protocol

from fudaba.online.keys import MatchKeys, NostrEvent
from fudaba.online.letters import LatestMessage, Letter, SeatRequest
from fudaba.online.mailbox import Gone
from fudaba.online.ports import Cipher, Network, Timer
from fudaba.online.relay import Relay

CUT_OFF_SECONDS = 10
MOST_REPEATS = 10
"""How often in one visit a letter is sent again, so that two pages cannot make each other repeat for ever."""
SPARE_TRIES = 3
"""How often a relay that refuses is offered a letter which another has taken."""

# Each relay has its own words for refusing the time on an event.
_ABOUT_TIME = re.compile(
    r"created.at|time.?mode|\b(date|clock|future|expired|too (old|new|early|late))\b", re.IGNORECASE
)


class Mailbox(Protocol):
    keys: MatchKeys

    def authors(self) -> frozenset[str]:
        """The public keys whose events it wants."""

    def take(self, event: NostrEvent, live: bool) -> bool:
        """Note a signed event; `live` if it was sent just now. Gives whether the friend lacks our `LatestMessage`."""

    def digest(self) -> None:
        """Act on what has been taken. It is called only while some relay has sent all that it had."""

    def outbox(self) -> list[Letter]:
        """The letters that the relays should be holding now."""

    def unanswered(self) -> bool:
        """Whether the friend has yet to answer our `LatestMessage`."""

    def sent(self) -> None:
        """A relay has acknowledged our `LatestMessage`."""

    def reached(self, reachable: bool) -> None:
        """The relays have begun to answer, or none has for `CUT_OFF_SECONDS`."""


class _Route:
    """What the pool knows about one mailbox."""

    def __init__(self, box: Mailbox) -> None:
        self.box = box
        self.subscription, self.authors = "", frozenset[str]()
        self.seen: dict[str, NostrEvent] = {}
        self.sealed: dict[str, NostrEvent] = {}
        self.acknowledged: set[str] = set()
        self.repeats = Counter[str]()
        self.repeat = box.unanswered()
        """Whether to send our latest message again. That also tells the friend if their answer to it was lost."""
        self.reachable: bool | None = None
        self.deadline: Timer | None = None

    def stop_waiting(self) -> None:
        if self.deadline:
            self.deadline.cancel()
        self.deadline = None


class RelayPool:
    def __init__(self, addresses: Sequence[str], network: Network, cipher: Cipher, on_change: Callable[[], None]):
        """`on_change` is called after anything has happened, and should `carry` if any mailbox may be `Gone`."""
        self._network, self._cipher, self._on_change = network, cipher, on_change
        self._relays = [Relay(address, network, self) for address in addresses]
        self._routes: dict[Mailbox, _Route] = {}
        self._names = map(str, count())
        self._clock_checked = False
        self.clock_refused = False
        """Whether a relay has refused the time on an event, since the clock was last looked at."""

    def carry(self, boxes: Sequence[Mailbox]) -> None:
        """Serve these, and no others. Call it again whenever one has something new to send."""
        for box in self._routes.keys() - set(boxes):
            self._routes.pop(box).stop_waiting()
        for box in boxes:
            if box not in self._routes:
                self._routes[box] = _Route(box)
        self._tend(self._routes)

    def wake(self, *, afresh: bool) -> None:
        """The page is shown again, or the network is back. The player may have set the clock meanwhile."""
        if self.clock_refused:
            self._clock_checked = False
            self._seal_again()
        self._resume(afresh=afresh)

    def _resume(self, *, afresh: bool) -> None:
        for relay in self._relays:
            relay.wake(afresh=afresh)
        self.changed()

    def received(self, relay: Relay, subscription: str, text: str) -> None:
        route = next((route for route in self._routes.values() if route.subscription == subscription), None)
        if route is None or (event := NostrEvent.parse(text)) is None or event.author not in route.authors:
            return
        live, new = subscription in relay.ready, event.id not in route.seen
        if new:
            if not self._cipher.verify(text):
                return
            route.seen[event.id] = event
            with suppress(Gone):
                route.repeat |= route.box.take(event, live)
        known = route.seen[event.id]
        if known.author == route.box.keys.public:
            relay.held[subscription].add(known.tag)
        if live and new:
            self.changed(subscription)

    def refused(self, reason: str) -> None:
        self.clock_refused |= bool(_ABOUT_TIME.search(reason))
        if (self.clock_refused or "invalid" in reason) and not self._clock_checked:
            self._clock_checked = True
            self._network.correct_clock(self._seal_again)

    def changed(self, subscription: str | None = None) -> None:
        self._tend({box: route for box, route in self._routes.items() if subscription in (None, route.subscription)})
        self._on_change()

    def _seal_again(self) -> None:
        for route in self._routes.values():
            route.sealed.clear()
        self.clock_refused = False
        self._resume(afresh=False)

    def _tend(self, routes: Mapping[Mailbox, _Route]) -> None:
        for route in routes.values():
            with suppress(Gone):
                self._tend_one(route)
        wanted = {route.subscription: route.authors for route in self._routes.values() if route.subscription}
        for relay in self._relays:
            relay.follow(wanted)

    def _tend_one(self, route: _Route) -> None:
        if not (authors := route.box.authors()) <= route.authors:
            route.subscription, route.authors = next(self._names), authors
        if ready := [relay for relay in self._relays if route.subscription in relay.ready]:
            route.box.digest()
            self._watch(route, self._send(route, ready))
        else:
            self._watch(route, False)

    def _send(self, route: _Route, ready: list[Relay]) -> bool:
        """Gives whether every letter has been acknowledged."""
        letters = {route.box.keys.tag(letter): letter for letter in route.box.outbox()}
        moves = {tag for tag, letter in letters.items() if isinstance(letter, LatestMessage | SeatRequest)}
        if route.repeat:
            route.repeat = False
            self._repeat(route, moves)
        for relay in ready:
            route.acknowledged |= relay.held[route.subscription]
        for tag, letter in letters.items():
            for relay in ready:
                if tag not in route.acknowledged or relay.failures[tag] < SPARE_TRIES:
                    relay.offer(route.subscription, tag, partial(self._sealed, route, tag, letter))
        if moves and moves <= route.acknowledged:
            route.box.sent()
        return letters.keys() <= route.acknowledged

    def _repeat(self, route: _Route, tags: set[str]) -> None:
        """They go as new events, because a relay does not pass on one that it has seen."""
        for tag in tags:
            if route.repeats[tag] < MOST_REPEATS:
                route.repeats[tag] += 1
                route.sealed.pop(tag, None)
                for relay in self._relays:
                    relay.due.add(tag)

    def _sealed(self, route: _Route, tag: str, letter: Letter) -> NostrEvent:
        if tag not in route.sealed:
            event = route.sealed[tag] = route.box.keys.seal(letter, self._network.now())
            route.seen[event.id] = event
        return route.sealed[tag]

    def _watch(self, route: _Route, well: bool) -> None:
        def give_up() -> None:
            route.reachable, route.deadline = False, None
            with suppress(Gone):
                route.box.reached(False)
            self.changed(route.subscription)

        if well:
            route.stop_waiting()
            if not route.reachable:
                route.reachable = True
                route.box.reached(True)
        elif route.deadline is None and route.reachable is not False:
            route.deadline = self._network.later(CUT_OFF_SECONDS, give_up)
