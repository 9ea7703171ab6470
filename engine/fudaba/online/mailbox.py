"""One match's letters: what each that arrives changes, and which the relays should be holding.

What is to be sent is worked out from the saved match every time. So there is no queue to lose in a reload.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from fudaba.friend import Cheat, Refused, Side, TurnMessage
from fudaba.friend.messages import fingerprint, number_of
from fudaba.online import cards
from fudaba.online.channel import Channel, Emote, Mode
from fudaba.online.keys import MatchKeys, NostrEvent
from fudaba.online.letters import LatestMessage, Letter, SeatGiven, SeatRequest, reply_mark
from fudaba.online.link import OnlineLink
from fudaba.online.ports import Cipher
from fudaba.online.rematch import is_rematch
from fudaba.online.turns import Conflict, PendingTurns

_MOST_REQUESTS = 500


class SavedMatch(Protocol):
    """A match in storage."""

    side: Side

    @property
    def channel(self) -> Channel | None: ...

    @property
    def saved(self) -> bool:
        """Whether a reload would find it as it is now."""

    def keep(self, channel: Channel) -> None:
        """Save the side and this channel, in one write."""


class Gone(Exception):
    """The match has been removed, or its channel has changed so much that it needs a new `MatchMailbox`."""


def online_link(side: Side, channel: Channel) -> OnlineLink:
    """Needs `channel.public`."""
    if side.turns or channel.awaits_rematch(side):
        return OnlineLink(side.latest, channel.public, channel.mode_changes)
    pieces = len(cards.pieces(side.terms))
    in_link = b"" if pieces else cards.packed(side.terms)
    return OnlineLink(side.latest, channel.public, channel.mode_changes, in_link, pieces)


class MatchMailbox:
    """A `Mailbox` for one match and one peer. `find` gives a match as it is stored now, whichever tab wrote last."""

    def __init__(self, name: str, find: Callable[[str], SavedMatch | None], cipher: Cipher) -> None:
        """Raises `Gone`, as every method may."""
        self._name, self._find = name, find
        if (kept := find(name)) is None or (channel := kept.channel) is None:
            raise Gone
        self.keys = MatchKeys(cipher, kept.side.invitation, channel.key, channel.peer)
        self._public = self.keys.public
        self._turns = PendingTurns()
        self._requests: dict[SeatRequest, None] = {}
        self._seats: dict[SeatGiven, bool] = {}
        """Each is mapped to whether this side sent it."""
        self._heard = Channel(key=channel.key)
        """What the letters so far have told. Another tab may overwrite the stored channel, and this mends it."""
        self._own_request: tuple[LatestMessage, SeatRequest] | None = None
        self.problem: Conflict | Cheat | None = None
        self._save(kept, replace(channel, public=self._public))

    def serves(self, channel: Channel) -> bool:
        return channel.is_in_use and (channel.key, channel.peer) == (self.keys.key, self.keys.peer)

    def authors(self) -> frozenset[str]:
        _kept, channel = self._load()
        sees_requests = not channel.peer or (channel.queue_place < 0 and not channel.confirmed)
        return frozenset(filter(None, (self._public, channel.peer, self.keys.request_author if sees_requests else "")))

    def take(self, event: NostrEvent, live: bool) -> bool:
        kept, channel = self._load()
        side, own, letter = kept.side, event.author == self._public, self.keys.open(event)
        if not own and event.author != channel.peer:
            has_room = len(self._requests) < _MOST_REQUESTS
            if has_room and isinstance(letter, SeatRequest) and letter.public != self._public:
                self._requests[letter] = None
            return False
        heard = self._heard
        match letter:
            case LatestMessage(message) if message.match == side.id and side.wrote(message) == own:
                if isinstance(message, TurnMessage):
                    self._turns.add(message)
                if own:
                    heard = replace(heard, mode_changes=letter.mode_changes)
                else:
                    heard = replace(heard, confirmed=True, theirs=letter.mode, receipt=letter.done)
            case SeatGiven():
                self._seats[letter] = own
            case Emote():
                heard = replace(heard, said=letter) if own else replace(heard, heard=letter)
            case OnlineLink() if not own and is_rematch(side, letter):
                heard = replace(heard, offer=OnlineLink(letter.message, letter.public).body().hex())
        self._heard = self._heard.joined(heard)
        return live and not own and isinstance(letter, LatestMessage) and _lacks_ours(side, letter)

    def digest(self) -> None:
        kept, channel = self._load()
        side, before = kept.side, kept.side.turns
        channel = channel.joined(self._heard)
        channel = self._await_seat(side, channel) if channel.peer else self._give_seat(side, channel)
        self.problem = self._turns.apply(side)
        if side.turns is not before or channel != kept.channel:
            kept.keep(channel)

    def outbox(self) -> list[Letter]:
        """Nothing until it is saved: if a reload lost a turn that the friend has, the match could never go on."""
        kept, channel = self._load()
        side = kept.side
        if not kept.saved:
            return []
        letters: list[Letter] = []
        if self.keys.paired:
            # If this letter arrives at all, then we can reach a relay, so it never says that we are on links.
            latest = LatestMessage(side.latest, channel.switched(to_links=False).mode_changes, side.checked)
            if isinstance(latest.message, TurnMessage):
                self._turns.add(latest.message)
            request = [self._request(latest, channel)] if not channel.confirmed and channel.queue_place >= 0 else []
            letters += [latest, *request, *([channel.said] if channel.said.nth else []), *self._offer(channel)]
        if channel.inviter and side.turns:
            letters.append(SeatGiven(reply_mark(side.turns[0]), channel.peer))
        elif channel.inviter and not channel.awaits_rematch(side):
            letters += cards.pieces(side.terms)
        return letters

    def unanswered(self) -> bool:
        kept, channel = self._load()
        return kept.side.code is not None and not channel.receipt

    def sent(self) -> None:
        kept, channel = self._load()
        self._save(kept, replace(channel, acknowledged=fingerprint(kept.side.latest).hex()))

    def reached(self, reachable: bool) -> None:
        kept, channel = self._load()
        self._save(kept, channel.switched(to_links=not reachable))

    def _load(self) -> tuple[SavedMatch, Channel]:
        kept = self._find(self._name)
        if kept is None or (channel := kept.channel) is None or not self.serves(channel):
            raise Gone
        return kept, channel

    def _save(self, kept: SavedMatch, channel: Channel) -> None:
        if channel != kept.channel:
            kept.keep(channel)

    def _give_seat(self, side: Side, channel: Channel) -> Channel:
        """Gives the seat to the first request whose message fits, unless our other device has already given it."""
        given = {seat.public for seat, own in self._seats.items() if own and seat.public}
        for request in sorted(self._requests, key=lambda request: request.queue_place):
            if given and request.public not in given:
                continue
            if (latest := self.keys.enclosed_in(request)) and _fits(side, latest):
                return replace(channel, peer=request.public, confirmed=True, theirs=latest.mode, acknowledged="")
            del self._requests[request]
        # The relays have forgotten the request, but the friend's own events may still be there.
        return replace(channel, peer=min(given), confirmed=True) if given else channel

    def _await_seat(self, side: Side, channel: Channel) -> Channel:
        """Learns whether the inviter has given the seat to us, to somebody else, or not yet."""
        if channel.confirmed:
            return channel
        seats = [seat for seat, own in self._seats.items() if not own]
        if any(seat.public == self._public for seat in seats):
            return replace(channel, confirmed=True)
        if side.turns and any(seat.reply != reply_mark(side.turns[0]) for seat in seats):
            return replace(channel, taken=True)
        if any(seat.public for seat in seats):  # The match is ours, but the friend listens to another key.
            return replace(channel.turned(on=False), peer="", theirs=Mode())
        if channel.queue_place < 0:
            return replace(channel, queue_place=len({request.public for request in self._requests}))
        return channel

    def _request(self, latest: LatestMessage, channel: Channel) -> SeatRequest:
        """It is kept, because encrypting again would make it a new letter."""
        if self._own_request is None or self._own_request[0] != latest:
            self._own_request = latest, SeatRequest(self._public, channel.queue_place, self.keys.enclose(latest))
        return self._own_request[1]

    def _offer(self, channel: Channel) -> list[OnlineLink]:
        kept = self._find(channel.rematch) if channel.rematch else None
        if kept and kept.saved and kept.channel and kept.channel.public and kept.channel.awaits_rematch(kept.side):
            return [OnlineLink(kept.side.invitation, kept.channel.public)]
        return []


def _fits(side: Side, latest: LatestMessage) -> bool:
    """Whether it is the friend's next message, which is then taken, or one that they have sent before."""
    if side.has(latest.message):
        return not side.wrote(latest.message)
    try:
        side.receive(latest.message)
    except Refused:
        return False
    return True


def _lacks_ours(side: Side, theirs: LatestMessage) -> bool:
    """Whether the friend has just sent this because our latest letter never reached them."""
    ours, number = side.latest, number_of(theirs.message)
    if theirs.done:
        return side.checked and number > number_of(ours)
    return 0 < number < number_of(ours) or (isinstance(ours, TurnMessage) and ours.resigns)
