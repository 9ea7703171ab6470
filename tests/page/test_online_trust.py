"""Online play beside other readers of the link, forgers and wrong clocks."""

import json
from dataclasses import replace

import pytest

from fudaba.friend import Cheat, Side
from fudaba.online.keys import MatchKeys, NostrEvent
from fudaba.online.letters import LatestMessage, SeatGiven, SeatRequest
from fudaba.online.link import OnlineLink
from page.storage.friends import Standing
from tests.engine.friend.pairs import ZENSHINKEN
from tests.page.relays import Device, begun, play, same_record


def test_the_first_to_accept_has_the_seat_and_the_others_are_told_whatever_their_clocks(world):
    host = Device(world)
    code = host.invite(ZENSHINKEN)
    host.close()
    guests = [Device(world, clock=clock) for clock in (600, -3600, 0, 0)]
    for number, guest in enumerate(guests[:3]):
        guest.accept(code, name=f"Guest {number}")
        world.run()
    host.open()
    world.run()
    host.close()
    guests[3].accept(code)
    world.run()
    assert host.side.friend == "Guest 0"
    assert [guest.standing for guest in guests] == [Standing.THEIRS, *[Standing.TAKEN] * 3]
    assert len(world.relays["relay-0"].sockets) == 1


def test_a_later_reader_of_the_link_can_read_nothing_move_for_nobody_and_take_no_rematch(world):
    mover, waiter = begun(world, turns=2)
    relay, invitation, key = world.relays["relay-0"], mover.side.invitation, "ab" * 32
    readers = [MatchKeys(world.cipher, invitation, key, device.friendly.channel.public) for device in (mover, waiter)]
    opened = [reader.open(NostrEvent.parse(text)) for reader in readers for text in relay.offered]
    assert {type(letter) for letter in opened} == {SeatRequest, SeatGiven, type(None)}
    assert not any(readers[0].enclosed_in(letter) for letter in opened if isinstance(letter, SeatRequest))

    twin = Side.restore(mover.side.text())
    twin.resign()
    latest, reader = LatestMessage(twin.latest, 0, False), readers[1]
    rematch = OnlineLink(Side.invite(ZENSHINKEN, seat=waiter.side.seat).invitation, reader.public)
    before = waiter.friendly.kept
    for letter in (
        latest,
        SeatRequest(reader.public, 0, reader.enclose(latest)),
        SeatGiven(bytes(8), reader.public),
        rematch,
    ):
        text = reader.seal(letter, 0).text
        relay.push(text)
        relay.push(json.dumps(json.loads(text) | {"pubkey": mover.friendly.channel.public}))
    world.run()
    assert waiter.friendly.kept == before
    host, guest = sorted((mover, waiter), key=lambda device: device.side.latest.number % 2)
    assert not guest.follow(OnlineLink(invitation, reader.public).code)
    assert guest.friendly.channel.peer == host.friendly.channel.public


def test_junk_is_refused_before_any_signature_is_checked_and_wedges_nothing(world):
    host, guest, relay = Device(world), Device(world), world.relays["relay-0"]
    code = host.invite(ZENSHINKEN)
    world.run()
    reader = MatchKeys(world.cipher, host.side.invitation, "ab" * 32, host.friendly.channel.public)
    for request in (
        SeatRequest("ff" * 32, 0, "?"),
        SeatRequest(reader.public, 0, reader.enclose(LatestMessage(host.side.latest, 0, True))),
    ):
        relay.push(reader.seal(request, 0).text)
    world.run()
    guest.accept(code)
    world.run()
    good, checks = json.loads(relay.offered[-1]), world.cipher.checks
    changes = [{"content": "x" * 40_000}, {"tags": []}, {"kind": 1}, {"pubkey": "00" * 32}, {"content": None}]
    for text in ("", "[" * 9_000, "null", "[]", *(json.dumps(good | {"id": "1"} | change) for change in changes)):
        relay.push(text)
    world.run()
    assert world.cipher.checks == checks
    same_record(*play(world, host, guest))


def test_a_forgery_that_bears_the_id_of_a_move_does_not_hide_the_move(world):
    mover, waiter = begun(world, turns=2)
    world.fault("loses")
    mover.move()
    world.run()
    relay = world.relays["relay-0"]
    for text in (json.dumps(json.loads(relay.offered[-1]) | {"content": "x"}), relay.offered[-1]):
        relay.push(text)
    world.run()
    assert waiter.side.deciding


def test_an_illegal_move_from_the_friend_is_named_and_a_legal_one_may_follow(world):
    mover, waiter = begun(world, turns=2)
    twin, channel = Side.restore(mover.side.text()), mover.friendly.channel
    while twin.deciding:
        twin.play(twin.match.legal_moves()[-1])
    cheat = LatestMessage(replace(twin.latest, steps=(0,)), 0, False)
    world.relays["relay-0"].push(
        MatchKeys(world.cipher, twin.invitation, channel.key, channel.peer).seal(cheat, 0).text
    )
    world.run()
    assert isinstance(waiter.problem, Cheat)
    mover.move()
    world.run()
    assert (waiter.problem, waiter.side.deciding) == (None, True)


@pytest.mark.parametrize("site_answers", [True, False])
def test_a_clock_that_relays_refuse_is_corrected_or_else_named(world, site_answers):
    mover, waiter = begun(world, turns=2)
    mover.clock, mover.site_answers = 3600, site_answers
    mover.move()
    world.run(11)
    assert waiter.side.deciding == site_answers
    assert site_answers or (mover.friendly.channel.cut_off and mover.online.clock_refused)
