from itertools import takewhile
from random import Random

import pytest

import fudaba
from fudaba.core.events import Log
from fudaba.twinkle import events
from fudaba.twinkle.options import BEFORE_MOVING
from fudaba.twinkle.outlook import BestSkill, best_skills, dangers
from fudaba.twinkle.squares import NAMES
from tests.engine.twinkle.positions import POKE, Table, built_in, card, crowd, having

BLOW = "normal front 1: damage 50, one front"


def in_danger(own, enemy, **options):
    return set(dangers(Table(own, enemy, **options).view, 0))


def best(spec, square="f1", allies=(), enemy="f1 b1"):
    return best_skills(Table({square: spec, **dict(allies)}, crowd(enemy)).view, 0).get(square)


def test_the_best_skill_is_the_hardest_that_the_row_and_stars_allow():
    skills = (POKE, "spend front 3: damage 40, any 1", "normal back 0: damage 60, back row")
    assert best(card(*skills, stars=2)) == BestSkill("skill 1", True, 10, reaches_back=False)
    assert best(card(*skills, stars=3)) == BestSkill("skill 2", True, 40, reaches_back=True)
    assert best(card(*skills), "b1") == BestSkill("skill 3", True, 60, reaches_back=True)


def test_the_best_skill_counts_bonuses_and_an_ability_that_can_be_paid_for():
    leader = {"b1": card(ability="automatic 0: boost 10, all allies")}
    assert best(card(), allies=leader).damage == 20
    assert best(built_in("aldebaran", stars=2)).damage == 40
    assert best(built_in("aldebaran", stars=2, damage=30)).damage == 20


def test_the_best_skill_may_be_out_of_reach_or_missing():
    assert best(card(BLOW, "spend front 3: damage 60, any 1", stars=0))[:3] == ("skill 1", False, 50)
    assert not best(card("normal front 0: damage 10, back row"), enemy="f1").usable
    assert best(card(), enemy="b1").reaches_back
    assert best(card(), "b1") is None
    assert best(card(status="locked")) is None


def test_danger_needs_a_ready_enemy_that_reaches_and_hits_hard_enough():
    own = {"f1": card(), "f2": card(hp=60), "f3": having("guard 10"), "b1": card()}
    assert dangers(Table(own, {"f2": card(BLOW)}).view, 0) == {"f1": ("enemy-f2",)}
    for unable in ({"acted": True}, {"status": "locked"}, {"stars": 0}):
        assert not in_danger(own, {"f2": card(BLOW, **unable)})
    assert not in_danger({"f1": having("hidden")}, {"f2": card(BLOW)})


def test_danger_allows_for_a_step_a_trade_or_a_way_round():
    own = crowd("f1")
    assert in_danger(own, {"b1": card(BLOW, stars=2)})
    assert not in_danger(own, {"b1": card(BLOW, stars=1)})
    assert in_danger(own, {"b1": card(BLOW, stars=2), "f1": card()})
    assert not in_danger(own, {"b1": card(BLOW, stars=2), "f1": card()}, **BEFORE_MOVING)
    assert in_danger(own, {"b1": card(BLOW, stars=3), "f1": having("rooted")})


def test_a_forced_fifth_star_is_a_danger_once_the_immunity_can_be_broken():
    giver = {"f1": card("normal front 0: damage 10, any 2, blue gain star")}
    assert in_danger({"f1": card(stars=4), "f2": card(stars=3)}, giver) == {"f1"}
    assert not in_danger({"f1": card(stars=4)}, giver, fifth_star="cap")
    for hp, fallen in ((20, set()), (10, {"f1", "b1"})):
        warden = card(ability="automatic 0: immune gain star, all allies", hp=hp)
        assert in_danger({"f1": card(stars=4), "f2": card(), "b1": warden}, giver) == fallen


def felled_by_any_line(battle, seat):
    """Play every way to finish the turn, and see which of the seat's cards fall before it ends."""
    fallen = set()
    for move in battle.legal_moves():
        after, log = battle.copy(), Log()
        after.apply(move, log)
        during = list(takewhile(lambda event: not isinstance(event, events.ActionEnded), log.seen[0]))
        falls = (event for event in during if isinstance(event, events.Defeated | events.Vanished))
        fallen |= {event.card for event in falls if event.seat == seat}
        if len(during) == len(log.seen[0]):
            fallen |= felled_by_any_line(after, seat)
    return fallen


@pytest.mark.parametrize("rulings", [{}, BEFORE_MOVING, {"step_cost": 2, "summon_stars": 3}])
def test_danger_is_exactly_what_playing_every_line_finds(rulings):
    rng, warnings = Random(1), 0
    for seed, decks in enumerate((["overflow", "charge"], ["meteors", "venom"])):
        match = fudaba.new_match("twinkle-master", seed, decks=decks, **rulings)
        while match.result is None:
            view, other = match.view(match.to_move), 1 - match.to_move
            if view.phase == "pick":
                warned = {view.fields[other][NAMES.index(square)].card for square in dangers(view, other)}
                assert warned == felled_by_any_line(view.deal(rng), other)
                warnings += len(warned)
            match.play(rng.choice([move for move in view.moves if move.startswith("skill")] or view.moves))
    assert warnings


@pytest.mark.parametrize(("lasts", "vanishes"), [("round", True), ("cured", False)])
@pytest.mark.parametrize("giver", ["itself", "an ally"])
def test_a_card_is_fading_if_the_cure_at_the_rounds_end_brings_it_a_fifth_star(lasts, vanishes, giver):
    own = {"f1": having("extra star", stars=3, status="locked"), "f2": card()}
    if giver == "an ally":
        own = {"f1": card(stars=3), "f2": card(ability="automatic 0: extra star, all allies", status="locked")}
    table = Table(own, crowd("f1"), status_lasts=lasts)
    assert table.own("f1").fading == vanishes
    assert (table.wait_out_round().own("f1") is None) == vanishes
