from random import Random
from statistics import mean

import pytest

from fudaba.core.glicko import DRAW, LOSS, WIN, Rating
from fudaba.games import GAMES, game_named
from fudaba.opponents import LEVELS, rating
from fudaba.opponents.even import NEWCOMER, after_match, even_strength


@pytest.mark.parametrize("game", GAMES)
def test_a_settled_rating_meets_the_strength_that_has_it(game):
    scale = game_named(game).ratings
    for value in range(scale[0], scale[-1], 37):
        assert rating(game, even_strength(scale, Rating(value, 0))) == pytest.approx(value, abs=5)
    assert [even_strength(scale, Rating(value, 60)) for value in (-500, 5000)] == [0, 3]


def test_a_flat_stretch_of_the_scale_is_no_obstacle():
    assert [even_strength((800, 800, 1400, 1400), Rating(value, 0)) for value in (800, 1100, 1400)] == [0, 1.5, 3]


def test_hints_never_raise_a_rating_and_never_spare_it():
    player = Rating(1200, 80)
    for computer, score, counts in ((1200, WIN, False), (1400, DRAW, False), (1000, DRAW, True), (1900, LOSS, True)):
        unaided = after_match(player, computer, score)
        assert after_match(player, computer, score, hinted=True) == (unaided if counts else None)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_if_results_follow_the_scale_any_level_has_an_even_match_within_fifteen(game, level):
    rng, truth, last_scores = Random(level), Rating(rating(game, level), 0), []
    for _player in range(150):
        player = NEWCOMER
        for _match in range(15):
            computer = rating(game, even_strength(game_named(game).ratings, player))
            expected = truth.expected_score(Rating(computer, 0))
            player = after_match(player, computer, float(rng.random() < expected))
        last_scores.append(expected)
    assert 0.4 <= mean(last_scores) <= 0.6
