"""What Twinkle Master's board and its last-action line say."""

import fudaba
from page.play.scene import Scene
from page.twinkle import outcome
from tests.engine.twinkle.positions import POKE, Table, card, crowd, having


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
        "own-b1": ["Vanishes (new round)"],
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
    assert headline(table) == "Regulus waited | Enemy-f2 slid for Regulus"
