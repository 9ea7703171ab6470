"""A card set of the host's own travels with an online invitation."""

import zlib
from unittest.mock import patch

import pytest

from fudaba.friend import Reason, Refused, Terms, wire
from fudaba.games import game_named
from fudaba.online import cards
from fudaba.online.link import read_link
from tests.engine.friend.pairs import GAMES, TWINKLE
from tests.page.relays import Device, play


def edited(game, rng, added=0):
    card_format = game_named(game).card_format
    first, *rest = card_format.rows(card_format.load(next(iter(card_format.built_in))))
    more = [rng.choice(rest) | {"id": f"x{n}", "name_en": rng.randbytes(20).hex()} for n in range(added)]
    return [first | {"name_en": "My own"}, *rest, *more]


def accept_with(guest, code, data, game):
    guest.accept(code, find_cards=lambda *_: cards.unpacked(data, game_named(game).card_format))


@pytest.mark.parametrize("game", GAMES)
def test_an_edited_copy_of_a_set_fits_in_the_link(world, game):
    host, guest = Device(world), Device(world)
    code = host.invite(game, cards=edited(game, world.rng))
    assert len(code) < 600
    accept_with(guest, code, read_link(code).cards, game)
    world.run()
    play(world, host, guest, 4)
    assert guest.side.terms.setup["cards"][0]["name_en"] == "My own"
    assert len(guest.side.turns) > 4


def test_a_large_set_comes_in_pieces_which_the_host_sends_again_if_relays_forget(world):
    host, guest = Device(world), Device(world)
    code = host.invite(TWINKLE, cards=edited(TWINKLE, world.rng, 900))
    world.run()
    host.close()
    world.forget()
    guest.online.fetching = link = read_link(code)
    guest.online.refresh()
    world.run()
    assert (link.cards, guest.online.download.looked, guest.online.download.data) == (b"", True, None)
    host.open()
    world.run()
    assert link.pieces > 1
    accept_with(guest, code, guest.online.download.data, TWINKLE)
    world.run()
    assert host.side.friend == "Ben"


def test_a_set_too_large_to_send_is_asked_for_as_a_file(world):
    with patch.object(cards, "MOST_PIECES", 0):
        link = read_link(Device(world).invite(TWINKLE, cards=edited(TWINKLE, world.rng, 100)))
    assert (link.cards, link.pieces) == (b"", 0)
    with pytest.raises(Refused) as refusal:
        Terms.of(link.message)
    assert refusal.value.reason == Reason.OTHER_CARDS


@pytest.mark.parametrize("text", [b"{}", b"[1]", b'[{"id": 1}]', b"\xff", b"[" * 9_000], ids=len)
def test_damaged_cards_are_refused(text):
    card_format = game_named(TWINKLE).card_format
    with pytest.raises(Refused, match="altered"):
        cards.unpacked(wire.sized(b"starlight") + zlib.compress(text, 1), card_format)
