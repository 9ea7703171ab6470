"""What Twinkle Master's board and its last-action line say."""

import pytest

import fudaba
from fudaba.twinkle.events import MadeWay, Placed, Stepped
from fudaba.twinkle.text import square_name
from page.play.scene import Scene
from page.twinkle import outcome
from page.twinkle.invitations import invitation
from tests.browser.battles import turn_that
from tests.engine.twinkle.positions import POKE, Table, card, crowd, having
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


@pytest.mark.parametrize(
    ("verb", "offer", "done"), [("place", "Make room", "Made room"), ("step", "Trade −★1", "Traded")]
)
def test_an_ally_that_would_make_way_says_so_and_is_marked_once_it_has(verb, offer, done):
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
    assert outcome.made_way(match.preview(moves).events) == {(0, ally.card): [outcome.Label("way", done)]}
