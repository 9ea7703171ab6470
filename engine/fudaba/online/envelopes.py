"""Letters as Nostr events: which key signs each, and which hides it."""

import hmac
import json
from base64 import b64decode, b64encode
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from fudaba.core.text import parse_json
from fudaba.friend import Invitation
from fudaba.online.letters import Knock, Latest, Letter, Piece, Seat, body_of, letter_in
from fudaba.online.ports import MAX_EVENT, Cipher

KIND = 30078
"""NIP-78: an application's own data."""
KEPT_SECONDS = 30 * 24 * 3600


def derived(key: bytes, purpose: bytes) -> bytes:
    return hmac.digest(key, purpose, "sha256")


@dataclass(frozen=True, slots=True)
class Event:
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


class Envelopes:
    """The invitation is the link's secret: it holds 32 random bytes, and no relay ever sees it."""

    def __init__(self, cipher: Cipher, invitation: Invitation, key: str = "", peer: str = "") -> None:
        self._cipher, self._secret, self.key, self.peer = cipher, invitation.body(), key, peer
        self._link_key = derived(self._secret, b"link").hex()
        self._door_key = derived(self._secret, b"door").hex()

    @cached_property
    def public(self) -> str:
        return self._cipher.public_key(self.key) if self.key else ""

    @cached_property
    def door(self) -> str:
        """The author of every knock. Only a reader of the link can sign as it, so strangers never get to knock."""
        return self._cipher.public_key(self._door_key)

    @cached_property
    def _pair_key(self) -> str | None:
        return self._key_with(self.peer) if self.peer else None

    @property
    def paired(self) -> bool:
        return self._pair_key is not None

    def tag(self, letter: Letter) -> str:
        return derived(bytes.fromhex(self.key), b"tag" + body_of(letter))[:16].hex()

    def seal(self, letter: Letter, now: int) -> Event:
        content = self._hidden(letter, self._link_key if isinstance(letter, Knock | Seat | Piece) else self._pair_key)
        tags = [["d", self.tag(letter)], ["expiration", str(now + KEPT_SECONDS)]]
        unsigned = json.dumps({"kind": KIND, "created_at": now, "tags": tags, "content": content})
        event = Event.parse(self._cipher.sign(unsigned, self._door_key if isinstance(letter, Knock) else self.key))
        assert event is not None
        return event

    def open(self, event: Event) -> Letter | None:
        """A letter counts only under the key that its kind is sent with."""
        if self._pair_key and (letter := self._shown(event.content, self._pair_key)):
            return None if isinstance(letter, Knock | Seat | Piece) else letter
        letter = self._shown(event.content, self._link_key)
        return letter if isinstance(letter, Knock | Seat | Piece) else None

    def enclose(self, latest: Latest) -> str:
        return self._hidden(latest, self._pair_key)

    def enclosed_in(self, knock: Knock) -> Latest | None:
        """That it opens proves that the sender holds the key which the knock names."""
        key = self._key_with(knock.public)
        letter = self._shown(knock.enclosed, key) if key else None
        return letter if isinstance(letter, Latest) else None

    def _key_with(self, public: str) -> str | None:
        """It takes both the link's secret and one of the two players' keys."""
        shared = self._cipher.shared_key(self.key, public)
        return shared and derived(self._secret, b"pair" + bytes.fromhex(shared)).hex()

    def _hidden(self, letter: Letter, key: str | None) -> str:
        assert key is not None
        return self._cipher.encrypt(b64encode(body_of(letter)).decode(), key)

    def _shown(self, payload: str, key: str) -> Letter | None:
        try:
            return letter_in(b64decode(self._cipher.decrypt(payload, key) or ""))
        except ValueError:
            return None
