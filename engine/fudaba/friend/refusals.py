"""Why a message was not taken. Each is worded when it is shown, so that it follows the language."""

from fudaba.core.errors import BadInput
from fudaba.friend.locales import _


class Refused(BadInput):
    """The message changed nothing. `reason` is one of the keys below."""

    def __init__(self, reason: str, **fields: object) -> None:
        super().__init__(reason)
        self.reason, self.fields = reason, fields

    def __str__(self) -> str:
        return {
            "no code": _("That is not a link for a match with a friend."),
            "too long": _("That is far too long to be a link for a match."),
            "cut": _("The link is cut short. Copy all of it, and paste it in."),
            "altered": _("The link was altered on the way. Ask your friend to send it again."),
            "newer": _("The link is from a newer Fudaba. Close all its tabs and open it again to update."),
            "other cards": _("The invitation is for a card set that you do not have. Add the very same set first."),
            "wrong match": _("The link belongs to another match."),
            "own": _("That is your own link. Send it to your friend, and open the one that they send back."),
            "repeated": _("You have already opened this link."),
            "stale": _("That is an old link: the match has moved on since."),
            "early": _("This link skips a turn that this browser has not seen. Did you play it somewhere else?"),
            "taken": _("This invitation has already had a reply. For another match, send a new invitation."),
            "forked": _("The link does not fit the match so far: a turn has been played twice, in different ways."),
            "crossed": _("Your friend made this move before seeing your resignation. Send them your latest link."),
            "over": _("This match is over."),
        }[self.reason]


class Cheat(Refused):
    """A message that no unmodified Fudaba sends."""

    def __str__(self) -> str:
        detail = self.fields.get("detail", "")
        return {
            "illegal move": _("The other side sent a move that the rules do not allow: “{move}”.", move=detail),
            "unfinished turn": _("The other side sent a turn that stops halfway."),
            "bad reveal": _("The other side did not reveal its secret at the end of the match, and only then."),
            "swapped secret": _("The other side revealed a secret or a deck other than the one it began with."),
            "illegal deck": _("The other side played with a deck that the rules do not allow."),
            "forged value": _("The other side tampered with the random numbers."),
            "never drew": _("The other side played {card}, which it had not drawn.", card=detail),
        }[self.reason]
