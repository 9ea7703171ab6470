"""Which of the stored matches are played online just now, and what each needs from the courier."""

from collections.abc import Callable, Sequence

from fudaba.friend import Cheat, Invitation
from fudaba.online.cards import Collection
from fudaba.online.courier import Courier, Mailbox
from fudaba.online.envelopes import KEPT_SECONDS, Envelopes
from fudaba.online.exchange import Exchange
from fudaba.online.line import Line
from fudaba.online.ports import Cipher, Network
from fudaba.online.ticket import Ticket
from fudaba.online.turns import Conflict
from page.friend import rematches
from page.friend.matches import FriendMatches
from page.storage.friends import FRIENDS, REMATCH_MILLISECONDS, Standing, StoredFriendMatch
from page.storage.kind import now
from page.storage.store import Store

MOST_AT_ONCE = 16
"""Relays allow a connection about twenty subscriptions."""


class Online:
    def __init__(self, store: Store, matches: FriendMatches, on_change: Callable[[], None]) -> None:
        self._store, self._matches, self._on_change = store, matches, on_change
        self._courier: Courier | None = None
        self._cipher: Cipher
        self._exchanges: dict[str, Exchange] = {}
        self._state: object = None
        self.viewed = ""
        """The match that was last on screen, which is followed even if it ended long ago."""
        self.replaced: dict[str, str] = {}
        """For each offer of a rematch that crossed with the friend's, the name of theirs."""
        self.collecting: Ticket | None = None
        """An invitation whose cards the player has asked to see."""
        self._collection: tuple[Ticket, Collection] | None = None

    @property
    def started(self) -> bool:
        return self._courier is not None

    @property
    def clock_refused(self) -> bool:
        return self._courier is not None and self._courier.clock_refused

    @property
    def collection(self) -> Collection | None:
        return self._collection[1] if self._collection and self._collection[0] is self.collecting else None

    def problem(self, name: str) -> Conflict | Cheat | None:
        return self._exchanges[name].problem if name in self._exchanges else None

    def start(self, addresses: Sequence[str], network: Network, cipher: Cipher) -> None:
        self._courier, self._cipher = Courier(addresses, network, cipher, self._changed), cipher
        self.refresh()

    def wake(self, *, afresh: bool) -> None:
        if self._courier:
            self._courier.wake(afresh=afresh)

    def go_without(self) -> None:
        """There are no relays to be had, so every match falls back on links."""
        for name, line in self.wanted().items():
            if (friendly := self._matches.find(name)) and not line.on_links:
                friendly.keep(line.switched(to_links=True))
        self._on_change()

    def wanted(self) -> dict[str, Line]:
        """By name. It is judged from the stored entries alone, without replaying anything."""
        entries = self._store.items(FRIENDS)
        lines = {name: line for name, kept in entries.items() if (line := kept.online) and line.is_in_use}
        names = [name for name, line in lines.items() if name == self.viewed or _is_under_way(name, line, entries)]
        names.sort(key=lambda name: (name != self.viewed, entries[name].standing == Standing.DONE, -entries[name].time))
        return {name: lines[name] for name in names[:MOST_AT_ONCE]}

    def refresh(self) -> None:
        """Call after any change to a match that did not come from here."""
        while self._courier:
            before = self._now()
            self._courier.carry(self._mailboxes())
            if (state := self._now()) == before:
                changed, self._state = state != self._state, state
                if changed:
                    self._on_change()
                return

    def _changed(self) -> None:
        if self._now() != self._state:
            self.refresh()

    def _now(self) -> object:
        """All that the courier may change, and a screen show."""
        matches = [(self._store.text(FRIENDS, name), each.problem) for name, each in self._exchanges.items()]
        cards = self.collection and (self.collection.looked, self.collection.cut_off, self.collection.data is None)
        return matches, cards, self.clock_refused

    def _mailboxes(self) -> list[Mailbox]:
        for name in list(self._exchanges):
            self.replaced |= rematches.uncross(self._matches, name)
        known, self._exchanges = self._exchanges, {}
        for name, line in self.wanted().items():
            if name in known and known[name].serves(line):
                self._exchanges[name] = known[name]
            elif self._matches.find(name):
                self._exchanges[name] = Exchange(name, self._matches.find, self._cipher)
        if (ticket := self.collecting) and not self.collection and isinstance(ticket.message, Invitation):
            self._collection = ticket, Collection(Envelopes(self._cipher, ticket.message), ticket)
        return [*self._exchanges.values(), *([self.collection] if self.collection else [])]


def _is_under_way(name: str, line: Line, entries: dict[str, StoredFriendMatch]) -> bool:
    kept = entries[name]
    if kept.standing not in (Standing.DONE, Standing.VOID, Standing.OFFERED):
        return True
    if line.rematch in entries and entries[line.rematch].standing == Standing.OFFERING:
        return True
    # The last message is sent until the friend has it, but not for ever.
    return abs(now() - kept.time) < (REMATCH_MILLISECONDS if line.receipt else 1000 * KEPT_SECONDS)
