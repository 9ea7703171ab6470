"""Honest play: both sides see one match, in as few messages as can be, and keep their secrets."""

import pkgutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fudaba
from fudaba.core.timeline import positions
from fudaba.friend import Side, read
from fudaba.friend.secret import Secret
from fudaba.twinkle import events as battle
from fudaba.twinkle.decks import random_deck
from tests.engine.friend.pairs import GAMES, TWINKLE, ZENSHINKEN, Pair

every_game = pytest.mark.parametrize("game", GAMES)
seeds = st.integers(0, 10**6)
few = settings(max_examples=6)


@every_game
@few
@given(seed=seeds)
def test_each_side_saw_exactly_its_own_view_of_the_match_that_both_verify(game, seed):
    pair, seen = Pair(game, seed), []
    while pair.sender.deciding or pair.sender.code:
        side = pair.exchange().sender
        if side.dealt:
            seen.append((side.seat, len(side.match.steps), side.match.view(side.seat), side.match.events(side.seat)))
    record = pair.host.verified.record()
    assert record == pair.guest.verified.record()
    true = fudaba.load_match(record)
    assert true.result is not None
    history = list(positions(true))
    for seat, steps, view, events in seen:
        assert view == history[steps].state.view(seat)
        assert events == true.events(seat)[: history[steps].events]
    assert all(code.isalnum() and code.isascii() and len(code) < 240 for code in pair.codes)


@every_game
def test_a_reload_at_any_moment_changes_nothing(game):
    pair, rng = Pair(game), Random(1)
    for _ in range(14):
        while True:
            side, again = pair.sender, Side.restore(pair.sender.text())
            assert (again.text(), again.code, again.match.steps) == (side.text(), side.code, side.match.steps)
            if not side.deciding:
                break
            side.play(rng.choice(side.match.legal_moves()))
        pair.deliver()
    for side in pair.finish().sides:
        again = Side.restore(side.text())
        assert (again.verified.record(), again.code) == (side.verified.record(), side.code)


def links_before(pair, wanted):
    while not (pair.sender.deciding and wanted(pair.sender.match.view(pair.sender.seat))):
        pair.exchange()
    return len(pair.codes)


@pytest.mark.parametrize(("host_seat", "links"), [(1, 3), (0, 4)])
def test_the_novice_opens_after_three_links_or_four_if_they_invited(host_seat, links):
    assert links_before(Pair(ZENSHINKEN, host_seat=host_seat), lambda view: view.seat == 0) == links


def test_the_toss_and_the_draws_of_a_battles_opening_cost_no_links_of_their_own():
    counts = set()
    for seed in range(8):
        pair = Pair(TWINKLE, seed, opening_cards=3)
        links = links_before(pair, lambda view: view.round == 1)
        counts.add((pair.sender is pair.host, links))
    assert counts == {(True, 2 + 6), (False, 3 + 6)}


def test_no_summon_is_drawn_with_a_value_that_was_known_a_turn_earlier():
    waits = 0
    for seed in range(12):
        pair = Pair(TWINKLE, seed).finish()
        for turn in pair.host.turns[2:]:
            steps = [pair.host.terms.words[place] for place in turn.steps]
            assert not any(step.startswith("draw") for step in steps[1:])
            waits += not steps and not turn.reveal
    assert waits


@every_game
@few
@given(seed=seeds)
def test_messages_hold_nothing_of_the_hidden_cards(game, seed):
    """But for the hashes, a message is its public steps, and the receiver makes up the rest from those alone."""
    pair = Pair(game, seed).exchange(7)
    for side in pair.sides:
        secret, stored = side._secret, pair.sides[side is pair.host].text()
        assert secret.key.hex() not in stored
        assert all(turn.reveal is None for turn in side.turns)
    said = [pair.host.terms.words[place] for turn in pair.host.turns for place in turn.steps]
    dealt = ("lead", "draw") if game == ZENSHINKEN else ("lead",)
    public = [step for step in pair.receiver.match.steps if not step.startswith(dealt)]
    assert said == public


@few
@given(seed=seeds)
def test_the_deck_list_changes_nothing_in_a_message_but_the_commitment(seed):
    cards = Pair(TWINKLE).host.terms.game.card_format.load("starlight")
    first, second = (Pair(TWINKLE, seed, decks=[random_deck(cards, Random(n))] * 2) for n in (1, 2))
    ours, theirs = first.host.invitation, second.host.invitation
    assert ours.greeting.commitment != theirs.greeting.commitment
    assert replace(ours, greeting=None) == replace(theirs, greeting=None)
    assert len(first.guest.code) == len(second.guest.code)


def test_the_same_messages_fit_other_hands_so_they_cannot_tell_which_is_held():
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(2)
    host, hands = pair.host, set()
    for key in range(20):
        twin = Side(host.terms, host.invitation, host.seat, Secret(bytes([key]) * 16, ()), host.turns)
        hands.add(twin.match.view(1).hand)
        assert twin.match.view(1).stances == host.match.view(1).stances
    assert len(hands) > 15


