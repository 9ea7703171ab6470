"""The next match between the same two players: the same cards, options and decks, with the seats swapped.

Its keys are derived from this line's key, which only its owner holds. So two tabs or devices make the same rematch.
"""

from dataclasses import replace

from fudaba.friend import Invitation, Side, Terms
from fudaba.friend.secret import KEY_SIZE
from fudaba.online.envelopes import derived
from fudaba.online.line import Line
from fudaba.online.ticket import Ticket


def offered(side: Side, line: Line) -> tuple[Side, Line]:
    secret, fresh = _keys(line, b"offer")
    terms = side.terms
    host = Side.invite(terms.game.name, seat=1 - side.seat, name=side.name, deck=side.deck, key=secret, **terms.setup)
    return host, replace(fresh, inviter=True)


def accepted(side: Side, line: Line) -> tuple[Side, Line]:
    """Needs `line.offer`. Raises `Refused`."""
    ticket, (secret, fresh) = Ticket.parse(bytes.fromhex(line.offer)), _keys(line, b"accept")
    assert isinstance(ticket.message, Invitation)
    cards = side.terms.setup.get("cards")
    guest = Side.accept(ticket.message, name=side.name, deck=side.deck, key=secret, find_cards=lambda *_: cards)
    return guest, replace(fresh, peer=ticket.public)


def is_rematch(side: Side, ticket: Ticket) -> bool:
    """It is accepted unseen, so its terms must be exactly those expected."""
    if not isinstance(invitation := ticket.message, Invitation) or invitation.match == side.id:
        return False
    return invitation == Terms(side.terms.game, side.terms.setup, side.seat).invitation(invitation.greeting)


def _keys(line: Line, role: bytes) -> tuple[bytes, Line]:
    key = bytes.fromhex(line.key)
    secret = derived(key, b"secret to " + role)[:KEY_SIZE]
    return secret, Line(key=derived(key, b"key to " + role).hex(), series=line.series)
