"""Two devices play one match by passing messages, with no referee. How the messages travel is not decided here."""

from fudaba.friend.messages import Invitation, Turn, read
from fudaba.friend.refusals import Cheat, Refused
from fudaba.friend.side import Side
from fudaba.friend.terms import FindCards, Terms, cards_digest

__all__ = ["Cheat", "FindCards", "Invitation", "Refused", "Side", "Terms", "Turn", "cards_digest", "read"]
