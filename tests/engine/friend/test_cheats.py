"""A peer with a modified client. Each cheat is caught, at once or at the reveal, and named."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from fudaba.friend import Cheat, Side, read
from fudaba.friend.secret import Secret
from tests.engine.friend.pairs import GAMES, TWINKLE, ZENSHINKEN, Pair, altered


def caught_at_once(pair, turn):
    before = pair.receiver.text()
    with pytest.raises(Cheat) as cheat:
        pair.receiver.receive(turn)
    assert pair.receiver.text() == before
    return cheat.value


def caught_at_the_reveal(pair, turn):
    victim = pair.receiver
    victim.receive(turn)
    assert (victim.verified, victim.code, victim.deciding) == (None, None, False)
    assert Side.restore(victim.text()).cheat.reason == victim.cheat.reason
    return victim.cheat


def said(pair, *steps):
    return tuple(map(pair.host.terms.words.index, steps))


def resignation(pair, **changes):
    pair.sender.resign()
    return altered(pair.sender.latest, **changes)


def test_a_technique_that_was_never_drawn():
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(2)
    view = pair.guest.match.view(0)
    card = view.cards[view.deck[0]]
    turn = resignation(pair, steps=said(pair, f"stance {card.stance:02b}", f"play {card.id}"))
    assert f"played {card.name}, which it had not drawn" in str(caught_at_the_reveal(pair, turn))


def test_a_summon_that_was_picked_rather_than_drawn():
    pair = Pair(TWINKLE).exchange(2)
    view = pair.sender.match.view(pair.sender.seat)
    card = view.cards[view.deck[0]]
    turn = resignation(pair, steps=said(pair, f"draw {card.id}"))
    assert f"played {card.name}, which it had not drawn" in str(caught_at_the_reveal(pair, turn))


@pytest.mark.parametrize("game", GAMES)
def test_a_swapped_secret(game):
    pair = Pair(game).exchange(6)
    turn = resignation(pair, reveal=replace(pair.sender._secret, key=bytes(16)))
    assert caught_at_the_reveal(pair, turn).reason == "swapped secret"


def test_a_swapped_deck():
    pair = Pair(TWINKLE).exchange(6)
    turn = resignation(pair, reveal=replace(pair.sender._secret, deck=pair.receiver._secret.deck))
    assert caught_at_the_reveal(pair, turn).reason == "swapped secret"


@pytest.mark.parametrize(
    "spoil",
    [lambda deck: deck[:9], lambda deck: (*deck[:-1], deck[0]), lambda deck: (*deck[:-1], 999)],
    ids=["thin", "a card twice", "no such card"],
)
def test_an_illegal_deck_that_was_committed_to_from_the_start(spoil):
    pair = Pair(TWINKLE)
    honest = pair.guest._secret
    secret = replace(honest, deck=spoil(honest.deck))
    with patch.object(Secret, "commitment", return_value=secret.commitment(pair.guest.seat)):
        with patch("os.urandom", return_value=honest.key):
            ids = [pair.host.terms.codes.card_ids[place] for place in honest.deck]
            pair.guest = Side.accept(read(pair.host.code), deck=ids)
        pair.exchange(2)
    assert caught_at_the_reveal(pair, resignation(pair, reveal=secret)).reason == "illegal deck"


def test_a_card_summoned_twice_shows_an_illegal_deck_at_once():
    pair = Pair(TWINKLE, opening_cards=3).exchange(5)
    turn = pair.move()
    earlier = pair.sender.turns[-3]
    assert caught_at_once(pair, altered(turn, steps=(earlier.steps[0], *turn.steps[1:]))).reason == "illegal deck"


def test_a_toss_rigged_by_the_host():
    pair = Pair(TWINKLE)
    with patch.object(Secret, "value", return_value=bytes(16)):
        pair.exchange(3)
    assert caught_at_the_reveal(pair, resignation(pair)).reason == "forged value"


def test_a_cheat_by_the_side_that_reveals_last():
    pair = Pair(ZENSHINKEN).exchange(6)
    pair.sender.resign()
    pair.deliver()
    turn = altered(pair.sender.latest, reveal=Secret(bytes(16), ()))
    assert caught_at_the_reveal(pair, turn).reason == "swapped secret"


def test_moves_against_what_is_public():
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(2)
    cards = pair.guest.match.view(0).cards
    wrong = next(card for card in cards.techniques if card.stance != 0)
    turn = pair.move()
    for steps, reason in {
        ("stance 00", f"play {wrong.id}", "keep"): "illegal move",
        ("stance 00", "end", "keep", "end"): "illegal move",
        ("stance 00", "end"): "unfinished turn",
        (): "unfinished turn",
    }.items():
        assert caught_at_once(pair, altered(turn, steps=said(pair, *steps))).reason == reason
    assert caught_at_once(pair, altered(turn, steps=(5000,))).reason == "illegal move"
    assert caught_at_once(pair, altered(turn, reveal=pair.guest._secret)).reason == "bad reveal"


def test_a_win_counts_only_with_the_reveal():
    pair = Pair(ZENSHINKEN)
    while pair.move().reveal is None:
        pair.deliver()
    assert caught_at_once(pair, altered(pair.sender.latest, reveal=None)).reason == "bad reveal"


def test_a_technique_played_twice_is_caught_at_once():
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(2)
    view = pair.guest.match.view(0)
    card = view.cards[view.hand[0]]
    for move in (f"stance {card.stance:02b}", f"play {card.id}", "keep"):
        pair.guest.play(move)
    pair.deliver()
    turn = altered(pair.exchange().move(), steps=said(pair, f"play {card.id}", "keep"))
    assert f"“play {card.id}”" in str(caught_at_once(pair, turn))
