from random import Random

from fudaba.arena.contest import Contest
from fudaba.twinkle.opponent.greedy import greedy
from tests.engine.twinkle.positions import POKE, Table, card, crowd


def turn(table):
    moves = []
    while not table.log.seen[0] or table.view.pending.actor:
        moves.append(greedy(table.view, Random(1)))
        table.play(moves[-1])
    return moves


def test_it_finds_a_win_that_needs_a_step_a_target_and_an_effect():
    own = {"f1": card(), "f3": card("normal back 0: damage 10, any 1, blue gain star")}
    table = Table(own, crowd("f1 b1") | {"b2": card(stars=4)}, fallen=(0, 6))
    assert turn(table) == ["pick f3", "step b3", "skill 1", "target b2", "effect"]


def test_it_sheds_a_star_rather_than_vanish():
    table = Table({"f1": card(stars=4)}, crowd("f1"))
    assert turn(table) == ["pick f1", "step f2", "skill 1"]


def test_it_declines_an_effect_that_would_help_the_enemy():
    table = Table({"f1": card(f"{POKE}, blue sick")}, {"f1": card(status="locked"), "b1": card()})
    assert turn(table)[-1] == "decline"


def test_it_places_a_card_in_the_row_of_its_skills():
    table = Table(crowd("f1"), crowd("f1"), decks=((), ["subaru"])).act("f1", "wait").play("draw subaru")
    assert greedy(table.battle.view(1), Random(1)).startswith("place b")


def test_it_beats_random_play():
    outcomes = map(Contest(game="twinkle-master", players=("greedy", "random")).play, range(6))
    assert all(outcome.result == outcome.seat for outcome in outcomes)


def test_it_makes_room_with_the_ally_that_gains_by_it():
    striker, archer = (card(f"normal {row} 0: damage 20, any 1") for row in ("front", "back"))
    table = Table({"f1": card()}, {"f1": striker, "f2": archer, "f3": striker}, decks=((), ["regulus"]))
    table.act("f1", "wait").play("draw regulus")
    assert {greedy(table.battle.view(1), Random(seed)) for seed in range(5)} == {"place f2"}
