import json
from collections import Counter
from random import Random

import pytest

from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest, MatchReport
from fudaba.arena.experiment import Experiment
from fudaba.arena.facts import Facts
from fudaba.arena.scores import Score, Tally
from fudaba.arena.stages import Deal
from fudaba.cli import main
from fudaba.games import GAMES
from fudaba.twinkle import deckcode, decks
from fudaba.twinkle.balance import cards_of

TWINKLE = ("twinkle-master", "greedy", "greedy", "--jobs", "1")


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
    tally = Tally.of(
        [
            MatchReport(0, 0, 0, "a"),
            MatchReport(0, 1, 1, "a"),
            MatchReport(1, 0, 1, "a"),
            MatchReport(1, 1, "draw", "b"),
        ]
    )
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


def test_both_matches_of_a_deal_get_the_same_random_decks_and_lead():
    contest = Contest(game="twinkle-master", players=("random", "random"), setup={"decks": ["random", "random"]})
    openings = [(match.setup["decks"], match.steps) for match in map(contest.start, (0, 0, 1))]
    assert openings[0] == openings[1]
    assert openings[0][0] != openings[2][0]


def test_a_card_is_scored_only_where_one_side_fielded_it():
    def battle(deal, result, first, second):
        facts = Facts(1, 30 + deal, 3, 1, (first, second), Counter({("vega", "skill 1"): 2}))
        return MatchReport(deal, 0, result, "", facts)

    battles = [battle(0, 0, ["vega"], ["mira"]), battle(1, 0, ["vega"], ["vega"]), battle(2, "draw", [], ["vega"])]
    run = Experiment(Contest(game="twinkle-master", players=("greedy", "greedy"), setup={"cards": "starlight"}), 6)
    run.add(run.next_stage(), [Deal([each], []) for each in battles])
    balance = Balance.of(run)
    vega = balance.cards["vega"]
    assert (vega.score.mean, vega.score.matches, vega.fielded, vega.uses["skill 1"]) == (0.75, 2, 4, 6)
    assert (balance.lead.mean, balance.draws, balance.turns[1]) == (0.5 / 3, 1 / 3, 31)
    assert balance.cards["rigel"].score is None


def test_facts_count_each_turn_and_each_use():
    facts = Contest(game="twinkle-master", players=("greedy", "greedy")).play(0).facts
    skills = sum(n for (_card, part), n in facts.uses.items() if not part.startswith("effect"))
    assert facts.turns / 2 < skills <= facts.turns
    assert {card for card, _part in facts.uses} <= {*facts.fielded[0], *facts.fielded[1]}


def test_the_balance_report_takes_decks_and_options(capsys):
    code = deckcode.encode(cards_of({}), decks.ready_made()["venom"].cards)
    words = (*TWINKLE, "--matches", "2", "--balance", "--decks", "random", code, "--option", "beginner=True")
    report = json.loads(printed(capsys, *words, "--json"))
    assert (report["setup"]["beginner"], set(report["setup"]["decks"][1])) == (
        True,
        set(decks.ready_made()["venom"].cards),
    )
    assert "ability" not in report["balance"]["cards"]["rigel"]["uses"]
    assert all(text in printed(capsys, *words) for text in ("Regulus", "needs random decks on both sides"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((*TWINKLE, "--decks", "charge", "nope"), "“nope” is neither a deck code nor one of: charge"),
        ((*TWINKLE, "--option", "step_cost=9"), "“step_cost” must be one of"),
        ((*TWINKLE, "--option", "decks=5"), "two decks"),
        (("zenshinken", "greedy", "greedy", "--decks", "a", "b"), "for twinkle-master only"),
    ],
)
def test_a_bad_setup_is_named(words, cause, capsys):
    assert main(["arena", *words]) == 1
    assert cause in capsys.readouterr().err
