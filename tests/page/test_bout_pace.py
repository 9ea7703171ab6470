"""How few taps a bout takes, and that the steps which come unasked tell nothing and take nothing back."""

import time
from random import Random

import pytest

import fudaba
from tests.page.bout_tapping import Fingers, next_line


def positions(seeds=4):
    for seed in range(seeds):
        match, player = fudaba.new_match("zenshinken", seed), fudaba.opponent("greedy", seed)
        while match.result is None:
            line = next_line(match, player)
            yield match, line
            for move in line:
                match.play(move)


def twin(match):
    return fudaba.load_match(match.record())


def first(wanted):
    return next(twin(match) for match, line in positions() if wanted(match, line))


@pytest.mark.parametrize("unasked", [True, False])
def test_the_controls_that_are_pointed_out_make_any_line(unasked):
    for match, line in positions(2):
        assert len(Fingers(twin(match), unasked=unasked).make(line)) <= len(line) + 2


def test_each_move_is_one_tap_whatever_the_hand():
    for match, line in positions():
        if not line[0].startswith("stance") and match.preview(line).view.result != "draw":
            assert len(Fingers(twin(match)).make(line)) == len(line)


def test_whether_a_draft_is_finished_does_not_depend_on_the_rest_of_the_hand():
    rng, open_links = Random(1), set()
    for match, line in positions():
        if not line[0].startswith("play"):
            continue
        seat, card, finished = match.to_move, line[0].split()[1], set()
        for _hand in range(4):
            other = twin(match)
            view, state = other.view(seat), other._state
            rest = [each for each in (*view.hand, *view.deck) if each != card]
            held = [card, *rng.sample(rest, len(view.hand) - 1)]
            state.hands[seat] = view.cards.pile(held)
            state.decks[seat] = view.cards.pile(set(rest) - set(held))
            fingers = Fingers(other)
            fingers.session.add(line[0])
            finished.add(fingers.table.is_finished(fingers.scene()))
            if fingers.scene().view.phase == "link" and fingers.scene().view.result is None:
                open_links.add(len(fingers.scene().view.moves) > 1)
        assert len(finished) == 1
    assert open_links == {True, False}


def test_a_tap_on_the_next_card_takes_its_stance_and_a_second_flip_calls_it_off():
    fingers = Fingers(first(lambda match, line: line == ["flip upper"]))
    view = fingers.scene().view
    card = next(card for card in view.hand if view.cards[card].stance == view.stances[view.seat] ^ 2)
    fingers.tap(f"[id='hand-{card}']")
    assert (fingers.session.draft, fingers.table.is_finished(fingers.scene())) == (["flip upper"], True)
    fingers.tap("#upper")
    assert (fingers.session.draft, fingers.table.is_finished(fingers.scene())) == ([], False)


def test_a_tap_that_just_misses_the_draw_does_not_end_the_turn():
    match = first(lambda match, line: "keep" in match.legal_moves())
    fingers, steps = Fingers(match), list(match.steps)
    fingers.table.went_on_at = time.monotonic() + 60
    fingers.tap("#main")
    assert match.steps == steps
