"""What a friend's link does to a match that is here, and passing between links and online play."""

from dataclasses import replace
from typing import NamedTuple

from fudaba.friend import Refused
from fudaba.friend.messages import Message, number_of
from fudaba.online.line import Line, Stamp
from fudaba.online.ticket import Ticket
from page.friend.matches import FriendMatch, FriendMatches


class Opened(NamedTuple):
    name: str
    proposal: Ticket | None = None
    """The friend would go on online, and the player has yet to agree."""


def message_in(sent: Ticket | Message) -> Message:
    return sent.message if isinstance(sent, Ticket) else sent


def take(matches: FriendMatches, sent: Ticket | Message) -> Opened:
    """Raises `BadInput`, and then changes nothing."""
    message = message_in(sent)
    try:
        friendly = matches[matches.deliver(message)]
    except Refused:
        # A relay may have brought the message first. The link still tells how the friend wants to go on.
        copies = filter(None, map(matches.find, matches.copies(message.match)))
        known = next((copy for copy in copies if copy.side.has(message) and not copy.side.wrote(message)), None)
        if known is None or not (isinstance(sent, Ticket) or (known.line and _is_current(known, message))):
            raise
        friendly = known
    if not isinstance(sent, Ticket):
        _note_plain_link(friendly, message)
        return Opened(friendly.name)
    return Opened(friendly.name, sent if _note_ticket(friendly, sent) else None)


def answer(friendly: FriendMatch, proposal: Ticket, *, agreed: bool) -> None:
    line = friendly.line or Line.fresh(friendly.side.id)
    if line.peer != proposal.public and (agreed or not line.peer):
        line = line.with_peer(proposal.public, _stamp(proposal))
    friendly.keep(line.turned(on=agreed) if agreed or friendly.line is None else line)


def go_online(friendly: FriendMatch) -> None:
    line = (friendly.line or Line.fresh(friendly.side.id)).turned(on=True)
    friendly.store(line=line.text(), sent="")


def go_by_link(friendly: FriendMatch) -> None:
    """The link is to be sent even if the friend has its message, since only it can tell them of the change."""
    if friendly.line:
        friendly.store(line=friendly.line.turned(on=False).text(), sent="")


def _stamp(ticket: Ticket) -> Stamp:
    return Stamp(number_of(ticket.message), ticket.switches)


def _is_current(friendly: FriendMatch, message: Message) -> bool:
    return number_of(message) >= len(friendly.side.turns) - 1


def _note_plain_link(friendly: FriendMatch, message: Message) -> None:
    if (line := friendly.line) and line.peer:
        friendly.keep(replace(line, theirs=max(line.theirs, Stamp(number_of(message), line.theirs.switches | 1))))


def _note_ticket(friendly: FriendMatch, ticket: Ticket) -> bool:
    """Gives whether to ask the player."""
    line, stamp = friendly.line, _stamp(ticket)
    if line is None or not (line.peer or line.listening):
        return not stamp.by_link
    if not line.peer:
        friendly.keep(line.with_peer(ticket.public, stamp))
        return False
    if line.peer == ticket.public:
        friendly.keep(replace(line, theirs=max(line.theirs, stamp)))
        return not (line.listening or stamp.by_link) and stamp.switches > line.theirs.switches
    # Another key is believed only with the friend's latest turn, which a reader of the invitation does not have.
    if not (stamp.number and _is_current(friendly, ticket.message)):
        return False
    _note_plain_link(friendly, ticket.message)
    return not stamp.by_link
