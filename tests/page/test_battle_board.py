"""What Twinkle Master's board and its last-action line say."""

from datetime import date

import pytest

import fudaba
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import daily
from fudaba.twinkle.events import MadeWay, Placed, Stepped
from fudaba.twinkle.text import square_name
from page.play.scene import Scene
from page.twinkle import outcome
from page.twinkle.forecast import forecast
from page.twinkle.invitations import invitation
from page.twinkle.legend import legend
from page.twinkle.obvious import has_skills_to_choose
from page.twinkle.prompts import prompt
from page.twinkle.tiles import tile_at
from tests.browser.battles import turn_that
from tests.engine.twinkle.positions import POKE, Table, built_in, card, crowd, having
from tests.page.tapping import Fingers


def headline(table):
    game = fudaba.new_match("twinkle-master", 1).game
    return outcome.headline(Scene(game=game, view=table.view, events=tuple(table.log.seen[0]), names=("A", "B")))


def test_the_line_keeps_the_damage_beside_a_status():
    table = Table({"f1": card(f"{POKE}, blue sick")}, crowd("f1")).act("f1", "skill 1", "effect")
    assert headline(table).endswith("▸ Enemy-f1 −10, Sick")


def test_a_skill_is_not_blamed_for_the_next_round():
    enemy = {"f1": card(acted=True), "b1": having("regenerate 10", damage=20, acted=True)}
    own = {"f1": card(), "b1": card(stars=4, acted=True), "b2": card(status="sick", acted=True)}
    table = Table(own, enemy, status_lasts="round").act("f1", "skill 1")
    assert headline(table).endswith("▸ Enemy-f1 −10 | Round 2 ▸ Own-b1 vanished")
    spoken = {name: [mark.spoken for mark in marks] for (_, name), marks in outcome.labels(table.log.seen[0]).items()}
    assert spoken == {
        "enemy-f1": ["−10"],
        "enemy-b1": ["+10 (new round)"],
        "own-b1": ["Vanished (new round)"],
        "own-b2": ["Cured (new round)"],
    }


def test_the_line_tells_what_waiting_cost_a_sick_card():
    table = Table({"f1": card(status="sick", hp=10), "f2": card()}, crowd("f1")).act("f1", "wait")
    assert headline(table) == "Own-f1 waited ▸ Own-f1 Sick −10, Defeated"


def test_the_line_tells_a_trade_in_its_own_turn_only():
    table = Table(crowd("f1 b1"), crowd("f1")).act("b1", "step f1", "skill 1")
    assert headline(table).endswith("▸ Enemy-f1 −10 | Own-b1 traded with Own-f1")
    assert headline(table.act("f1", "wait")) == "Enemy-f1 waited"


def test_the_line_tells_a_slide():
    table = Table(crowd("f1"), crowd("f1 f2 f3"), decks=((), ("regulus",))).act("f1", "wait")
    table.play("draw regulus", "place f2").act("f2", "wait")
    assert headline(table) == "Regulus waited | Enemy-f2 made room for Regulus"


@pytest.mark.parametrize(("verb", "offer"), [("place", "Make room"), ("step", "Trade −★1")])
def test_an_ally_that_would_make_way_says_so(verb, offer):
    def makes_way(match, moves, events):
        way = [type(event).__name__ for event in events if isinstance(event, MadeWay | Placed | Stepped)]
        return way == ["MadeWay", {"place": "Placed", "step": "Stepped"}[verb]]

    match, moves = turn_that(makes_way)
    ally = next(event for event in match.preview(moves).events if isinstance(event, MadeWay))
    place = moves.index(f"{verb} {ally.square}")
    fingers = Fingers.at(match, moves[:place])
    if verb == "step":
        fingers.on_moving()
    turn = fingers.turn()
    invited = invitation(turn.scene, turn.taps[0, ally.square], ("f1", "f2", "f3", "b1", "b2", "b3"))
    assert invited.badge.striptags() == offer
    assert ("arrow-down" if ally.to.startswith("b") else "arrow-up") in invited.badge
    assert invited.spoken.endswith(f"would go to {square_name(ally.to)}")


def test_the_forecast_says_why_damage_is_not_as_printed():
    own = {"f1": built_in("sirius"), "b1": built_in("alphard")}
    enemy = {"f1": built_in("capella", status="sick")}
    table = Table(own, enemy)
    before = table.view
    told = forecast(before, table.act("f1", "skill 1").log.seen[0]).striptags()
    assert "Sirius uses Blue Fang" in told
    assert "Capella takes 40 damage +20 from Sirius's Keen Nose" in told


def test_a_cards_sheet_explains_each_sign_on_its_tile():
    view = Table({"f1": card(hp=10, stars=4, status="sick")}, crowd("f1")).view
    told = legend(tile_at(view, 0, "f1"), view).striptags()
    for meaning in ("10 damage to one front enemy", "A Sick card takes", "Enemy-f1 could defeat it", "vanish"):
        assert meaning in told


def test_in_a_puzzle_the_player_chooses_between_skills():
    puzzle = daily("twinkle-master", date(2027, 1, 4).toordinal())
    attempt = Attempt(puzzle)
    picks = [pick for pick in attempt.legal_moves() if has_skills_to_choose(attempt.preview([pick]).view, False)]
    assert picks
    for pick in picks:
        fingers = Fingers.at(attempt, [pick])
        assert not any(fingers.touch((1 - attempt.to_move, name)) for name in ("f1", "f2", "f3", "b1", "b2", "b3"))
        assert fingers.turn().line == (pick,)
        assert prompt(fingers.turn()).endswith("Choose a skill.")


@pytest.mark.parametrize("advice", ["Tap another square, or a card to act.", "Undo that, or tap a card to act."])
def test_a_card_in_the_wrong_row_leaves_the_player_a_next_step(advice):
    def after_each_placing(match):
        places = [move for move in match.view(0).moves if move.startswith("place")]
        return [Fingers.at(match, [place]).turn() for place in places]

    def advised(match):
        said = f"has no skills for that row. {advice}"
        return [turn for turn in after_each_placing(match) if prompt(turn).endswith(said)]

    match, _moves = turn_that(lambda match, *_: advised(match))
    assert {turn.step for turn in advised(match)} == {"pick"}