@every_game
def test_answering_a_link_twice_redraws_for_neither_side(game):
    pair = Pair(game).exchange(8)
    saved, answers = pair.sender.text(), []
    for pick in (0, -1):
        side = Side.restore(saved)
        start = side.match.view(side.seat)
        while side.deciding:
            side.play(side.match.legal_moves()[pick])
        answers.append((start, side.latest))
    (first_view, first), (second_view, second) = answers
    assert first.steps != second.steps
    assert (first_view, first.value) == (second_view, second.value)


@every_game
def test_a_guest_learns_nothing_by_accepting_so_gains_nothing_by_accepting_again(game):
    guest = Pair(game).guest
    assert not guest.dealt
    assert guest.match.steps == []


def test_draws_and_the_toss_are_even():
    secret, rng = Secret(bytes(16), ()), Random(1)
    counts = Counter(secret.draw(rng.randbytes(16), 0, "abcd") for _ in range(4000))
    assert all(900 < count < 1100 for count in counts.values())
    events = (Pair(TWINKLE, seed, host_seat=0).exchange().host.match.events(0)[0] for seed in range(60))
    assert 20 <= sum(event == battle.WonLead(0) for event in events) <= 40


@every_game
@pytest.mark.parametrize("moment", ["in turn", "before delivery", "after delivery", "crossing", "both"])
def test_a_resignation_at_any_moment_ends_in_one_verified_record(game, moment):
    pair = Pair(game).exchange(6)
    loser, winner = pair.sender, pair.receiver
    if moment != "in turn":
        pair.move()
    if moment in ("after delivery", "crossing", "both"):
        pair.deliver()
    if moment == "crossing":
        pair.move()
    if moment == "both":
        winner.resign()
    late = winner.code
    loser.resign()
    if moment in ("crossing", "both"):
        with pytest.raises(fudaba.friend.Refused, match="before seeing your resignation"):
            loser.receive(read(late))
    winner.receive(read(loser.code))
    assert loser.verified is None
    loser.receive(read(winner.code))
    assert loser.verified.record() == winner.verified.record()
    assert fudaba.load_match(loser.verified.record()).result == winner.seat
    assert loser.code is None


@every_game
def test_there_is_no_move_out_of_turn_and_no_resignation_before_the_deal(game):
    pair = Pair(game)
    with pytest.raises(fudaba.IllegalMove, match="no match in progress"):
        pair.guest.resign()
    pair.exchange(3)
    before = pair.sender.text()
    with pytest.raises(fudaba.IllegalMove, match="friend's turn"):
        pair.receiver.play("wait")
    with pytest.raises(fudaba.IllegalMove):
        pair.sender.play("resign 0")
    assert pair.sender.text() == before


def test_a_match_with_the_players_own_cards_needs_them_only_to_be_accepted():
    file = pkgutil.get_data("fudaba.zenshinken", "dojo.csv")
    cards = fudaba.read_cards(ZENSHINKEN, file)[::-1]
    pair = Pair(ZENSHINKEN, cards=cards).finish()
    assert Side.restore(pair.guest.text()).verified.setup["cards"] == cards
    exported = [{"seat": "", **row, "name_en": f" {row['name_en']}"} for row in cards]
    assert Side.accept(pair.host.invitation, find_cards=lambda game, digest: exported).id == pair.host.id
    for find_cards in (None, lambda game, digest: None, lambda game, digest: cards[::-1]):
        with pytest.raises(fudaba.friend.Refused, match="card set that you do not have"):
            Side.accept(pair.host.invitation, find_cards=find_cards)


@pytest.mark.parametrize("host_seat", [0, 1])
def test_a_set_with_other_digits_and_a_deck_for_each_seat(host_seat):
    rows = (f"c{n},,C{n},{'37'[n % 2]}5,high,38,{'novice' if n < 5 else 'master'}" for n in range(12))
    cards = fudaba.read_cards(ZENSHINKEN, "\n".join(["id,name_ja,name_en,stance,marks,link,seat", *rows]))
    pair = Pair(ZENSHINKEN, host_seat=host_seat, cards=cards).finish()
    assert pair.host.verified.record() == pair.guest.verified.record()
    assert any(step.startswith("play") for step in pair.host.verified.steps)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"deck": ["sirius"]}, "cannot be played"),
        ({"opening_cards": 9}, "opening_cards"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_an_invitation_is_checked_like_any_setup(setup, cause):
    with pytest.raises(fudaba.BadSetup, match=cause):
        Side.invite(TWINKLE, **setup)


def test_an_invitation_takes_one_deck_and_says_so():
    with pytest.raises(fudaba.BadSetup, match="give deck="):
        Side.invite("twinkle-master", decks=["venom", "overflow"])
