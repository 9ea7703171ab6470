"""What is left to do in a match: a link to send or to open, and what removing the match would cut short."""

from page.friend.locales import _
from page.friend.matches import FriendMatch


def next_task(friendly: FriendMatch) -> str:
    side = friendly.side
    who = friendly.who
    if not friendly.unsent:
        if side.verified:
            return _("Checked: the match was played fairly.")
        if side.match.result is not None:
            return _("With one last link from {who}, you can check the match and review it.", who=who)
        return _("Waiting for a link from {who}.", who=who)
    if side.verified:
        return _("The match was played fairly. Send this last link so that {who} can check too.", who=who)
    if side.match.result is not None:
        return _("Send {who} the result.", who=who)
    channel = friendly.channel
    if side.turns and channel and channel.listening and not (channel.cut_off or channel.peer):
        return _("Send {who} this link to continue the match online.", who=who)
    if not side.turns:
        return _("Send this invitation to a friend.")
    if len(side.turns) == 1:
        return _("Send this link back to {who} to begin the match.", who=who)
    if not side.turns[-1].steps:
        return _("The next move is theirs. Send {who} this link so they can draw.", who=who)
    return _("Send {who} the link with your move.", who=who)


def cost_of_removing(friendly: FriendMatch | None) -> str:
    if friendly and (friendly.side.cheat or (friendly.channel and friendly.channel.taken)):
        return ""
    if friendly is None or friendly.side.match.result is None:
        return _("You will not be able to continue it, and your friend will not be told.")
    if not friendly.delivered:
        return _("The end of the match has not been sent yet, so {who} would be left waiting.", who=friendly.who)
    if not friendly.side.verified:
        return _("It has not been checked yet, so it will not go into your history.")
    return _("It stays in your history, but no longer counts in your score against {who}.", who=friendly.who)
