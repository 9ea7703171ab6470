"""Two devices play one match by passing messages, with no referee. How the messages travel is not decided here."""

from fudaba.friend.messages import Invitation, TurnMessage, read
from fudaba.friend.refusals import Cheat, Reason, Refused
from fudaba.friend.side import Side
from fudaba.friend.terms import FindCards, Terms, cards_digest

__all__ = [
    "Cheat",
    "FindCards",
    "Invitation",
    "Reason",
    "Refused",
    "Side",
    "Terms",
    "TurnMessage",
    "cards_digest",
    "read",
]
