"""Taps and drags on Twinkle Master's table, without a browser."""

import itertools
from random import Random

import pytest

import fudaba
from fudaba.twinkle import events
from fudaba.twinkle.options import BEFORE_MOVING
from fudaba.twinkle.squares import NAMES
from page.twinkle.drafting import control_for
from page.twinkle.prompts import prompt
from tests.browser.battles import turn_that
from tests.page.tapping import Fingers, whole_turn

SQUARES = [(seat, name) for seat in (0, 1) for name in NAMES[:6]]
RULINGS = pytest.mark.parametrize("rulings", [{}, BEFORE_MOVING, {"opening_cards": 6}], ids=["new", "old", "full"])


class AtRandom(Random):
    def choose(self, view):
        return self.choice(view.moves)


def turns(rulings, battles):
    """Each turn of some random battles: the match before it, and its moves."""
    for seed in range(battles):
        decks = [("charge", "venom", "overflow", "meteors")[(seed + seat) % 4] for seat in (0, 1)]
        match, player = fudaba.new_match("twinkle-master", seed, decks=decks, **rulings), AtRandom(seed)
        while match.result is None:
            moves = whole_turn(match, player)
            yield match, moves
            for move in moves:
                match.play(move)


@RULINGS
def test_following_the_outline_makes_any_turn_and_undo_takes_it_all_back(rulings):
    for match, moves in turns(rulings, 8):
        fingers, taps = Fingers.at(match), 0
        while (control := control_for(fingers.turn(), moves)) != "#main":
            fingers.do(control)
            assert prompt(fingers.turn())
            assert (taps := taps + 1) < 20
        assert list(fingers.turn().line) == moves
        for _move in moves:
            fingers.on_undo()
        assert fingers.session.draft == []


@RULINGS
def test_one_tap_on_the_board_never_trades_or_confirms_and_the_prompt_promises_only_what_works(rulings):
    for match, moves in turns(rulings, 2):
        fingers, steps = Fingers.at(match), len(match.steps)
        for drafted in range(len(moves) + 1):
            fingers.redraft(moves[:drafted])
            before, placings = fingers.turn(), set()
            for square in SQUARES:
                fingers.redraft(moves[:drafted])
                try:
                    fingers.touch(square)
                except fudaba.IllegalMove:
                    assert square not in before.taps
                after = fingers.turn()
                assert len(match.steps) == steps
                assert trades(after) <= trades(before)
                placings.add(after.line[:1])
            assert "another square" not in prompt(before) or len(placings) > 1


def trades(turn):
    happened = turn.scene.drafted_events
    return sum(
        isinstance(first, events.MadeWay) and isinstance(second, events.Stepped)
        for first, second in itertools.pairwise(happened)
    )


def a_trade():
    def may_trade(match, moves, _events):
        view = match.preview(moves[:1]).view
        return any(move.startswith("step") and view.piece(0, move[-2:]) for move in view.moves)

    match, moves = turn_that(may_trade)
    view = match.preview(moves[:1]).view
    ally = next(move[-2:] for move in view.moves if move.startswith("step") and view.piece(0, move[-2:]))
    return match, f"#square-0-{view.pending.actor}", f"#square-0-{ally}"


@pytest.mark.parametrize("dragged", [False, True])
def test_a_trade_takes_move_or_a_drag_and_says_so(dragged):
    match, card, ally = a_trade()
    fingers = Fingers.at(match)
    for gesture in [(card, ally)] if dragged else [(card,), ("#moving",), (ally,)]:
        fingers.do(*gesture)
    assert trades(fingers.turn()) == 1
    assert "Traded places with" in prompt(fingers.turn())
    fingers.on_undo()
    assert trades(fingers.turn()) == 0


def test_a_second_tap_on_the_target_confirms():
    match, moves = turn_that(lambda match, moves, _: [move[:4] for move in moves] == ["pick", "skil", "targ"])
    fingers, steps = Fingers.at(match, moves[:2]), len(match.steps)
    target = (fingers.turn().board.pending.target_seat, moves[2][-2:])
    fingers.touch(target)
    assert len(match.steps) == steps
    fingers.touch(target)
    assert match.steps[steps:][:3] == moves


def test_a_declared_ability_is_still_shown_after_a_reload():
    match, moves = turn_that(lambda match, moves, _: any(move.endswith("ability") for move in moves))
    assert Fingers.at(match, moves).turn().intent.with_ability


def test_only_a_turn_with_no_choice_passes_by_itself():
    passed = 0
    for match, moves in turns(BEFORE_MOVING, 4):
        turn = Fingers.at(match).turn()
        no_choice = all(len(match.preview(moves[:made]).view.moves) == 1 for made in range(len(moves)))
        assert turn.forced == (no_choice and moves[1:] == ["wait"])
        if turn.forced:
            passed += 1
            assert len(prompt(turn)) > len("Moon: The turn passes.")
    assert passed
