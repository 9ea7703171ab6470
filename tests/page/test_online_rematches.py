"""Rematches, greetings and invitations in online play."""

from dataclasses import replace

import pytest

from fudaba.friend import Side, read
from fudaba.online.channel import Emote
from fudaba.online.keys import MatchKeys
from fudaba.online.link import OnlineLink
from page.friend import links, online_status, rematches
from page.storage.friends import FRIENDS, Standing
from tests.engine.friend.pairs import GAMES, TWINKLE, ZENSHINKEN
from tests.page.relays import Device, begun, play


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
