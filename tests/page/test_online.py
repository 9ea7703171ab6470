"""Online play between stored matches, through simulated relays. ONLINE_SEEDS=500 makes a longer run."""

import os
from contextlib import suppress
from itertools import count

import pytest

from fudaba.friend import Refused
from page.friend import links, rematches
from page.storage.friends import Standing
from tests.engine.friend.pairs import GAMES, TWINKLE, ZENSHINKEN, Pair
from tests.page.relays import DAY, Device, begun, has_a_task, play, same_record

SEEDS = int(os.environ.get("ONLINE_SEEDS", "16"))
FAULTS = ("", "", "", "down", "hangs", "deaf", "loses", "blocked: not on the list", "rate-limited: slow down")


class Storm:
    """Two players, to whom everything happens. Each move that is made is noted."""

    def __init__(self, world, game):
        self.world, self.rng, self.made = world, world.rng, {}
        self.pair = host, guest = Device(world), Device(world, clock=self.rng.choice([0, 3600, -3600]))
        world.lag = self.rng.choice([0.05, 0.5, 3])
        self.relay_fails(host)
        guest.accept(host.invite(game, seat=self.rng.randrange(2)))

    def other(self, device):
        return self.pair[device is self.pair[0]]

    def move(self, device):
        if device.is_open and device.side.deciding:
            device.move()
            assert self.made.setdefault(device.side.latest.number, device.side.latest) == device.side.latest

    def resign(self, device):
        if device.is_open and device.side.dealt and device.side.match.result is None and self.rng.random() < 0.1:
            device.resign()

    def reload(self, device):
        device.open()

    def leave(self, device):
        device.close()

    def relay_fails(self, device):
        relay = self.rng.choice(list(self.world.relays.values()))
        relay.fault = self.rng.choice(FAULTS)
        if relay.fault == "down" or self.rng.random() < 0.3:
            relay.drop_everyone()

    def relay_forgets(self, device):
        stored = self.rng.choice(list(self.world.relays.values())).stored
        for key in self.rng.sample(list(stored), self.rng.choice([len(stored), len(stored) // 2])):
            del stored[key]

    def relay_replays(self, device):
        relay = self.rng.choice(list(self.world.relays.values()))
        for text in self.rng.sample(relay.offered, min(5, len(relay.offered))):
            relay.push(text)

    def switch(self, device):
        if device.is_open and self.rng.random() < 0.3:
            device.do(links.go_by_link if device.friendly.channel.listening else links.go_online, device.friendly)

    def send_link(self, device):
        if device.is_open and device.friendly.unsent and (code := device.hand_over()):
            friend = self.other(device)
            with suppress(Refused):  # It may have crossed with a resignation.
                (friend if friend.is_open else friend.open()).follow(code, agree=self.rng.random() < 0.8)

    def calm(self):
        """The relays work, and each player looks in once. They must not both be left waiting."""
        self.world.fault("")
        for device in self.rng.sample(self.pair, 2):
            device.open()
            self.world.run(90)
        assert any(map(has_a_task, self.pair)) or all(device.side.verified for device in self.pair)

    def blow(self, steps):
        happenings = [self.move] * 5 + [self.reload, self.relay_fails, self.send_link] * 2
        happenings += [self.resign, self.leave, self.relay_forgets, self.relay_replays, self.switch]
        for _step in range(steps):
            self.rng.choice(happenings)(self.rng.choice(self.pair))
            self.world.run(self.rng.choice([0, 0.05, 1, 1, 15]))
            assert [device.problem for device in self.pair] == [None, None]


@pytest.mark.parametrize("seed", range(SEEDS))
def test_whatever_happens_no_move_is_lost_or_played_twice_and_the_two_never_both_wait(world, seed):
    storm = Storm(world, TWINKLE if seed % 4 == 3 else ZENSHINKEN)
    while not all(device.side.verified for device in storm.pair):
        storm.blow(world.rng.randrange(25))
        storm.calm()
        for device in storm.pair:
            storm.move(device)
            storm.send_link(device)
    same_record(*storm.pair)
    turns = storm.pair[0].side.turns
    end = next((turn.number for turn in turns if turn.resigns), len(turns) + 1)
    assert all(turns[number - 1] == turn for number, turn in storm.made.items() if number < end)


@pytest.mark.parametrize("game", GAMES)
def test_a_quiet_match_takes_one_event_a_message_and_none_while_nothing_happens(world, game):
    first, second = begun(world, game, 3)
    before = world.traffic
    world.run(3 * DAY)
    assert world.traffic == before
    play(world, first, second)
    same_record(first, second)
    # The others are the request, the seat, the host's first word, and the receipt.
    assert [len(relay.offered) for relay in world.relays.values()] == [len(first.side.turns) + 4] * 2
    for device in (first, second):
        device.open()
    world.run()
    assert len(world.relays["relay-0"].offered) == len(first.side.turns) + 4


@pytest.mark.parametrize(("mishap", "who"), [("reload", 0), ("reload", 1), ("cut", 0), ("forget and reload", 1)])
def test_a_reload_or_a_cut_at_every_stage_from_the_invitation_to_the_rematch(world, mishap, who):
    """Time goes on one callback at a time, and each round lets the mishap come a little later."""
    for moment in count(0, 4):
        pair = host, guest = Device(world), Device(world)
        guest.accept(host.invite(ZENSHINKEN))
        for step in count():
            if step == moment:
                if mishap == "cut":
                    world.fault("down")
                    world.fault("")
                if "forget" in mishap:
                    world.forget()
                    pair[1 - who].open()
                if "reload" in mishap:
                    pair[who].open()
            if not (world.step() or next_in_a_short_series(pair[who], pair[1 - who])):
                break
        assert host.side.id == guest.side.id
        assert [device.friendly.channel.series != device.side.id for device in pair] == [True, True]
        assert sorted(device.side.deciding for device in pair) == [False, True]
        assert [len(device.profile.history()) for device in pair] == [1, 1]
        for device in pair:
            device.close()
        if step < moment:
            break
    assert moment > 50


def next_in_a_short_series(first, second):
    """Two turns, a resignation and a rematch. False when there is nothing more to do."""
    for device in (first, second):
        side, friendly = device.side, device.friendly
        if side.verified and (device is first or rematches.is_offered(friendly)):
            device.do(rematches.begin, device.matches, friendly)
            return True
        if side.deciding and friendly.channel.series == side.id:
            device.move() if len(side.turns) < 3 else device.resign()
            return True
    return False


@pytest.mark.parametrize("forgetful", [False, True])
def test_players_who_are_never_there_together(world, forgetful):
    host, guest = Device(world), Device(world)
    code = host.invite(ZENSHINKEN)
    host.close()
    guest.accept(code)
    here, away = guest, host
    while not (host.side.verified and guest.side.verified and host.friendly.channel.receipt):
        world.run()
        here.move()
        world.run()
        if forgetful:
            world.forget()
            here.open()
            world.run()
        here.close()
        world.run(DAY)
        here, away = away.open(), here
    same_record(host, guest)


def test_a_lost_move_is_sent_again_when_only_the_one_who_waits_for_it_comes_back(world):
    mover, waiter = begun(world, turns=2)
    world.fault("loses")
    mover.move()
    world.run()
    world.fault("")
    assert not waiter.side.deciding
    waiter.open()
    world.run()
    assert waiter.side.deciding

    # So is the last message of a match, which nothing answers.
    mover.close()
    waiter.resign()
    world.run()
    world.fault("loses")
    mover.open()
    world.run()
    world.fault("")
    assert mover.side.verified
    assert not waiter.side.verified
    waiter.open()
    world.run()
    same_record(mover, waiter)


@pytest.mark.parametrize("fault", ["down", "hangs", "deaf", "blocked: no", "rate-limited: slow down"])
def test_a_move_is_sent_only_once_acknowledged_and_after_ten_seconds_is_offered_as_a_link(world, fault):
    mover, waiter = begun(world, turns=2)
    world.fault(fault)
    mover.move()
    world.run(9.5)
    assert mover.standing == Standing.SENDING
    world.run(1)
    assert (mover.standing, mover.friendly.channel.cut_off) == (Standing.UNSENT, True)
    before = world.traffic
    world.run(3600)
    assert world.traffic - before < 100
    world.relays["relay-1"].fault = ""
    for device in (mover, waiter):
        device.online.wake(afresh=True)
    world.run()
    assert (mover.standing, waiter.standing) == (Standing.THEIRS, Standing.YOURS)
    assert (mover.friendly.by_link, waiter.friendly.by_link) == (False, False)


def test_a_friend_who_reaches_no_relay_is_answered_by_link_until_they_do(world):
    host, guest = Device(world), Device(world)
    guest.blocked = True
    guest.accept(host.invite(ZENSHINKEN))
    world.run(11)
    for sender, receiver in [(guest, host), (host, guest)] * 2:
        sender.move()
        world.run()
        assert sender.standing == Standing.UNSENT
        assert not receiver.follow(sender.hand_over())
    guest.blocked = False
    guest.open()
    world.run()
    same_record(*play(world, guest, host))
    assert Standing.UNSENT not in (host.standing, guest.standing)


@pytest.mark.parametrize("both", [False, True])
@pytest.mark.parametrize("exchanged", [1, 2, 3, 6])
def test_a_match_by_link_goes_online_at_any_turn_even_if_both_ask_at_once(world, exchanged, both):
    pair, devices = Pair(ZENSHINKEN).exchange(exchanged), (Device(world), Device(world))
    for device, side in zip(devices, pair.sides, strict=True):
        device.do(device.matches.add, side)
    world.run()
    assert world.traffic == 0
    for device in devices[: 1 + both]:
        device.do(links.go_online, device.friendly)
    codes = [device.hand_over() for device in devices[: 1 + both]]
    assert [devices[1 - n].follow(code) for n, code in enumerate(codes)] == ([False, False] if both else [True])
    world.run()
    same_record(*play(world, *devices))


def test_a_player_who_keeps_to_links_is_asked_once_and_contacts_nothing(world):
    mover, waiter = begun(world, turns=2)
    waiter.do(links.go_by_link, waiter.friendly)
    mover.move()
    world.run()
    assert (len(world.relays["relay-0"].sockets), waiter.standing) == (1, Standing.UNSENT)
    mover.follow(waiter.hand_over())
    assert mover.standing == Standing.UNSENT
    assert not waiter.follow(mover.hand_over())
    waiter.do(links.go_online, waiter.friendly)
    same_record(*play(world, waiter, mover))


def test_a_resignation_that_a_friend_on_links_has_missed_is_then_sent_as_a_link(world):
    mover, waiter = begun(world, turns=2)
    mover.do(links.go_by_link, mover.friendly)
    waiter.resign()
    world.run()
    mover.move()
    with pytest.raises(Refused, match="before seeing your resignation"):
        waiter.follow(mover.hand_over())
    assert waiter.standing == Standing.UNSENT
    mover.follow(waiter.hand_over())
    waiter.follow(mover.hand_over())
    same_record(mover, waiter)
