"""Online play between stored matches, through simulated relays. ONLINE_SEEDS=500 makes a longer run."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pytest

from fudaba.friend import Cheat, Refused, Side, read
from fudaba.online.channel import Emote
from fudaba.online.keys import MatchKeys, NostrEvent
from fudaba.online.letters import LatestMessage, SeatGiven, SeatRequest
from fudaba.online.link import OnlineLink
from fudaba.online.turns import Conflict
from page.friend import links, online_status, rematches
from page.friend.next_task import cost_of_removing
from page.friend.online import Online
from page.storage.friends import FRIENDS, Standing
from tests.engine.friend.pairs import GAMES, TWINKLE, ZENSHINKEN, Pair
from tests.page.relays import Device, begun, play
from tests.page.storage import Profile

SEEDS = int(os.environ.get("ONLINE_SEEDS", "16"))
FAULTS = ("", "", "", "down", "hangs", "deaf", "loses", "blocked: not on the list", "rate-limited: slow down")
DAY = 24 * 3600


def same_record(*devices):
    (record,) = {device.side.verified.record() for device in devices}
    assert all(record in [save.record for save in device.profile.history().values()] for device in devices)


def has_a_task(device):
    return device.standing in (Standing.YOURS, Standing.UNSENT)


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
    assert "not told" in cost_of_removing(mover.friendly)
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


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("at_once", [False, True])
def test_a_rematch_needs_no_link_swaps_the_seats_and_adds_to_the_score(world, game, at_once):
    pair = loser, winner = begun(world, game, 2)
    for losses in (1, 2):
        old = [device.side for device in pair]
        loser.resign()
        world.run()
        assert online_status.score_line(rematches.score(loser.store, loser.friendly), "X") == f"You 0 – {losses} X"
        keys = {device.friendly.channel.key for device in pair}
        loser.do(rematches.begin, loser.matches, loser.friendly)
        if not at_once:
            winner.friendly.store(seen=len(winner.side.match.steps))
            winner.close()
            world.run()
            world.forget()
            for device in pair:
                device.open()
            world.run()
            assert (loser.standing, winner.standing) == (Standing.OFFERING, Standing.OFFERED)
        winner.do(rematches.begin, winner.matches, winner.friendly)
        world.run()
        play(world, *pair, 2)
        assert loser.side.id == winner.side.id != old[0].id
        assert rematches.current(loser.matches, loser.friendly.channel.series) == loser.side.id
        assert rematches.previous(loser.matches, loser.friendly).side.id == old[0].id
        assert [(each.side.seat, each.side.deck) for each in pair] == [(1 - side.seat, side.deck) for side in old]
        assert [len(device.store.texts(FRIENDS)) for device in pair] == [losses + 1] * 2
        assert not keys & {device.friendly.channel.key for device in pair}


def test_a_rematch_on_other_terms_is_not_offered_and_one_that_was_withdrawn_can_be_offered_again(world):
    loser, winner = begun(world, TWINKLE, 2)
    loser.resign()
    world.run()
    channel, other = loser.friendly.channel, Side.invite(TWINKLE, seat=winner.side.seat, step_cost=1, summon_stars=4)
    keys = MatchKeys(world.cipher, loser.side.invitation, channel.key, channel.peer)
    world.relays["relay-0"].push(keys.seal(OnlineLink(other.invitation, channel.public), 0).text)
    world.run()
    assert not rematches.is_offered(winner.friendly)
    name = loser.do(rematches.begin, loser.matches, loser.friendly)
    rematches.withdraw(loser.matches, name)
    loser.matches.remove(name)
    assert rematches.is_possible(loser.matches, loser.friendly)


def test_greetings_are_few_and_pass_with_the_turns(world):
    mover, waiter = begun(world, turns=2)
    for phrase in (0, 1, 2):
        assert waiter.friendly.channel.may_emote(waiter.side)
        waiter.do(waiter.friendly.keep, waiter.friendly.channel.with_emote(waiter.side, phrase))
    assert not waiter.friendly.channel.may_emote(waiter.side)
    world.run()
    assert online_status.greetings(mover.friendly) == [f"“Oops!” – {mover.friendly.who}"]
    play(world, mover, waiter, 2)
    assert online_status.greetings(mover.friendly) == []
    mover.friendly.keep(replace(mover.friendly.channel, heard=Emote(99, 1, 99)))
    assert online_status.greetings(mover.friendly) == []


def test_a_host_who_goes_back_to_links_gives_the_plain_invitation_and_the_guest_follows(world):
    host, guest = Device(world), Device(world)
    code = host.invite(ZENSHINKEN)
    host.do(links.go_by_link, host.friendly)
    guest.accept(code)
    world.run()
    plain = host.hand_over()
    assert read(plain) == host.side.invitation
    guest.follow(plain)
    assert guest.standing == Standing.UNSENT
