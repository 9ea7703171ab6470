"""Strange cards must not turn a better level into a worse one."""

import pytest

from fudaba import new_match
from fudaba.arena.contest import Contest
from fudaba.games import game_named
from fudaba.opponents import tactics_for
from fudaba.opponents.budget import Budget, Meter
from fudaba.opponents.network import BIAS, SCALE, Network
from tests.engine.opponents.positions import battle
from tools.odd_sets import odd_setups

BOUTS, BATTLES = odd_setups("zenshinken"), odd_setups("twinkle-master")
LOVES_PASSING = {BIAS: (0, 0), **{f"passes {count}": (SCALE, 0) for count in range(1, 6)}}


def score(game, players, setup, matches):
    setup = game_named(game).balance_facts().with_every_card(setup)
    contest = Contest(game=game, players=players, setup=setup, seconds=60, playouts=6)
    return sum(each.points(each.seat) for each in contest.play_all(range(matches))) / matches


@pytest.mark.parametrize("name", BOUTS)
def test_strong_holds_its_own_against_casual_in_every_odd_bout(name):
    assert score("zenshinken", ("strong", "casual"), BOUTS[name], 10) >= 0.4


@pytest.mark.parametrize("name", ["all blocking", "endless chains", "no links", "four cards"])
def test_so_does_expert_where_passing_once_tempted_it(name):
    assert score("zenshinken", ("expert", "casual"), BOUTS[name], 10) >= 0.4


def test_strong_beats_casual_over_the_odd_battles():
    scores = [score("twinkle-master", ("strong", "casual"), setup, 1) for setup in BATTLES.values()]
    assert sum(scores) > len(scores) / 2


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize("name", ["all blocking", "no links", "five lanes"])
def test_even_an_evaluation_that_loves_passing_cannot_stop_a_player_from_playing(monkeypatch, level, name):
    monkeypatch.setattr(tactics_for("zenshinken"), "network", Network(LOVES_PASSING))
    assert score("zenshinken", (level, "beginner"), BOUTS[name], 10) >= 0.3


def is_proven(setup, seconds=None):
    view = new_match("zenshinken", seed=0, **setup).view(0)
    return tactics_for("zenshinken").is_proven(view, Meter(Budget(seconds)))


def test_search_waits_unchecked_only_where_the_evaluation_clearly_beats_greedy(monkeypatch):
    assert not is_proven(BOUTS["all blocking"])
    assert not is_proven({}, seconds=1e-9)
    assert is_proven({})
    monkeypatch.setattr(tactics_for("zenshinken"), "network", Network(LOVES_PASSING))
    assert not is_proven({})


def test_with_no_weights_at_all_the_rules_still_show_who_is_ahead(monkeypatch):
    tactics = tactics_for("twinkle-master")
    monkeypatch.setattr(tactics, "network", Network({BIAS: (0, 0)}))
    odds = [
        tactics.log_odds(battle({"f1": (50, 1, True)}, {"f1": (hp, 1, True)}, fallen=(0, felled)), 0)
        for hp, felled in ((50, 0), (40, 0), (40, 1))
    ]
    assert odds[0] == 0 < odds[1] < odds[2]
