import json

import pytest

from fudaba.cli import main
from fudaba.journey.simulation import Played, Simulation
from fudaba.journey.summary import Summary
from tests.engine.journey.walking import cleared, fought

COMMAND = ["journey", "zenshinken", "--player", "casual", "--runs", "2", "--seed", "1"]


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def test_the_figures_are_the_same_on_any_number_of_cores(capsys):
    reports = []
    for jobs in "12":
        assert main([*COMMAND, "--json", "--jobs", jobs]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    report = reports[0]
    assert report == reports[1]
    assert (report["runs"], report["rank"], report["picks"]) == (2, 1, "best")
    assert report["cleared"] == report["stages"][-1]["wins"] / 2
    assert sum(each["wins"] for each in report["rivals"].values()) == sum(each["wins"] for each in report["stages"])


def test_the_tables_are_in_the_users_language(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja")
    assert main([*COMMAND, "--runs", "1", "--picks", "random", "--jobs", "1"]) == 0
    printed = capsys.readouterr().out
    assert all(word in printed for word in ("黒帯への道", "踏破率", "師範", "報酬"))


@pytest.mark.parametrize(
    ("words", "message"),
    [(["--rank", "9"], "from 1 to 5"), (["--player", "nobody"], "“nobody”"), (["--seconds", "0"], "above 0")],
)
def test_a_bad_argument_is_named_before_any_run(words, message, capsys):
    assert main([*COMMAND, *words]) == 1
    assert message in capsys.readouterr().err


def test_a_summary_counts_what_happened():
    winner = cleared("zenshinken")
    loser = fought(winner.begin("zenshinken", 1), "drew", "lost", "lost", "lost")
    gains = tuple({offer.id: -place for place, offer in enumerate(pick.offers)} for pick in winner.picks)
    played = [Played(1, winner.steps, gains, 100), Played(1, loser.steps, (), 50)]
    summary = Summary.of(Simulation(game="zenshinken", player="strong"), played)
    assert (summary.cleared, summary.first_rival, summary.matches_per_run) == (0.5, 0.5, 5.5)
    first = summary.rivals[winner.beaten[0].id]
    assert (first.wins, first.draws, first.losses, first.score.mean) == (1, 1, 3, 0.3)
    worths = [summary.offers[offer.id] for offer in winner.picks[0].offers]
    assert [(each.offered, each.best, each.worth) for each in worths] == [(1, 1, 0), (1, 0, -1), (1, 0, -2)]
