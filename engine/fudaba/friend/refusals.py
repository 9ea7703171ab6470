"""Why a message was not taken. Each is worded when it is shown, so that it follows the language."""

from enum import StrEnum

from fudaba.core.errors import BadInput
from fudaba.friend.locales import _


class Reason(StrEnum):
    NO_CODE = "no code"
    TOO_LONG = "too long"
    CUT = "cut"
    ALTERED = "altered"
    NEWER = "newer"
    OTHER_CARDS = "other cards"
    WRONG_MATCH = "wrong match"
    OWN = "own"
    REPEATED = "repeated"
    STALE = "stale"
    EARLY = "early"
    TAKEN = "taken"
    FORKED = "forked"
    CROSSED = "crossed"
    OVER = "over"
    LIVE = "live"
    # The rest are those of a `Cheat`.
    ILLEGAL_MOVE = "illegal move"
    UNFINISHED_TURN = "unfinished turn"
    BAD_REVEAL = "bad reveal"
    SWAPPED_SECRET = "swapped secret"
    ILLEGAL_DECK = "illegal deck"
    FORGED_VALUE = "forged value"
    NEVER_DREW = "never drew"


class Refused(BadInput):
    """The message changed nothing."""

    def __init__(self, reason: Reason, **fields: object) -> None:
        super().__init__(reason)
        self.reason, self.fields = reason, fields

    def __str__(self) -> str:
        return {
            Reason.NO_CODE: _("That is not a link to a match with a friend."),
            Reason.TOO_LONG: _("That is far too long to be a match link."),
            Reason.CUT: _("The link is cut short. Copy all of it, and paste it in."),
            Reason.ALTERED: _("The link was altered on the way. Ask your friend to send it again."),
            Reason.NEWER: _(
                "The link is from a newer Fudaba. To update, close every Fudaba tab and open the link again."
            ),
            Reason.OTHER_CARDS: _(
                "The invitation uses a card set that you do not have. Add exactly the same set first."
            ),
            Reason.WRONG_MATCH: _("The link belongs to another match."),
            Reason.OWN: _("That is your own link. Send it to your friend, and open the one they send back."),
            Reason.REPEATED: _("You have already opened this link."),
            Reason.STALE: _("That is an old link: the match has moved on."),
            Reason.EARLY: _("This link follows a turn that this browser has not seen. Did you play it somewhere else?"),
            Reason.TAKEN: _("This invitation has already had a reply. For another match, send a new invitation."),
            Reason.FORKED: _(
                "The link does not fit the match so far: a turn has been played twice, in different ways."
            ),
            Reason.CROSSED: _("Your friend made this move before seeing your resignation. Send them your latest link."),
            Reason.OVER: _("This match is over."),
            Reason.LIVE: _(
                "That link is for live play, which online play has replaced. Choose it in the match's menu."
            ),
        }[self.reason]


class Cheat(Refused):
    """A message that no unmodified Fudaba sends."""

    def __str__(self) -> str:
        detail = self.fields.get("detail", "")
        return {
            Reason.ILLEGAL_MOVE: _("The other side sent a move that the rules do not allow: “{move}”.", move=detail),
            Reason.UNFINISHED_TURN: _("The other side sent a turn that stops halfway."),
            Reason.BAD_REVEAL: _("The other side revealed its secret too early, or failed to reveal it at the end."),
            Reason.SWAPPED_SECRET: _("The other side revealed a secret or a deck other than the one it began with."),
            Reason.ILLEGAL_DECK: _("The other side played with a deck that the rules do not allow."),
            Reason.FORGED_VALUE: _("The other side tampered with the random numbers."),
            Reason.NEVER_DREW: _("The other side played {card}, which it had not drawn.", card=detail),
        }[self.reason]
