from math import isfinite
from random import Random

import pytest

from fudaba.core.glicko import DRAW, LOSS, WIN, Rating


def test_the_worked_example_of_glickmans_paper():
    results = [(Rating(1400, 30), WIN), (Rating(1550, 100), LOSS), (Rating(1700, 300), LOSS)]
    before = Rating(1500, 200, 0.06)
    assert [round(before.expected_score(opponent), 3) for opponent, _score in results] == [0.639, 0.432, 0.303]
    after = before.after_period(results)
    assert after.value == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_only_differences_matter():
    low, high = (Rating(base, 80).after(Rating(base + 500, 30), WIN) for base in (600, 2400))
    assert (low.value + 1800, low.deviation, low.volatility) == pytest.approx(high, rel=1e-9)


def test_a_win_gains_a_loss_costs_and_an_even_draw_does_neither():
    rng = Random(1)
    for _ in range(200):
        ours, theirs = (Rating(rng.uniform(400, 2400), rng.uniform(30, 350)) for _ in range(2))
        assert ours.after(theirs, LOSS).value < ours.value < ours.after(theirs, WIN).value
        assert ours.after(theirs._replace(value=ours.value), DRAW).value == ours.value


def test_no_results_change_nothing():
    assert Rating(1000, 80).after_period([]) == Rating(1000, 80)


def test_a_rating_settles_near_the_true_strength():
    rng, rating, truth = Random(2), Rating(1000), Rating(1400, 0)
    assert rating.provisional
    for _ in range(100):
        opponent = Rating(rating.value, 0)
        rating = rating.after(opponent, WIN if rng.random() < truth.expected_score(opponent) else LOSS)
    assert not rating.provisional
    assert abs(rating.value - truth.value) < 2 * rating.deviation


def test_absurd_upsets_leave_a_finite_rating():
    rating = Rating(1000)
    for turn in range(500):
        rating = rating.after(Rating(10**6 * (-1) ** turn, 0), WIN if turn % 2 == 0 else LOSS)
    assert all(map(isfinite, rating))
