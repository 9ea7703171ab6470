"""What a match by link needs from the player now: a link to send, or one to open."""

from page.friend.locales import _
from page.friend.matches import FriendMatch


def next_task(friendly: FriendMatch) -> str:
    side = friendly.side
    who = friendly.who
    if not friendly.unsent:
        if side.verified:
            return _("Checked: the match was played fairly.")
        if side.match.result is not None:
            return _("One last link from {who} checks the match and opens its review.", who=who)
        return _("Waiting for a link from {who}.", who=who)
    if side.verified:
        return _("Checked: all was fair. Send this last link, so that {who} can check too.", who=who)
    if side.match.result is not None:
        return _("Send {who} the result.", who=who)
    channel = friendly.channel
    if side.turns and channel and channel.listening and not (channel.cut_off or channel.peer):
        return _("Send {who} this link, and the match goes on online.", who=who)
    if not side.turns:
        return _("Send this invitation to a friend.")
    if len(side.turns) == 1:
        return _("Send this link back to {who}, and the match begins.", who=who)
    if not side.turns[-1].steps:
        return _("The next move is theirs. Send {who} this link, so that they can draw.", who=who)
    return _("Send {who} the link with your move.", who=who)
