import json

import pytest
from distributed import LocalCluster

from fudaba.arena import report
from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest
from fudaba.arena.scores import Rate
from fudaba.cli import arena, main
from fudaba.cli.spreading import Done
from fudaba.core.errors import BadInput
from fudaba.games import GAMES
from tests.card_sets import HERE
from tests.engine.test_arena import printed
from tests.engine.test_worth import played


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def test_the_lead_and_the_uses_come_from_bouts_with_nothing_exchanged():
    run = played("zenshinken", "dojo", 160, "greedy")
    outcomes, balance = run.contest.play_all(range(20)), Balance.of(run)
    assert (balance.matches, balance.lead.matches) == (160, 20)
    assert sum(card.fielded for card in balance.cards.values()) == 20 * 2 * 4
    assert all(0.5 < card.use.mean == card.uses["played"] / 40 <= 1 for card in balance.cards.values())
    assert balance.lead.mean == sum(outcome.points(0) for outcome in outcomes) / 20
    assert sum(balance.lengths.values()) == 20
    assert balance.mean_turns.mean == sum(turns * n for turns, n in balance.lengths.items()) / 20


def test_intervals_match_the_textbook():
    rate = Rate.of({0: 1, 1: 2, 2: 3, 3: 6}, dict.fromkeys(range(4), 1))
    assert (rate.mean, round(rate.high, 2)) == (3, 5.12)


@pytest.mark.parametrize("game", GAMES)
def test_the_command_writes_the_report_as_one_file(game, tmp_path, capsys):
    file, cards = tmp_path / "report.html", HERE / f"{game}-1.csv"
    printed(
        capsys, game, "casual", "casual", "--matches", "4", "--jobs", "1", "--cards", str(cards), "--html", str(file)
    )
    html = file.read_text(encoding="utf-8")
    assert html.count('<th scope="row">') == len(cards.read_bytes().splitlines()) - 1
    assert all(words in html for words in (f"“{game}-1”", "4 simulated matches", "First player’s score", ".report {"))


def test_a_report_that_cannot_be_written_says_so(tmp_path, capsys):
    assert main(["arena", "zenshinken", "casual", "casual", "--html", str(tmp_path / "none" / "report.html")]) == 1
    assert "Cannot write" in capsys.readouterr().err


def test_a_dask_cluster_gives_the_same_results(capsys):
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "scheduler_port": 0}
    with LocalCluster(**options, dashboard_address="127.0.0.1:0") as cluster:
        for game in GAMES:
            words = (game, "casual", "strong", "--matches", "10", "--seed", "7", "--balance", "--json")
            words += ("--cards", str(HERE / f"{game}-1.csv"))
            there = printed(capsys, *words, "--dask", cluster.scheduler_address)
            assert there == printed(capsys, *words, "--jobs", "1")
            assert json.loads(there)["score"]["matches"] == 10


@pytest.mark.parametrize("game", GAMES)
def test_balance_and_html_run_the_same_experiment(game, tmp_path, capsys):
    words, file = (game, "random", "random", "--matches", "12", "--jobs", "1"), tmp_path / "report.html"
    figures = json.loads(printed(capsys, *words, "--balance", "--json"))
    printed(capsys, *words, "--html", str(file))
    contest = Contest(game=game, players=("random", "random"), setup=figures["setup"])
    assert report.body(contest, Balance.from_json(figures["balance"])) in file.read_text(encoding="utf-8")
    assert figures["score"]["matches"] == figures["balance"]["matches"] == 12
    assert any(card["worth"] for card in figures["balance"]["cards"].values())
    tables = printed(capsys, *words, "--balance")
    assert ("Worth" in tables, "when it alone fielded" in tables) == (True, game == "twinkle-master")


def test_with_fixed_decks_the_report_gives_plain_scores(tmp_path, capsys):
    file = tmp_path / "report.html"
    words = ("twinkle-master", "random", "random", "--matches", "4", "--jobs", "1", "--decks", "charge", "random")
    printed(capsys, *words, "--html", str(file))
    html = file.read_text(encoding="utf-8")
    assert ("when it alone fielded the card" in html, "Worth" in html) == (True, False)


def test_a_scheduler_that_dies_between_two_stages_leaves_the_first(capsys, monkeypatch):
    def spread(work, numbers, *rest):
        if numbers.start:
            raise BadInput("No scheduler answers.")
        return Done([work(number) for number in numbers], None)

    monkeypatch.setattr(arena, "spread", spread)
    assert main(["arena", "zenshinken", "random", "random", "--matches", "20", "--balance"]) == 1
    out, err = capsys.readouterr()
    assert ("stopped after 4 of 20" in out, "Only 4 of 20" in err) == (True, True)
