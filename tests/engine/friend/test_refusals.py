"""Each kind of bad link gets its own message, and changes nothing."""

import json
from contextlib import suppress
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fudaba
from fudaba.friend import Refused, Side, Terms, read, wire
from fudaba.friend.messages import parse
from tests.engine.friend.pairs import GAMES, TWINKLE, ZENSHINKEN, Pair


def reason(side, text):
    before = side.text(), side.match.steps[:]
    with pytest.raises(Refused) as refusal:
        side.receive(read(text))
    assert (side.text(), side.match.steps) == before
    assert str(refusal.value)
    return refusal.value.reason


@pytest.mark.parametrize("game", GAMES)
def test_links_at_the_wrong_time_or_place(game):
    pair = Pair(game).exchange(3)
    behind = Side.restore(pair.guest.text())
    pair.exchange(3)
    guest, codes = pair.guest, pair.codes
    assert reason(guest, codes[6]) == "repeated"
    assert reason(guest, codes[4]) == reason(guest, codes[0]) == "stale"
    assert reason(guest, codes[5]) == reason(pair.host, codes[0]) == "own"
    assert reason(behind, codes[6]) == "early"
    assert reason(guest, Pair(game, seed=2).exchange(2).codes[2]) == "wrong match"
    assert reason(pair.host, Side.accept(read(codes[0])).code) == "taken"
    last = pair.finish().receiver.latest
    assert reason(pair.sender, wire.wrap(replace(last, number=last.number + 2).body())) == "over"


def test_a_turn_played_twice_is_noticed_on_both_sides():
    pair = Pair(ZENSHINKEN, host_seat=1).exchange()
    twin = Side.restore(pair.host.text())
    pair.host.play("stance 00")
    twin.play("stance 11")
    pair.deliver()
    assert reason(pair.guest, twin.code) == "forked"
    pair.move()
    assert reason(twin, pair.guest.code) == "forked"


def test_the_link_that_a_resignation_replaced_is_stale():
    pair = Pair(ZENSHINKEN).exchange(4)
    pair.move()
    replaced = pair.sender.code
    pair.sender.resign()
    pair.deliver()
    assert reason(pair.sender, replaced) == "stale"


def test_every_cut_and_every_changed_letter_is_caught():
    pair = Pair(ZENSHINKEN).exchange(4)
    pair.move()
    code, side = pair.sender.code, pair.receiver
    assert {reason(side, code[:end]) for end in range(2, len(code))} == {"cut"}
    changed = (code[:n] + "ax"[code[n] == "a"] + code[n + 1 :] for n in range(5, len(code) - 1))
    assert {reason(side, each) for each in changed} == {"altered"}


@pytest.mark.parametrize(
    "mangle",
    [
        lambda code: f"Your move! https://example.org/fudaba/#/friend/{code} see you",
        lambda code: f"<https://example.org/%23%2Ffriend%2F{code}>。",
        lambda code: f" {code[:30]}\r\n{code[30:60]}\u200b-{code[60:]}\n",
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code.upper()),
    ],
    ids=["in a sentence", "escaped", "split", "full-width capitals"],
)
def test_a_link_survives_what_messengers_do(mangle):
    host = Pair(TWINKLE).host
    assert read(mangle(host.code)) == host.invitation


def test_what_is_no_link_at_all():
    side = Pair(ZENSHINKEN).host
    assert {reason(side, text) for text in ("", "hello", "https://example.org/", "こんにちは")} == {"no code"}
    assert reason(side, side.code * 100) == "too long"


def test_a_newer_version_game_or_option_says_so():
    host = Pair(TWINKLE).host
    with patch.object(wire, "VERSION", 2):
        code = host.code
    assert reason(host, code) == "newer"
    for change in ({"game": 2}, {"options": (*host.invitation.options, 0)}, {"options": (2,)}):
        with pytest.raises(Refused, match="newer Fudaba"):
            Terms.of(replace(host.invitation, **change))


def test_names_are_one_short_visible_line():
    host = Side.invite(ZENSHINKEN, name=" <b>\u202eA\n\x00B" + "🎴" * 40)
    assert Side.accept(read(host.code)).friend == "<b>A B" + "🎴" * 10
    assert len(Side.invite(TWINKLE, name="🎴" * 40).code) < 240


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_no_bytes_with_a_good_checksum_do_anything_but_arrive_or_be_refused(game, data):
    pair = Pair(game).exchange(4)
    body, before = bytearray(pair.move().body()), pair.receiver.text()
    for place in data.draw(st.lists(st.integers(0, len(body) - 1) | st.integers(30, len(body) - 1), max_size=3)):
        body[place] = data.draw(st.integers(0, 255))
    with suppress(Refused):
        pair.receiver.receive(parse(bytes(body)))
        before = pair.receiver.text()
    assert Side.restore(pair.receiver.text()).text() == before


@pytest.mark.parametrize(
    "damage",
    [{"key": "00" * 16}, {"seat": 5}, {"messages": []}, {"messages": ["zz"]}, {"steps": ["fly"] * 2}, {"deck": None}],
    ids=str,
)
def test_a_damaged_save_is_called_damaged(damage):
    saved = json.loads(Pair(TWINKLE).exchange(4).sender.text())
    with pytest.raises(fudaba.BadRecord, match="damaged"):
        Side.restore(json.dumps(saved | damage))
    with pytest.raises(fudaba.BadRecord, match="newer"):
        Side.restore(json.dumps(saved | damage | {"format": 2}))
