"""Online matches in storage: two tabs, backups and removal."""

from unittest.mock import patch

import pytest

from fudaba.friend import Side
from fudaba.online.turns import Conflict
from page.friend import links
from page.friend.next_task import cost_of_removing
from page.friend.online import Online
from page.storage.friends import FRIENDS
from tests.engine.friend.pairs import ZENSHINKEN, Pair
from tests.page.relays import DAY, Device, begun, play, same_record
from tests.page.storage import Profile


def test_nothing_is_sent_until_it_is_saved(world):
    mover, waiter = begun(world, turns=2)
    mover.profile.local.room = 0
    mover.move()
    world.run(60)
    assert not waiter.side.deciding
    mover.profile.local.room = None
    mover.do(mover.store.retry)
    world.run()
    assert waiter.side.deciding


def test_two_tabs_take_turns_at_one_side(world):
    first, friend = begun(world)
    tabs = first, Device(world, first.profile)
    while not first.side.verified:
        world.rng.choice(tabs).move()
        world.run()
        friend.move()
        world.run()
        assert [device.problem for device in (*tabs, friend)] == [None] * 3
    same_record(first, friend)


def second_device(world, device):
    profile = Profile()
    profile.restore(device.profile.back_up())
    return Device(world, profile)


@pytest.mark.parametrize("seated", [False, True])
def test_an_old_backup_catches_up_from_the_relays_and_plays_on(world, seated):
    host, guest = Device(world), Device(world)
    code = host.invite(ZENSHINKEN)
    if not seated:
        (spare := second_device(world, host)).close()
    guest.accept(code)
    world.run()
    if seated:
        (spare := second_device(world, host)).close()
    play(world, host, guest, 6)
    host.close()
    spare.open()
    world.run()
    assert spare.side.text() == host.side.text()
    same_record(*play(world, spare, guest))


def test_an_old_backup_that_cannot_catch_up_says_so(world):
    mover, friend = begun(world, turns=2)
    (spare := second_device(world, mover)).close()
    play(world, mover, friend, 5)
    world.forget()
    for device in (mover, spare):
        device.open()
    world.run()
    assert spare.problem is Conflict.PLAYED_ELSEWHERE


def test_two_moves_for_one_turn_are_noticed_by_all_and_the_one_that_is_answered_stands(world):
    mover, friend = begun(world)
    spare = second_device(world, mover)
    world.run()
    mover.move(min)
    spare.move(max)
    world.run()
    assert [device.problem for device in (mover, spare, friend)] == [Conflict.TWO_OF_OURS] * 2 + [
        Conflict.TWO_OF_THEIRS
    ]
    friend.move()
    world.run()
    assert mover.side.turns == spare.side.turns == friend.side.turns


def test_a_backup_joins_one_copys_moves_with_the_others_keys(world):
    pair, (ours, friend) = Pair(ZENSHINKEN).exchange(4), (Device(world), Device(world))
    ours.matches.add(Side.restore(pair.host.text()))
    ours.do(links.go_online, ours.friendly)
    further = Profile()
    Device(world, further).matches.add(pair.exchange(2).host)
    for here, there in ((ours.profile, further), (further, ours.profile)):
        here.restore(there.back_up())
        (kept,) = here.store.items(FRIENDS).values()
        assert (kept.side, kept.online) == (pair.host.text(), ours.friendly.kept.online)
    friend.matches.add(pair.guest)
    friend.follow(ours.open().hand_over())
    world.run()
    same_record(*play(world, ours, friend))


def test_removing_a_match_says_whether_its_end_has_been_sent(world):
    mover, waiter = begun(world, turns=2)
    assert "not be told" in cost_of_removing(mover.friendly)
    waiter.close()
    mover.resign()
    assert "has not been sent" in cost_of_removing(mover.friendly)
    world.run()
    assert "has not been checked" in cost_of_removing(mover.friendly)
    mover.do(mover.matches.remove, mover.side.id)
    waiter.open()
    world.run()
    assert waiter.side.verified.result == waiter.side.seat
    assert "stays in your history" in cost_of_removing(waiter.friendly)


def test_a_match_falls_back_on_links_once_if_no_relay_can_be_dialled(world):
    mover, _waiter = begun(world, turns=2)
    mover.close()
    redraws = []
    without = Online(mover.store, mover.matches, lambda: redraws.append(mover.friendly.channel.cut_off))
    without.go_without()
    without.go_without()
    assert redraws == [True]


def test_removing_a_match_ends_its_traffic_and_so_does_time_for_a_finished_one(world):
    mover, waiter = begun(world, turns=2)
    mover.resign()
    world.run()
    waiter.do(waiter.matches.remove, waiter.side.id)
    assert len(world.relays["relay-0"].sockets) == 1
    with patch("page.friend.online.now", lambda: mover.friendly.kept.time + 4000 * DAY):
        mover.friendly.store(seen=len(mover.side.match.steps))
        before = world.traffic
        mover.open()
        world.run(DAY)
    assert (world.traffic, world.relays["relay-0"].sockets) == (before, [])
