"""The paired experiment: how it deals, what it concludes from made-up results, and that it finds planted cards."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from fudaba.arena import report
from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest, MatchReport
from fudaba.arena.experiment import Experiment
from fudaba.arena.stages import Deal, Purpose, Stage
from fudaba.twinkle.balance import MOST_DRAWN, BattleFacts
from tests.card_sets import many_characters, starlight_rows
from tools.planted_sets import PLANTS, rows_of

ZENSHINKEN, TWINKLE = "zenshinken", "twinkle-master"
STARLIGHT = starlight_rows()


def played(game, cards, matches, player="random"):
    run = Experiment(Contest.for_balance(game, cards, player), matches)
    while stage := run.next_stage():
        run.add(stage, stage.play_all(stage.numbers))
    return run


def techniques(count, **cells):
    usual = rows_of(ZENSHINKEN, "fair")
    return [usual[n % 16] | {"id": f"t{n}", "name_en": f"T{n}"} | cells for n in range(count)]


def exchange(game, cards, tested, seed):
    contest = Contest.for_balance(game, cards, "random")
    return contest.balance_facts.exchange(contest.setup, tested, Random(seed))


def names_drawn(arrangement):
    names = {f"draw {row['id']}": row["name_en"] for row in arrangement.setup["cards"]}
    return [[names[draw] for draw in draws] for draws in arrangement.draws]


@pytest.mark.parametrize(("holder", "lever"), [("", 2), ("novice", 1), ("master", 1)])
def test_two_bouts_differ_only_in_who_has_the_card(holder, lever):
    rows = techniques(8)
    rows[0]["seat"] = holder
    signs = set()
    for seed in range(8):
        arrangements, (levers,) = exchange(ZENSHINKEN, rows, ["t0"], seed)
        first, second = map(names_drawn, arrangements)
        for seat in (0, 1):
            assert all(a == b or "T0" in (a, b) for a, b in zip(first[seat], second[seat], strict=True))
        ahead = [novice.count("T0") - master.count("T0") for novice, master in (first, second)]
        assert levers == {"t0": ahead[0] - ahead[1]}
        signs.add(levers["t0"])
    assert signs == {lever, -lever}


def test_a_bouts_rows_do_not_tell_the_order_of_the_draws():
    for seed in range(3):
        for arrangement in exchange(ZENSHINKEN, techniques(8), [], seed).arrangements:
            assert [row["name_en"] for row in arrangement.setup["cards"]] == [f"T{n}" for n in range(8)] * 2


@pytest.mark.parametrize("rows", [starlight_rows(), starlight_rows()[::2]], ids=["36", "18"])
def test_two_battles_differ_only_in_who_has_the_card(rows):
    signs = Counter()
    for seed in range(20):
        (first, second), tosses = exchange(TWINKLE, rows, ["regulus"], seed)
        changed = [depth for depth in range(MOST_DRAWN) if first.draws[0][depth] != second.draws[0][depth]]
        assert len(changed) == len(tosses)
        for depth in changed:
            holder = 0 if tosses[0]["regulus"] > 0 else 1
            assert first.draws[holder][depth] == second.draws[1 - holder][depth] == "draw regulus"
            assert first.draws[1 - holder][depth] == second.draws[holder][depth]
            assert "draw regulus" not in first.draws[1 - holder] + second.draws[holder]
            signs[holder] += 1
    assert min(signs[0], signs[1]) > 3


@pytest.mark.parametrize(("game", "cards"), [(ZENSHINKEN, "dojo"), (TWINKLE, "starlight")])
def test_with_nothing_exchanged_both_matches_of_a_deal_are_the_same(game, cards):
    for deal in Stage(Contest.for_balance(game, cards, "casual"), Purpose.CHECK, range(2)).play_all(range(2)):
        first, second = deal.outcomes
        assert (first.result, first.facts) == (second.result, second.facts)
        assert game == ZENSHINKEN or max(map(len, first.facts.fielded)) <= MOST_DRAWN


def imagined(seed, worths, matches=700, stop=None):
    """A Twinkle Master run in which cards have exactly these worths, and a deal's two matches share no luck."""
    rng, run = Random(seed), Experiment(Contest.for_balance(TWINKLE, "starlight", "random"), matches)
    while (stage := run.next_stage()) and run.played != stop:
        for number in stage.numbers[: None if stop is None else (stop - run.played) // 2]:
            levers = {
                card: 4 if rng.random() < 0.5 else -4 for card in rng.sample(stage.cards, min(18, len(stage.cards)))
            }
            edge = sum(lever * worths.get(card, 0) for card, lever in levers.items()) / 2
            tosses = [{card: lever} for card, lever in levers.items()]
            results = [int(rng.random() > 0.5 + each) for each in (edge, -edge)]
            run.add(stage, [Deal([MatchReport(number, seat, results[seat], "") for seat in (0, 1)], tosses)])
    evidence = run.evidence()
    verdicts = {row["id"]: evidence.verdict(row["id"]) for row in STARLIGHT}
    return {card: verdict.standing for card, verdict in verdicts.items() if verdict.standing}, evidence


def test_a_card_worth_ten_points_is_named_nine_times_in_ten_as_the_report_claims():
    runs = [(direction, *imagined(seed, {"vega": direction * 0.1})) for seed, direction in enumerate([1, -1] * 15)]
    assert sum(named.get("vega") == direction for direction, named, _evidence in runs) >= 27
    assert {evidence.noticeable() for _direction, _named, evidence in runs} <= {0.08, 0.09, 0.1}
    estimates = [direction * evidence.verdict("vega").worth.mean for direction, _named, evidence in runs]
    assert sum(estimates) / len(runs) == pytest.approx(0.1, abs=0.005)


@pytest.mark.parametrize(("stop", "most"), [(None, 5), (20, 0), (110, 0)])
def test_a_set_on_the_edge_of_fair_is_rarely_accused_wherever_the_run_stops(stop, most):
    worths = {row["id"]: BattleFacts.fair * (-1) ** n for n, row in enumerate(starlight_rows()[:8])}
    assert sum(bool(imagined(seed, worths, 120, stop)[0]) for seed in range(100)) <= most


def test_a_run_that_stops_early_names_a_glaring_card_and_admits_to_seeing_less():
    named, evidence = imagined(0, {"vega": 0.25}, stop=200)
    assert named == {"vega": 1}
    assert evidence.noticeable() > 0.14
    assert imagined(0, {}, stop=10)[1].noticeable() is None


def test_a_long_run_names_more_cards_than_it_can_check():
    worths = {row["id"]: 0.08 * (-1) ** n for n, row in enumerate(starlight_rows()[:8])}
    assert imagined(0, worths, matches=6000)[0].keys() == worths.keys()


def test_a_planted_technique_is_named():
    """Greedy has no trained weights, so new ones cannot change these tests. Half a set makes for quick bouts."""
    balance = Balance.of(played(ZENSHINKEN, rows_of(ZENSHINKEN, "planted")[2:10], 400, "greedy"))
    _set, plant, _cells = PLANTS[ZENSHINKEN]
    assert balance.cards[plant].standing == 1
    assert balance.cards[plant].worth.mean > 0.1


def test_a_planted_character_is_named_and_no_other():
    rows = starlight_rows()
    rows[0] |= {"name_en": "<Giant>", "hp": "990", "skill1_does": "damage 990", "skill1_target": "all enemies"}
    rows[1] |= {"name_en": "Only renamed", "portrait": "cat"}
    run = played(TWINKLE, rows, 110, "greedy")
    balance = Balance.of(run)
    assert {card: each.standing for card, each in balance.cards.items() if each.standing} == {"regulus": 1}
    html = report.document("<set>", run.contest, balance)
    assert "Stronger than the rest: &lt;Giant&gt; (+" in html
    assert (html.count("which you changed"), html.count("&lt;Giant&gt;, which you changed")) == (1, 1)
    assert not any(text in html for text in ("<Giant", "<set", "<script", "http"))


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        (ZENSHINKEN, techniques(4)),
        (ZENSHINKEN, techniques(60)),
        (ZENSHINKEN, techniques(4, seat="novice") + techniques(64, seat="master")[4:]),
        (TWINKLE, starlight_rows()[::2]),
        (TWINKLE, many_characters(10)),
    ],
    ids=["4", "60", "4 against 60", "18", "360"],
)
def test_any_legal_set_gets_a_report(game, rows):
    run = played(game, rows, 20)
    balance = Balance.of(run)
    tried = sum(card.worth is not None for card in balance.cards.values())
    assert tried == len(rows) if game == ZENSHINKEN else tried > 12
    assert not any(card.standing for card in balance.cards.values())
    assert report.body(run.contest, balance).count('<th scope="row">') == len(rows)


def test_where_every_bout_is_drawn_no_card_is_worth_anything():
    run = Experiment(Contest.for_balance(ZENSHINKEN, techniques(4), "random"), 300)
    while stage := run.next_stage():
        for outcomes, tosses in stage.play_all(stage.numbers):
            run.add(stage, [Deal([replace(outcome, result="draw") for outcome in outcomes], tosses)])
    balance = Balance.of(run)
    assert all(card.worth.low < card.worth.mean == card.standing == 0 for card in balance.cards.values())
    assert "every match was a draw." in report.body(run.contest, balance)


@pytest.mark.parametrize("matches", [1, 4, 6, 8])
@pytest.mark.parametrize(("game", "cards"), [(ZENSHINKEN, "dojo"), (TWINKLE, "starlight")])
def test_the_shortest_runs_say_that_they_show_nothing(game, cards, matches):
    run = played(game, cards, matches)
    assert len({(outcome.deal, outcome.seat) for outcome in run.outcomes()}) == matches + matches % 2
    assert "too few matches for this set" in report.body(run.contest, Balance.of(run))
