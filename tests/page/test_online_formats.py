"""online-1.json holds what version 1 of online play stores and sends. Every later version must agree with it."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from fudaba.friend import Side
from fudaba.online import cards, rematch
from fudaba.online.keys import MatchKeys, NostrEvent
from fudaba.online.letters import body_of, letter_in
from fudaba.online.link import read_link
from page.storage.friends import StoredFriendMatch

KEPT = json.loads(Path(__file__).with_name("online-1.json").read_text(encoding="utf-8"))


class TellingCipher:
    """It hides nothing, so an event shows which keys were used for it."""

    def public_key(self, key):
        return sha256(key.encode()).hexdigest()

    def shared_key(self, key, public):
        return min(self.public_key(key), public)

    def encrypt(self, text, key):
        return f"{key} {text}"

    def decrypt(self, payload, key):
        return payload.removeprefix(f"{key} ") if payload.startswith(key) else None

    def sign(self, event, key):
        return json.dumps(json.loads(event) | {"pubkey": self.public_key(key), "id": ""})


def stored():
    kept = StoredFriendMatch.parse(KEPT["entry"])
    return Side.restore(kept.side), kept.channel


def test_a_stored_match_opens_and_leads_to_the_same_rematch():
    side, channel = stored()
    assert (side.verified.result, channel.confirmed, channel.heard.phrase) == (side.seat, True, 5)
    assert [make(side, channel)[0].code for make in (rematch.offered, rematch.accepted)] == KEPT["rematches"]


@pytest.mark.parametrize("kind", KEPT["letters"])
def test_a_letter_keeps_its_bytes_its_keys_and_its_tags(kind):
    side, channel = stored()
    keys = MatchKeys(TellingCipher(), side.invitation, channel.key, channel.peer)
    body, event = KEPT["letters"][kind]
    letter = letter_in(bytes.fromhex(body))
    assert (type(letter).__name__, body_of(letter).hex()) == (kind, body)
    assert json.loads(keys.seal(letter, 1_800_000_000).text) == event
    assert keys.open(NostrEvent.parse(json.dumps(event))) == letter


def test_a_link_opens_with_its_cards():
    link = read_link(KEPT["link"])
    guest = Side.accept(
        link.message, find_cards=lambda *_: cards.unpacked(link.cards, stored()[0].terms.game.card_format)
    )
    assert (guest.friend, guest.terms.setup["cards"][0]["name_en"], link.code) == ("Aki", "My own", KEPT["link"])
