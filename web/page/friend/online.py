"""Which of the stored matches are played online just now, and what each needs from the pool."""

from collections.abc import Callable, Sequence

from fudaba.friend import Cheat, Invitation
from fudaba.online.cards import CardsDownload
from fudaba.online.channel import Channel
from fudaba.online.keys import KEPT_SECONDS, MatchKeys
from fudaba.online.link import OnlineLink
from fudaba.online.mailbox import MatchMailbox
from fudaba.online.pool import Mailbox, RelayPool
from fudaba.online.ports import Cipher, Network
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
        self._pool: RelayPool | None = None
        self._cipher: Cipher
        self._boxes: dict[str, MatchMailbox] = {}
        self._state: object = None
        self.viewed = ""
        """The match that was last on screen, which is followed even if it ended long ago."""
        self.replaced: dict[str, str] = {}
        """For each offer of a rematch that crossed with the friend's, the name of theirs."""
        self.fetching: OnlineLink | None = None
        """An invitation whose cards the player has asked to see."""
        self._download: tuple[OnlineLink, CardsDownload] | None = None

    @property
    def started(self) -> bool:
        return self._pool is not None

    @property
    def clock_refused(self) -> bool:
        return self._pool is not None and self._pool.clock_refused

    @property
    def download(self) -> CardsDownload | None:
        return self._download[1] if self._download and self._download[0] is self.fetching else None

    def problem(self, name: str) -> Conflict | Cheat | None:
        return self._boxes[name].problem if name in self._boxes else None

    def start(self, addresses: Sequence[str], network: Network, cipher: Cipher) -> None:
        self._pool, self._cipher = RelayPool(addresses, network, cipher, self._changed), cipher
        self.refresh()

    def wake(self, *, afresh: bool) -> None:
        if self._pool:
            self._pool.wake(afresh=afresh)

    def go_without(self) -> None:
        """No relay can be dialled, so every match falls back on links."""
        for name, channel in self.wanted().items():
            if not channel.on_links and (friendly := self._matches.find(name)):
                friendly.keep(channel.switched(to_links=True))
                self._on_change()

    def wanted(self) -> dict[str, Channel]:
        """By name. It is judged from the stored entries alone, without replaying anything."""
        entries = self._store.items(FRIENDS)
        channels = {name: channel for name, kept in entries.items() if (channel := kept.channel) and channel.is_in_use}
        names = [
            name for name, channel in channels.items() if name == self.viewed or _is_under_way(name, channel, entries)
        ]
        names.sort(key=lambda name: (name != self.viewed, entries[name].standing == Standing.DONE, -entries[name].time))
        return {name: channels[name] for name in names[:MOST_AT_ONCE]}

    def refresh(self) -> None:
        """Call after any change to a match that did not come from here."""
        while self._pool:
            before = self._now()
            self._pool.carry(self._mailboxes())
            if (state := self._now()) == before:
                changed, self._state = state != self._state, state
                if changed:
                    self._on_change()
                return

    def _changed(self) -> None:
        if self._now() != self._state:
            self.refresh()

    def _now(self) -> object:
        """All that the pool may change, and a screen show."""
        matches = [(self._store.text(FRIENDS, name), each.problem) for name, each in self._boxes.items()]
        cards = self.download and (self.download.looked, self.download.cut_off, self.download.data is None)
        return matches, cards, self.clock_refused

    def _mailboxes(self) -> list[Mailbox]:
        for name in list(self._boxes):
            self.replaced |= rematches.uncross(self._matches, name)
        known, self._boxes = self._boxes, {}
        for name, channel in self.wanted().items():
            if name in known and known[name].serves(channel):
                self._boxes[name] = known[name]
            elif self._matches.find(name):
                self._boxes[name] = MatchMailbox(name, self._matches.find, self._cipher)
        if (link := self.fetching) and not self.download and isinstance(link.message, Invitation):
            self._download = link, CardsDownload(MatchKeys(self._cipher, link.message), link)
        return [*self._boxes.values(), *([self.download] if self.download else [])]


def _is_under_way(name: str, channel: Channel, entries: dict[str, StoredFriendMatch]) -> bool:
    kept = entries[name]
    if kept.standing not in (Standing.DONE, Standing.VOID, Standing.OFFERED):
        return True
    if channel.rematch in entries and entries[channel.rematch].standing == Standing.OFFERING:
        return True
    # The last message is sent until the friend has it, but not for ever.
    return abs(now() - kept.time) < (REMATCH_MILLISECONDS if channel.receipt else 1000 * KEPT_SECONDS)
