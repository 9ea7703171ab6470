from dataclasses import astuple
from statistics import mean

import pytest

import fudaba
from fudaba.games import GAMES
from fudaba.opponents import LEVELS, rating, tactics_for
from fudaba.opponents.dial import Setting
from tools.habits import choices, indulged, losses


@pytest.mark.parametrize("name", [-0.1, 3.01, float("nan"), float("inf"), "1e0", "1,5", "", None, True, "greedy:hasty"])
def test_a_strength_off_the_dial_is_refused(name):
    with pytest.raises(fudaba.BadSetup, match="strength from 0 to 3"):
        fudaba.opponent(name)


def test_an_unknown_style_is_refused_with_the_game_s_own():
    match = fudaba.new_match("zenshinken", 0)
    with pytest.raises(fudaba.BadSetup, match=r"“statuses”.*patient"):
        fudaba.opponent(1.5, style="statuses").choose(match.view(match.to_move))


@pytest.mark.parametrize(("strength", "level"), list(enumerate(LEVELS)))
def test_the_levels_are_the_whole_numbers(game, strength, level):
    for seed in range(3):
        view = (match := game.midway(seed)).view(match.to_move)
        names = (level, strength, float(strength), f"{strength}.0")
        assert len({fudaba.opponent(name, seed, playouts=6).choose(view) for name in names}) == 1


@pytest.mark.parametrize("name", GAMES)
def test_the_dial_has_no_jump_and_its_ratings_rise(name):
    tactics = tactics_for(name)
    beginner, casual, strong = tactics.judgements
    for strength, judgement in ((0, beginner), (1 - 1e-9, casual), (1 + 1e-9, casual), (2 - 1e-9, strong), (2, strong)):
        assert astuple(Setting(strength).judgement(tactics, 0.5)) == pytest.approx(astuple(judgement))
    assert [Setting(1.25).judgement(tactics, n / 100) for n in range(100)].count(strong) == 25
    ratings = [rating(name, tenths / 10) for tenths in range(31)]
    assert ratings == sorted(ratings)
    assert ratings[0] < ratings[10] < ratings[20] < ratings[30]
    assert Setting(2.2).playouts < Setting(2.5).playouts < Setting(2.99).playouts


@pytest.mark.parametrize("name", GAMES)
def test_errors_shrink_as_the_dial_turns(name):
    lost = [mean(losses(choices(name, strength, range(2)))) for strength in ("random", "0", "2.15")]
    assert lost == sorted(lost, reverse=True)


@pytest.mark.parametrize("name", GAMES)
def test_every_style_shows_in_play(name):
    seeds = range(6 if name == "zenshinken" else 2)
    plain = list(choices(name, "1.5", seeds))
    for style in tactics_for(name).styles:
        without, within = (indulged(made, style) for made in (plain, choices(name, f"1.5:{style}", seeds)))
        assert mean(taken for _match, taken in within) > mean(taken for _match, taken in without), style


def test_a_style_shows_in_search_too():
    def steps(name):
        match, rival = fudaba.new_match("twinkle-master", 1), fudaba.opponent(name, 0, seconds=60, playouts=12)
        while match.result is None:
            match.play(rival.choose(match.view(match.to_move)))
        return sum(step.startswith("step") for step in match.steps)

    assert steps("2.5:restless") > steps("2.5:patient")
