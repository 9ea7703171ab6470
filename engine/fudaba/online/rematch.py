"""The next match between the same two players: the same cards, options and decks, with the seats swapped.

Its keys are derived from this channel's key, which only its owner holds. So two tabs or devices make the same rematch.
"""

from dataclasses import replace

from fudaba.friend import Invitation, Side, Terms
from fudaba.friend.secret import KEY_SIZE
from fudaba.online.channel import Channel
from fudaba.online.keys import derived
from fudaba.online.link import OnlineLink


def offered(side: Side, channel: Channel) -> tuple[Side, Channel]:
    secret, fresh = _keys(channel, b"offer")
    terms = side.terms
    host = Side.invite(terms.game.name, seat=1 - side.seat, name=side.name, deck=side.deck, key=secret, **terms.setup)
    return host, replace(fresh, inviter=True)


def accepted(side: Side, channel: Channel) -> tuple[Side, Channel]:
    """Needs `channel.offer`. Raises `Refused`."""
    link, (secret, fresh) = channel.offered_link(), _keys(channel, b"accept")
    assert isinstance(link.message, Invitation)
    cards = side.terms.setup.get("cards")
    guest = Side.accept(link.message, name=side.name, deck=side.deck, key=secret, find_cards=lambda *_: cards)
    return guest, replace(fresh, peer=link.public)


def is_rematch(side: Side, link: OnlineLink) -> bool:
    """It is accepted unseen, so its terms must be exactly those expected."""
    if not isinstance(invitation := link.message, Invitation) or invitation.match == side.id:
        return False
    return invitation == Terms(side.terms.game, side.terms.setup, side.seat).invitation(invitation.greeting)


def _keys(channel: Channel, role: bytes) -> tuple[bytes, Channel]:
    key = bytes.fromhex(channel.key)
    secret = derived(key, b"secret to " + role)[:KEY_SIZE]
    return secret, Channel(key=derived(key, b"key to " + role).hex(), series=channel.series)
