import json
import re

import pytest
from distributed import LocalCluster

from fudaba.arena import report
from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest
from fudaba.arena.scores import Rate, z_for_all
from fudaba.cli import main
from fudaba.games import GAMES, read_cards
from tests.card_sets import HERE, starlight_rows
from tests.engine.test_arena import printed


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def with_a_giant():
    rows = starlight_rows()
    rows[0] |= {"name_en": "<Giant>", "hp": "990", "skill1_does": "damage 990", "skill1_target": "all enemies"}
    rows[1] |= {"name_en": "Only renamed", "portrait": "cat"}
    setup = {"cards": rows, "decks": ["random", "random"]}
    contest = Contest(game="twinkle-master", players=("greedy", "greedy"), setup=setup)
    return contest, Balance.of(contest.play_all(range(0, 240, 2)), contest)


def test_a_card_that_is_far_too_strong_is_named_and_no_other():
    contest, balance = with_a_giant()
    assert [card for card, figures in balance.cards.items() if figures.standing > 0] == ["regulus"]
    assert report.ranked(balance)[0] == "regulus"
    html = report.document("<set>", contest, balance)
    assert "Stronger than the rest: &lt;Giant&gt;." in html
    assert re.findall("<li>([^<]*), which you changed", html) == ["&lt;Giant&gt;"]
    assert not re.search("<Giant|<set|<script|https?:", html)


def test_a_bout_scores_opening_hands_and_counts_plays():
    contest = Contest(game="zenshinken", players=("greedy", "greedy"))
    outcomes = contest.play_all(range(40))
    balance = Balance.of(outcomes, contest)
    assert sum(card.fielded for card in balance.cards.values()) == 40 * 2 * 4
    assert all(0.5 < card.use.mean == card.uses["played"] / 80 <= 1 for card in balance.cards.values())
    assert balance.lead.mean == sum(outcome.points(0) for outcome in outcomes) / 40
    assert sum(balance.lengths.values()) == 40
    assert balance.mean_turns.mean == sum(turns * n for turns, n in balance.lengths.items()) / 40


def test_intervals_match_the_textbook():
    rate = Rate.of({0: 1, 1: 2, 2: 3, 3: 6}, dict.fromkeys(range(4), 1))
    assert (rate.mean, round(rate.high, 2)) == (3, 5.12)
    assert (z_for_all(1), z_for_all(50)) == (1.96, 3.3)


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
def test_a_balance_run_gives_every_card_of_the_set_its_turn(game):
    cards = read_cards(game, (HERE / f"{game}-1.csv").read_bytes()) if game == "zenshinken" else starlight_rows()
    contest = Contest.for_balance(game, cards, "random")
    balance = Balance.of(contest.play_all(range(0, 40, 2)), contest)
    assert [card for card, figures in balance.cards.items() if figures.fielded] == [row["id"] for row in cards]
