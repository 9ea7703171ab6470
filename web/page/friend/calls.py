"""The two codes that set up a live connection, and the player's own STUN or TURN server."""

import json
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from fudaba.core.text import parse_json
from fudaba.friend import Invitation, Refused, messages, wire
from fudaba.friend.messages import ID_SIZE, Message
from fudaba.friend.refusals import Reason
from page.storage.store import Store

MAX_DESCRIPTION = 16_000
SERVER_FIELDS = ("urls", "username", "credential")

_OFFER, _ANSWER = 16, 17
_MARK_SIZE = 4
# What browsers' descriptions have in common, which the codes then need not carry. Part of the format.
_COMMON = (
    b"a=sendrecv a=end-of-candidates mozilla...THIS_IS_SDPARTA- typ srflx raddr 0.0.0.0 rport typ relay tcptype "
    b"v=0\r\no=- 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\na=extmap-allow-mixed\r\n"
    b"a=msid-semantic: WMS\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n"
    b"a=candidate: 1 udp 2113937151 .local typ host generation 0 network-cost 999\r\na=ice-ufrag:\r\na=ice-pwd:\r\n"
    b"a=ice-options:trickle\r\na=fingerprint:sha-256 \r\na=setup:actpass\r\na=setup:active\r\na=mid:0\r\n"
    b"a=sctp-port:5000\r\na=max-message-size:262144\r\n"
)


@dataclass(frozen=True, slots=True)
class Call:
    match: str
    seat: int
    description: str
    answers: bytes = b""
    """The `mark` of the offer; empty in an offer."""
    invitation: Invitation | None = None
    """In an offer to someone who has not yet accepted the match."""

    @property
    def mark(self) -> bytes:
        return sha256(self.description.encode()).digest()[:_MARK_SIZE]

    def code(self) -> str:
        deflater = zlib.compressobj(9, wbits=-15, zdict=_COMMON)
        squeezed = deflater.compress(self.description.encode()) + deflater.flush()
        head = bytes([_ANSWER if self.answers else _OFFER, self.seat]) + bytes.fromhex(self.match)
        return wire.wrap(
            head + (self.answers or wire.sized(self.invitation.body() if self.invitation else b"")) + squeezed
        )


def read(text: str) -> Call | Message:
    """Whatever a friend can send. Raises `Refused`."""
    reader = wire.Reader(body := wire.unwrap(text))
    if (kind := reader.take(1)[0]) not in (_OFFER, _ANSWER):
        return messages.parse(body)
    seat, match = reader.take(1)[0], reader.take(ID_SIZE).hex()
    if kind == _ANSWER:
        answers = reader.take(_MARK_SIZE)
        return Call(match, seat, _inflated(reader.rest), answers)
    invitation = messages.parse(enclosed) if (enclosed := reader.sized()) else None
    if invitation is None or (isinstance(invitation, Invitation) and invitation.match == match):
        return Call(match, seat, _inflated(reader.rest), invitation=invitation)
    raise Refused(Reason.ALTERED)


def _inflated(squeezed: bytes) -> str:
    inflater = zlib.decompressobj(wbits=-15, zdict=_COMMON)
    try:
        description = inflater.decompress(squeezed, MAX_DESCRIPTION).decode()
    except (zlib.error, ValueError) as error:
        raise Refused(Reason.ALTERED) from error
    if not inflater.eof:
        raise Refused(Reason.TOO_LONG if len(description) == MAX_DESCRIPTION else Reason.ALTERED)
    return description


def server(store: Store) -> dict[str, str]:
    """As it was typed, with every field."""
    with suppress(ValueError, TypeError, KeyError):
        kept = parse_json(store.preference("ice-server"))
        return {name: str(kept[name]) for name in SERVER_FIELDS}
    return dict.fromkeys(SERVER_FIELDS, "")


def set_server(store: Store, name: str, value: str) -> None:
    store.prefer("ice-server", json.dumps(server(store) | {name: value.strip()}))


def usable(fields: dict[str, str]) -> bool:
    kind = re.fullmatch(r"(stun|turn)s?:[\w.:\[\]-]+(\?transport=(udp|tcp))?", fields["urls"], re.ASCII)
    return bool(kind and (kind[1] == "stun" or (fields["username"] and fields["credential"])))
