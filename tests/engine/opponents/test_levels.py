import os
import pickle
import subprocess
import sys
from itertools import count
from random import Random

import pytest

import fudaba
from fudaba.core.record import Record
from fudaba.opponents import LEVELS, budget, tactics_for
from fudaba.opponents.tactics import after
from fudaba.twinkle.cards import DAMAGE, HEAL, KINDS
from fudaba.twinkle.events import Stepped, UsedEffect, UsedSkill
from tests.engine.opponents.positions import battle, bout
from tools.setups import played, random_setup


def line_of(level, state, seed=0, playouts=200):
    """What a new opponent does at each move of a line."""
    state, seat, line = state.copy(), state.to_move, []
    while not line or tactics_for(state.view(0).game).line_goes_on(state, seat, line[-1]):
        line.append(fudaba.opponent(level, seed, playouts=playouts).choose(state.view(seat)))
        state.apply(line[-1])
    return line


@pytest.fixture
def clock(monkeypatch):
    """Five milliseconds pass whenever it is read."""
    ticks = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) / 200)
    return budget.monotonic


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf"), "1", True])
def test_bad_seconds_are_refused(seconds):
    with pytest.raises(fudaba.BadSetup, match="must be a number of seconds above 0"):
        fudaba.opponent("expert", seconds=seconds)


@pytest.mark.parametrize("playouts", [0, -1, 2.5, "9", True])
def test_bad_playouts_are_refused(playouts):
    with pytest.raises(fudaba.BadSetup, match="playouts must be a whole number above 0"):
        fudaba.opponent("expert", playouts=playouts)


def test_unknown_opponents_are_refused_with_the_choices():
    with pytest.raises(fudaba.BadSetup, match=r"“boss”.*beginner, casual, strong, expert"):
        fudaba.opponent("boss")
    match = fudaba.new_match("twinkle-master", 0)
    with pytest.raises(fudaba.BadSetup, match=r"“rollout-400”.*greedy"):
        fudaba.opponent("rollout-400").choose(match.view(match.to_move))


def test_a_seat_with_no_move_is_refused(game):
    match = game.start(0)
    with pytest.raises(fudaba.IllegalMove, match="no move"):
        fudaba.opponent().choose(match.view(1 - match.to_move))


@pytest.mark.parametrize("level", [*LEVELS, "random", "greedy"])
@pytest.mark.parametrize("limit", [{"playouts": 4}, {"seconds": 1e-9}], ids=str)
def test_every_opponent_finishes_a_match_on_made_up_cards(game, level, limit):
    seed = len(level)
    match, rival = (
        fudaba.new_match(game.game, seed, **random_setup(game.game, "made-up", Random(seed))),
        fudaba.opponent(level, 1, **limit),
    )
    for _decision in range(game.longest):
        if match.result is None:
            match.play(rival.choose(match.view(match.to_move)))
    assert match.result is not None


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_on_the_view_alone(game, level):
    veteran = fudaba.opponent(level, 5, playouts=12)
    for seed in range(6):
        match = game.midway(seed)
        seat = match.to_move
        other = fudaba.load_match(Record(game.game, *game.with_other_secrets(match, 1 - seat, Random(seed))).text())
        view = pickle.loads(pickle.dumps(other.view(seat)))
        assert fudaba.opponent(level, 5, playouts=12).choose(view) == veteran.choose(match.view(seat))


def test_a_budget_in_playouts_gives_the_same_match_on_any_hash_seed(game):
    script = f"""
import fudaba
match, rivals = fudaba.new_match({game.game!r}, 3), [fudaba.opponent(n, 4, playouts=6) for n in ("expert", "casual")]
while match.result is None:
    match.play(rivals[match.to_move].choose(match.view(match.to_move)))
print(match.record())"""
    runs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"
    ]
    assert runs[0] == runs[1]


def test_expert_keeps_to_one_second_a_decision_and_three_a_turn(game, clock):
    for seed in range(2):
        match, rival, turn_began = game.start(seed), fudaba.opponent("expert", seed), clock()
        for _decision in range(14):
            seat, asked = match.to_move, clock()
            match.play(rival.choose(pickle.loads(pickle.dumps(match.view(seat)))))
            assert clock() - asked <= 1
            assert clock() - turn_began <= 3
            if match.to_move != seat:
                turn_began = clock()


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(level):
    finish = bout(hands=("jab thrust", "knee"), stances=("00", "00"), table=("", "sidekick"))
    last_blow = battle({"f1": (50, 1, True)}, {"f1": (50, 1, True), "f2": (20, 1, False)}, fallen=(0, 6))
    for seed in range(5):
        assert line_of(level, finish, seed) == ["play jab", "play thrust"]
        assert after(last_blow, line_of(level, last_blow, seed)).result == 0


@pytest.mark.parametrize("level", LEVELS[:2])
def test_weak_levels_do_nothing_absurd(level):
    stranded = bout(hands=("thrust", "knee palm"), stances=("00", "00"), phase="flip")
    skirmish = battle({"f1": (50, 2, True)}, {"f1": (50, 1, True), "f2": (50, 1, True)})
    for seed in range(20):
        assert line_of(level, stranded, seed) == ["flip lower"]
        assert line_of(level, skirmish, seed)[:2] == ["pick f1", "skill 1"]


def test_weak_levels_vary_with_their_seed(game):
    views = [(match := game.midway(seed)).view(match.to_move) for seed in range(12)]
    assert len({tuple(map(fudaba.opponent("beginner", seed).choose, views)) for seed in range(4)}) > 1


def test_expert_waits_when_waiting_wins():
    # Playing Stomp loses by force; staying behind Rising Blow wins by force.
    state = bout(hands=("lowkick stomp axe", "knee palm backfist"), stances=("11", "11"), table=("rising", "axe"))
    assert line_of("greedy", state)[0] == "play stomp"
    assert line_of("expert", state)[0] == "end"


@pytest.mark.parametrize("passes", [4, 5])
def test_expert_does_not_shuffle_into_a_draw_from_ahead(passes):
    state = bout(
        hands=("jab knee thrust rising", "jab sweep lowkick stomp"),
        decks=("axe", "knee palm thrust whirl elbow backfist rising spear"),
        stances=("00", "00"),
        table=("palm", "sidekick"),
        passes=passes,
    )
    assert all(line_of("expert", state, seed)[0].startswith("play") for seed in range(3))


def test_expert_takes_the_draw_from_far_behind():
    state = bout(
        hands=("jab sweep lowkick stomp", "jab knee thrust"),
        decks=("knee palm thrust whirl elbow backfist rising spear", ""),
        stances=("00", "00"),
        table=("sidekick", "palm"),
        passes=5,
    )
    assert line_of("expert", state) == ["end"]


def test_expert_removes_the_enemy_that_is_about_to_win():
    state = battle(
        {"f1": (20, 1, True), "b1": (50, 0, False)},
        {"f1": (20, 1, False), "f2": (20, 1, True), "b1": (50, 0, False)},
        fallen=(6, 3),
    )
    assert line_of("expert", state) == ["pick f1", "skill 1", "target f2"]


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_twinkle_opponents_use_every_kind_of_skill(level):
    used = set()
    for seed in range(12):
        match = played("twinkle-master", level, Random(seed))
        cards = match.view(0).cards
        for event in match.events(0):
            if isinstance(event, UsedSkill):
                skill = cards[event.card].uses[event.move]
                used |= {skill.kind, skill.behaviour.verb, skill.with_ability and "ability"}
            used.add(type(event))
    assert used >= {*KINDS, DAMAGE, HEAL, "ability", UsedEffect, Stepped}
