"""Trading places and making room, and the battles that were made before either."""

import json
from pathlib import Path
from random import Random

import pytest

import fudaba
from fudaba.friend import Side, read
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import book
from fudaba.twinkle import events
from fudaba.twinkle.options import BEFORE_MOVING
from tests.engine.twinkle.positions import Table, card, crowd, having

GAME = "twinkle-master"
RELEASED = Path(__file__).parents[2] / "playthroughs" / f"{GAME}.json"


def summoning(own, **options):
    """Seat 0 has drawn Vega, and must place it."""
    table = Table(own, crowd("f1"), decks=(["vega"], []), **options)
    table.battle.phase, table.battle.drawing = "summon", True
    return table.play("draw vega")


def test_th22_a_step_onto_an_ally_trades_places_and_only_the_actor_pays():
    ally = card(stars=3, damage=10, status="sick", acted=True)
    table = Table({"b1": card(stars=2), "f1": ally}, crowd("f1")).act("b1", "step f1")
    assert (table.own("f1").card, table.own("f1").stars, table.own("f1").acted) == ("own-b1", 1, False)
    assert table.own("b1")[:6] == ("own-f1", "b1", 40, 3, "sick", True)
    assert table.events(events.CardEvent) == [
        events.MadeWay(0, "own-f1", "f1", "b1"),
        events.Stepped(0, "own-b1", "b1", "f1", 1),
    ]
    assert table.play("skill 1").enemy("f1").hp == 40


def test_th22_a_ready_ally_stays_ready():
    table = Table(crowd("f1 f2"), crowd("f1", acted=True)).act("f1", "step f2", "wait")
    assert table.moves == ["pick f1"]


def test_th22_a_trade_is_a_step_in_reach_and_price():
    table = Table(crowd("f1 f2 f3"), crowd("f1"), step_cost=2).act("f1")
    assert table.refusal("step f2") == "Moving costs 2 stars, but Own-f1 has 1."
    assert table.refusal("step f3") == "A card moves one square at a time: forward, back or sideways."


def test_th22_a_locked_or_rooted_ally_cannot_be_traded_with():
    table = Table({"f2": card(), "f1": card(status="locked"), "f3": having("rooted")}, crowd("f1")).act("f2")
    assert table.refusal("step f1") == "Own-f1 is Locked and cannot be moved aside."
    assert table.refusal("step f3") == "An ability or round skill keeps Own-f3 from moving."


def test_th22_can_be_switched_off():
    table = Table(crowd("f1 f2"), crowd("f1"), trade_places=False).act("f1")
    assert table.refusal("step f2") == "That square is taken. Choose an empty one."


@pytest.mark.parametrize(("full", "open_row"), ["fb", "bf"])
def test_th23_an_ally_slides_into_the_empty_square_of_its_column_for_free(full, open_row):
    table = summoning(crowd(f"{full}1 {full}2 {full}3 {open_row}1", stars=2, acted=True))
    assert set(table.moves) == {f"place {row}{column}" for row in "fb" for column in "23"}
    table.play(f"place {full}2")
    slid = table.own(f"{open_row}2")
    assert (table.own(f"{full}2").card, slid.card, slid.stars, slid.acted) == ("vega", f"own-{full}2", 2, True)
    assert table.moves == [f"pick {full}2"]
    assert table.events(events.MadeWay) == [events.MadeWay(0, f"own-{full}2", f"{full}2", f"{open_row}2")]


def test_th23_nobody_makes_room_while_both_rows_have_some():
    assert summoning(crowd("f1 f2 b2 b3")).moves == ["place f3", "place b1"]


def test_th23_a_locked_or_rooted_ally_does_not_slide():
    table = summoning({"f1": card(status="locked"), "f2": having("rooted"), "f3": card()})
    assert table.moves == ["place f3", "place b1", "place b2", "place b3"]
    assert table.refusal("place f1") == "Own-f1 is Locked and cannot be moved aside."
    assert table.refusal("place f2") == "An ability or round skill keeps Own-f2 from moving."


@pytest.mark.parametrize("setting", [{"round": 0}, {"make_room": False}])
def test_th23_does_not_apply_in_the_opening_and_can_be_switched_off(setting):
    assert summoning(crowd("f1 f2 f3"), **setting).moves == ["place b1", "place b2", "place b3"]


@pytest.mark.parametrize("seed", range(10))
def test_making_way_changes_nothing_about_a_card_but_its_square(seed):
    match, rng, ways_made = fudaba.new_match(GAME, seed), Random(seed), 0
    while match.result is None:
        before, move = match.view(match.to_move), rng.choice(match.legal_moves())
        if move.startswith(("step", "place")) and (ally := before.piece(before.seat, move.split()[1])):
            preview = match.preview([move])
            moved = preview.view.piece(before.seat, preview.events[0].to)
            assert moved._replace(square=ally.square, fading=ally.fading) == ally
            ways_made += 1
        match.play(move)
    assert ways_made


def test_a_released_record_plays_by_the_old_rulings_and_keeps_its_text():
    match = fudaba.load_match(RELEASED.read_text())
    assert match.setup.items() >= BEFORE_MOVING.items()
    assert match.record() == RELEASED.read_text().strip()


def test_the_released_puzzles_play_by_the_old_rulings():
    assert all(Attempt(puzzle).setup.items() >= BEFORE_MOVING.items() for puzzle in book(GAME)[:36])


@pytest.mark.parametrize(
    ("trade", "room", "sent"), [(False, False, 7), (True, False, 8), (False, True, 9), (True, True, 9)]
)
def test_records_and_invitations_carry_each_choice(trade, room, sent):
    options = {"trade_places": trade, "make_room": room}
    record = fudaba.new_match(GAME, 1, **options).record()
    assert fudaba.load_match(record).setup.items() >= options.items()
    assert {name: name in json.loads(record)["setup"] for name in options} == options
    host = Side.invite(GAME, **options)
    assert len(read(host.code).options) == sent
    for side in (Side.accept(read(host.code)), Side.restore(host.text())):
        assert side.terms.setup.items() >= options.items()
