"""Letters as Nostr events: which key signs each, and which encrypts it."""

import hmac
import json
from base64 import b64decode, b64encode
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from fudaba.core.text import parse_json
from fudaba.friend import Invitation
from fudaba.online.letters import CardsPiece, LatestMessage, Letter, SeatGiven, SeatRequest, body_of, letter_in
from fudaba.online.ports import MAX_EVENT, Cipher

KIND = 30078
"""NIP-78: an application's own data."""
KEPT_SECONDS = 30 * 24 * 3600

_FOR_ANY_READER = (SeatRequest, SeatGiven, CardsPiece)
"""Whoever has the link can read these letters. Only the two players can read the others."""


def derived(key: bytes, purpose: bytes) -> bytes:
    return hmac.digest(key, purpose, "sha256")


@dataclass(frozen=True, slots=True)
class NostrEvent:
    text: str
    id: str
    author: str
    tag: str
    """Its `d` tag, which is the same whenever the same letter is sent."""
    content: str

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None unless it has the size and shape of one of ours. This does not check the signature."""
        if len(text) > MAX_EVENT or not text.isascii():
            return None
        try:
            fields = parse_json(text)
            name, tag = fields["tags"][0]
            texts = fields["id"], fields["pubkey"], tag, fields["content"]
            ours = (fields["kind"], name) == (KIND, "d") and all(isinstance(each, str) for each in texts)
        except (ValueError, TypeError, LookupError):
            return None
        return cls(text, *texts) if ours else None


class MatchKeys:
    """The invitation is the link's secret: it holds 32 random bytes, and no relay ever sees it."""

    def __init__(self, cipher: Cipher, invitation: Invitation, key: str = "", peer: str = "") -> None:
        self._cipher, self._secret, self.key, self.peer = cipher, invitation.body(), key, peer
        self._link_key = derived(self._secret, b"link").hex()
        self._request_key = derived(self._secret, b"request").hex()

    @cached_property
    def public(self) -> str:
        return self._cipher.public_key(self.key) if self.key else ""

    @cached_property
    def request_author(self) -> str:
        """The public key that signs every `SeatRequest`. Only a reader of the link has its private key."""
        return self._cipher.public_key(self._request_key)

    @cached_property
    def _pair_key(self) -> str | None:
        return self._key_with(self.peer) if self.peer else None

    @property
    def paired(self) -> bool:
        return self._pair_key is not None

    def tag(self, letter: Letter) -> str:
        return derived(bytes.fromhex(self.key), b"tag" + body_of(letter))[:16].hex()

    def seal(self, letter: Letter, now: int) -> NostrEvent:
        content = self._encrypted(letter, self._link_key if isinstance(letter, _FOR_ANY_READER) else self._pair_key)
        tags = [["d", self.tag(letter)], ["expiration", str(now + KEPT_SECONDS)]]
        unsigned = json.dumps({"kind": KIND, "created_at": now, "tags": tags, "content": content})
        signer = self._request_key if isinstance(letter, SeatRequest) else self.key
        event = NostrEvent.parse(self._cipher.sign(unsigned, signer))
        assert event is not None
        return event

    def open(self, event: NostrEvent) -> Letter | None:
        """A letter counts only under the key that its kind is sent with."""
        if self._pair_key and (letter := self._decrypted(event.content, self._pair_key)):
            return None if isinstance(letter, _FOR_ANY_READER) else letter
        letter = self._decrypted(event.content, self._link_key)
        return letter if isinstance(letter, _FOR_ANY_READER) else None

    def enclose(self, latest: LatestMessage) -> str:
        return self._encrypted(latest, self._pair_key)

    def enclosed_in(self, request: SeatRequest) -> LatestMessage | None:
        """It can be decrypted only if the sender holds the key that the request names."""
        key = self._key_with(request.public)
        letter = self._decrypted(request.enclosed, key) if key else None
        return letter if isinstance(letter, LatestMessage) else None

    def _key_with(self, public: str) -> str | None:
        """Making this key needs both the link's secret and one of the two players' private keys."""
        shared = self._cipher.shared_key(self.key, public)
        return shared and derived(self._secret, b"pair" + bytes.fromhex(shared)).hex()

    def _encrypted(self, letter: Letter, key: str | None) -> str:
        assert key is not None
        return self._cipher.encrypt(b64encode(body_of(letter)).decode(), key)

    def _decrypted(self, payload: str, key: str) -> Letter | None:
        try:
            return letter_in(b64decode(self._cipher.decrypt(payload, key) or ""))
        except ValueError:
            return None
