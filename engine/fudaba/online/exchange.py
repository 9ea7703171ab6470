"""One match's letters: what each that arrives changes, and which the relays should be holding.

What is to be sent is worked out from the saved match every time. So there is no queue to lose in a reload.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from fudaba.friend import Cheat, Refused, Side, TurnMessage
from fudaba.friend.messages import fingerprint, number_of
from fudaba.online import cards
from fudaba.online.envelopes import Envelopes, Event
from fudaba.online.letters import Knock, Latest, Letter, Seat, reply_mark
from fudaba.online.line import Line, Remark, Stamp
from fudaba.online.ports import Cipher
from fudaba.online.rematch import is_rematch
from fudaba.online.ticket import Ticket
from fudaba.online.turns import Conflict, Turns

_MOST_KNOCKS = 500


class Kept(Protocol):
    """A match in storage."""

    side: Side

    @property
    def line(self) -> Line | None: ...

    @property
    def saved(self) -> bool:
        """Whether a reload would find it as it is now."""

    def keep(self, line: Line) -> None:
        """Save the side and this line, in one write."""


class Gone(Exception):
    """The match has been removed, or its line has changed so much that it needs a new `Exchange`."""


def ticket_of(side: Side, line: Line) -> Ticket:
    """Needs `line.public`."""
    if side.turns or line.awaits_rematch(side):
        return Ticket(side.latest, line.public, line.switches)
    pieces = len(cards.pieces(side.terms))
    return Ticket(side.latest, line.public, line.switches, b"" if pieces else cards.packed(side.terms), pieces)


class Exchange:
    """A `Mailbox` for one match and one peer. `find` gives a match as it is stored now, whichever tab wrote last."""

    def __init__(self, name: str, find: Callable[[str], Kept | None], cipher: Cipher) -> None:
        """Raises `Gone`, as every method may."""
        self._name, self._find = name, find
        if (kept := find(name)) is None or (line := kept.line) is None:
            raise Gone
        self.envelopes = Envelopes(cipher, kept.side.invitation, line.key, line.peer)
        self._public = self.envelopes.public
        self._turns = Turns()
        self._knocks: dict[Knock, None] = {}
        self._seats: dict[Seat, bool] = {}
        """With whether each is our own."""
        self._heard = Line(key=line.key)
        """What the letters so far have told. Another tab may overwrite the stored line, and this mends it."""
        self._own_knock: tuple[Latest, Knock] | None = None
        self.problem: Conflict | Cheat | None = None
        self._save(kept, replace(line, public=self._public))

    def serves(self, line: Line) -> bool:
        return line.is_in_use and (line.key, line.peer) == (self.envelopes.key, self.envelopes.peer)

    def authors(self) -> frozenset[str]:
        _kept, line = self._load()
        at_door = not line.peer or (line.place < 0 and not line.confirmed)
        return frozenset(filter(None, (self._public, line.peer, self.envelopes.door if at_door else "")))

    def take(self, event: Event, live: bool) -> bool:
        kept, line = self._load()
        side, own, letter = kept.side, event.author == self._public, self.envelopes.open(event)
        if not own and event.author != line.peer:
            if isinstance(letter, Knock) and letter.public != self._public and len(self._knocks) < _MOST_KNOCKS:
                self._knocks[letter] = None
            return False
        heard = self._heard
        match letter:
            case Latest(message) if message.match == side.id and side.wrote(message) == own:
                if isinstance(message, TurnMessage):
                    self._turns.add(message)
                if own:
                    heard = replace(heard, switches=letter.switches)
                else:
                    heard = replace(heard, confirmed=True, theirs=letter.stamp, receipt=letter.done)
            case Seat():
                self._seats[letter] = own
            case Remark():
                heard = replace(heard, said=letter) if own else replace(heard, heard=letter)
            case Ticket() if not own and is_rematch(side, letter):
                heard = replace(heard, offer=Ticket(letter.message, letter.public).body().hex())
        self._heard = self._heard.joined(heard)
        return live and not own and isinstance(letter, Latest) and _lacks_ours(side, letter)

    def digest(self) -> None:
        kept, line = self._load()
        side, before = kept.side, kept.side.turns
        line = line.joined(self._heard)
        line = self._seated(side, line) if line.peer else self._seating(side, line)
        self.problem = self._turns.apply(side)
        if side.turns is not before or line != kept.line:
            kept.keep(line)

    def outbox(self) -> list[Letter]:
        """Nothing until it is saved: if a reload lost a turn that the friend has, the match could never go on."""
        kept, line = self._load()
        side = kept.side
        if not kept.saved:
            return []
        letters: list[Letter] = []
        if self.envelopes.paired:
            # Whoever gets this from a relay may take it that we can reach one.
            latest = Latest(side.latest, line.switched(to_links=False).switches, side.checked)
            if isinstance(latest.message, TurnMessage):
                self._turns.add(latest.message)
            knock = [self._knock(latest, line)] if not line.confirmed and line.place >= 0 else []
            letters += [latest, *knock, *([line.said] if line.said.nth else []), *self._offer(line)]
        if line.inviter and side.turns:
            letters.append(Seat(reply_mark(side.turns[0]), line.peer))
        elif line.inviter and not line.awaits_rematch(side):
            letters += cards.pieces(side.terms)
        return letters

    def unanswered(self) -> bool:
        kept, line = self._load()
        return kept.side.code is not None and not line.receipt

    def sent(self) -> None:
        kept, line = self._load()
        self._save(kept, replace(line, acknowledged=fingerprint(kept.side.latest).hex()))

    def reached(self, reachable: bool) -> None:
        kept, line = self._load()
        self._save(kept, line.switched(to_links=not reachable))

    def _load(self) -> tuple[Kept, Line]:
        kept = self._find(self._name)
        if kept is None or (line := kept.line) is None or not self.serves(line):
            raise Gone
        return kept, line

    def _save(self, kept: Kept, line: Line) -> None:
        if line != kept.line:
            kept.keep(line)

    def _seating(self, side: Side, line: Line) -> Line:
        """Gives the seat to the first knock whose message fits, unless another of our devices has given it already."""
        given = {seat.public for seat, own in self._seats.items() if own and seat.public}
        for knock in sorted(self._knocks, key=lambda knock: knock.place):
            if given and knock.public not in given:
                continue
            if (latest := self.envelopes.enclosed_in(knock)) and _fits(side, latest):
                return replace(line, peer=knock.public, confirmed=True, theirs=latest.stamp, acknowledged="")
            del self._knocks[knock]
        # The relays have forgotten the knock, but the friend's own events may still be there.
        return replace(line, peer=min(given), confirmed=True) if given else line

    def _seated(self, side: Side, line: Line) -> Line:
        if line.confirmed:
            return line
        seats = [seat for seat, own in self._seats.items() if not own]
        if any(seat.public == self._public for seat in seats):
            return replace(line, confirmed=True)
        if side.turns and any(seat.reply != reply_mark(side.turns[0]) for seat in seats):
            return replace(line, taken=True)
        if any(seat.public for seat in seats):  # The match is ours, but the friend listens to another key.
            return replace(line.turned(on=False), peer="", theirs=Stamp())
        return replace(line, place=len({knock.public for knock in self._knocks})) if line.place < 0 else line

    def _knock(self, latest: Latest, line: Line) -> Knock:
        """It is kept, because encrypting again would make it a new letter."""
        if self._own_knock is None or self._own_knock[0] != latest:
            self._own_knock = latest, Knock(self._public, line.place, self.envelopes.enclose(latest))
        return self._own_knock[1]

    def _offer(self, line: Line) -> list[Ticket]:
        kept = self._find(line.rematch) if line.rematch else None
        if kept and kept.saved and kept.line and kept.line.public and kept.line.awaits_rematch(kept.side):
            return [Ticket(kept.side.invitation, kept.line.public)]
        return []


def _fits(side: Side, latest: Latest) -> bool:
    """Whether it is the friend's next message, which is then taken, or one that they have sent before."""
    if side.has(latest.message):
        return not side.wrote(latest.message)
    try:
        side.receive(latest.message)
    except Refused:
        return False
    return True


def _lacks_ours(side: Side, theirs: Latest) -> bool:
    """Whether the friend has just sent this because our latest letter never reached them."""
    ours, number = side.latest, number_of(theirs.message)
    if theirs.done:
        return side.checked and number > number_of(ours)
    return 0 < number < number_of(ours) or (isinstance(ours, TurnMessage) and ours.resigns)
