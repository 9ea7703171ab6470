import json
from random import Random

import pytest

from fudaba.arena.contest import Contest, Outcome
from fudaba.arena.scores import Score, Tally
from fudaba.cli import main
from fudaba.games import GAMES


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def printed(capsys, *words):
    assert main(["arena", *words]) == 0
    return capsys.readouterr().out


def test_each_deal_is_played_from_both_seats():
    outcomes = map(Contest(game="zenshinken", players=("casual", "casual")).play, range(4))
    assert [(outcome.deal, outcome.seat) for outcome in outcomes] == [(0, 0), (0, 1), (1, 0), (1, 1)]


def test_a_tally_follows_the_player_from_seat_to_seat_and_a_draw_is_a_half():
    tally = Tally.of([Outcome(0, 0, 0, "a"), Outcome(0, 1, 1, "a"), Outcome(1, 0, 1, "a"), Outcome(1, 1, "draw", "b")])
    assert (tally.wins, tally.draws, tally.losses, tally.endings) == (2, 1, 1, {"a": 3, "b": 1})
    assert (tally.score.mean, tally.first_seat.mean) == (2.5 / 4, 1.5 / 4)


def test_a_clean_sweep_still_leaves_doubt():
    score = Score.of((deal, 1.0) for deal in range(10))
    assert (round(score.low, 3), score.high) == (0.722, pytest.approx(1))


@pytest.mark.parametrize("shared_luck", [0, 1])
def test_the_interval_holds_the_truth_about_95_times_in_100(shared_luck):
    rng = Random(1)

    def sample():
        for deal in range(60):
            first = rng.random() < 0.7
            yield from [(deal, first), (deal, first if shared_luck else rng.random() < 0.7)]

    scores = [Score.of(sample()) for _ in range(500)]
    assert 460 <= sum(score.low <= 0.7 <= score.high for score in scores) <= 490


@pytest.mark.parametrize("game", GAMES)
def test_results_depend_on_the_seed_and_not_on_the_jobs(game, capsys):
    one, two = (printed(capsys, game, "casual", "casual", "--matches", "5", "--json", "--jobs", n) for n in "12")
    assert one == two
    assert json.loads(one)["score"]["matches"] == 6


def test_the_table_names_the_players(capsys):
    assert "Zenshinken: casual against casual" in printed(
        capsys, "zenshinken", "casual", "casual", "--matches", "2", "--jobs", "1"
    )


def test_an_unknown_opponent_is_named_before_any_match(capsys):
    assert main(["arena", "zenshinken", "casual", "nobody"]) == 1
    assert "“nobody”" in capsys.readouterr().err
