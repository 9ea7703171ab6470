"""What a friend's link does to a match that is here, and passing between links and online play."""

from dataclasses import replace
from typing import NamedTuple

from fudaba.friend import Reason, Refused
from fudaba.friend.messages import Message, number_of
from fudaba.online.channel import Channel, Mode
from fudaba.online.link import OnlineLink
from page.friend.matches import FriendMatch, FriendMatches


class Opened(NamedTuple):
    name: str
    proposal: OnlineLink | None = None
    """The friend would go on online, and the player has yet to agree."""


def message_in(sent: OnlineLink | Message) -> Message:
    return sent.message if isinstance(sent, OnlineLink) else sent


def take(matches: FriendMatches, sent: OnlineLink | Message) -> Opened:
    """Raises `BadInput`, and then changes no move."""
    message = message_in(sent)
    try:
        friendly = matches[matches.deliver(message)]
    except Refused as refusal:
        if refusal.reason == Reason.CROSSED:  # The relays did not bring them our resignation, so a link must.
            _note_plain_link(matches[message.match], message)
        # A relay may have brought the message first. The link still tells how the friend wants to go on.
        copies = filter(None, map(matches.find, matches.copies(message.match)))
        known = next((copy for copy in copies if copy.side.has(message) and not copy.side.wrote(message)), None)
        if known is None or not (isinstance(sent, OnlineLink) or (known.channel and _is_current(known, message))):
            raise
        friendly = known
    if not isinstance(sent, OnlineLink):
        _note_plain_link(friendly, message)
        return Opened(friendly.name)
    return Opened(friendly.name, sent if _note_online_link(friendly, sent) else None)


def answer(friendly: FriendMatch, proposal: OnlineLink, *, agreed: bool) -> None:
    channel = friendly.channel or Channel.fresh(friendly.side.id)
    if channel.peer != proposal.public and (agreed or not channel.peer):
        channel = channel.with_peer(proposal.public, _mode_of(proposal))
    friendly.keep(channel.turned(on=agreed) if agreed or friendly.channel is None else channel)


def go_online(friendly: FriendMatch) -> None:
    channel = (friendly.channel or Channel.fresh(friendly.side.id)).turned(on=True)
    friendly.store(online=channel.text(), sent="")


def go_by_link(friendly: FriendMatch) -> None:
    """The link is to be sent even if the friend has its message, since only it can tell them of the change."""
    if friendly.channel:
        friendly.store(online=friendly.channel.turned(on=False).text(), sent="")


def _mode_of(link: OnlineLink) -> Mode:
    return Mode(number_of(link.message), link.mode_changes)


def _is_current(friendly: FriendMatch, message: Message) -> bool:
    return number_of(message) >= len(friendly.side.turns) - 1


def _note_plain_link(friendly: FriendMatch, message: Message) -> None:
    if (channel := friendly.channel) and channel.peer:
        friendly.keep(
            replace(channel, theirs=max(channel.theirs, Mode(number_of(message), channel.theirs.mode_changes | 1)))
        )


def _note_online_link(friendly: FriendMatch, link: OnlineLink) -> bool:
    """Gives whether to ask the player."""
    channel, mode = friendly.channel, _mode_of(link)
    if channel is None or not (channel.peer or channel.listening):
        return not mode.by_link
    if not channel.peer:
        friendly.keep(channel.with_peer(link.public, mode))
        return False
    if channel.peer == link.public:
        friendly.keep(replace(channel, theirs=max(channel.theirs, mode)))
        return not (channel.listening or mode.by_link) and mode.mode_changes > channel.theirs.mode_changes
    # Another key is believed only with the friend's latest turn, which a reader of the invitation does not have.
    if not (mode.number and _is_current(friendly, link.message)):
        return False
    _note_plain_link(friendly, link.message)
    return not mode.by_link
