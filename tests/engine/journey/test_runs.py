import json
import os
import subprocess
import sys

import pytest

import fudaba
from fudaba.journey.advice import best_options, options
from fudaba.journey.run import DAY_SEEDS, SEEDS, BadStep, Run, journey_of
from tests.engine.journey.walking import JOURNEYS, cleared, fought, walk

pytestmark = pytest.mark.parametrize("game", JOURNEYS)


def test_every_map_has_different_rivals_at_their_own_stages_and_no_dead_end(game):
    seen, maps = set(), set()
    for seed in range(60):
        run = Run.begin(game, seed)
        ids = [stop.rival.id for stage in run.route for stop in stage]
        assert len(set(ids)) == len(ids)
        assert [list(stage) for stage in run.ahead] == [[stop.rival for stop in stage] for stage in run.route]
        for number, stage in enumerate(run.route):
            assert all(number in stop.rival.stages for stop in stage)
            assert all(bool(stop.leads_to) == (number + 1 < len(run.route)) for stop in stage)
        seen.update(ids)
        maps.add(tuple(ids))
    assert seen == set(journey_of(game).rivals)
    assert len(seen) >= 12
    assert len(maps) > 40


@pytest.mark.parametrize("seed", range(10))
def test_a_run_reads_back_the_same_at_every_step_and_its_matches_start(game, seed):
    before = None
    for run in walk(game, seed, rank=1 + seed % len(journey_of(game).ranks)):
        again = Run.read(run.text())
        assert (again, again.offers, again.ways) == (run, run.offers, run.ways)
        assert len(run.deck) == len((before or run).deck)
        assert before is None or (run.includes(before) and not before.includes(run))
        if run.phase == "match":
            assert again.encounter() == run.encounter()
            match = run.encounter().start()
            assert fudaba.load_match(match.record()).steps == match.steps
            fudaba.opponent(run.encounter().opponent).check(game)
        if run.phase == "offer":
            assert len({offer.id for offer in run.offers}) == run.rank.offers
        before = run
    assert (run.stage == len(run.route)) if run.phase == "cleared" else (run.lives == 0)
    assert run.legal_steps() == []


def test_a_run_is_the_same_under_any_hash_seed(game):
    script = (
        "from tests.engine.journey.walking import walk\n"
        f"for run in walk({game!r}, 3, 5): print(run.offers, run.phase == 'match' and run.encounter())"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    one, other = (
        subprocess.check_output([sys.executable, "-c", script], env=environment | {"PYTHONHASHSEED": n}) for n in "12"
    )
    assert one == other


def test_a_loss_costs_a_life_and_gives_the_same_choice_with_a_new_deal(game):
    fork = fought(Run.begin(game, 1), "won").leave()
    first = fork.meet(fork.ways[0])
    after = first.then("lost")
    assert (after.lives, after.stage, after.ways) == (2, 1, fork.ways)
    assert len(after.ways) > 1
    assert after.meet(fork.ways[0]).encounter().seed != first.encounter().seed


def test_a_draw_costs_nothing_and_is_fought_again(game):
    fork = fought(Run.begin(game, 1), "won").leave()
    after = fought(fork, "drew")
    assert (after.lives, after.stage, after.ways) == (3, 1, fork.ways[:1])
    assert after.encounter().seed != fork.encounter(fork.ways[0]).seed


def test_the_third_loss_ends_the_run_and_the_last_win_clears_it(game):
    assert fought(Run.begin(game, 1), "lost", "won", "lost").phase == "map"
    assert fought(Run.begin(game, 1), "lost", "won", "lost", "lost easily").phase == "failed"
    assert (cleared(game).phase, cleared(game).offers) == ("cleared", ())


def test_resigning_is_a_loss_and_an_unfinished_match_is_no_result(game):
    run = Run.begin(game, 1)
    run = run.meet(run.ways[0])
    match = run.encounter().start()
    with pytest.raises(BadStep, match="not over"):
        run.finish(match)
    match.resign(run.encounter().seat)
    assert run.finish(match).steps[-1] == "lost"


@pytest.mark.parametrize("step", ["won", "leave", "meet nobody", "take x y", "", None, 3])
def test_a_step_out_of_place_is_refused(game, step):
    with pytest.raises(BadStep, match="not possible"):
        Run.begin(game, 1).then(step)


def test_a_match_cannot_be_left_for_another(game):
    fork = fought(Run.begin(game, 1), "won").leave()
    with pytest.raises(BadStep):
        fork.meet(fork.ways[0]).meet(fork.ways[1])


def test_runs_that_have_parted_do_not_include_each_other(game):
    won, lost = (fought(Run.begin(game, 1), result) for result in ("won", "lost"))
    assert not won.includes(lost)
    assert not won.includes(Run.begin(game, 2))
    assert not won.includes(Run.begin(game, 1, rank=2))


@pytest.mark.parametrize(("seed", "rank"), [(-1, 1), (2**30, 1), ("1", 1), (True, 1), (1, 0), (1, 99), (1, 1.0)])
def test_a_bad_seed_or_rank_is_refused(game, seed, rank):
    with pytest.raises(fudaba.BadSetup, match="whole number"):
        Run.begin(game, seed, rank)


def test_a_fresh_seed_is_never_a_days(game):
    seeds = {Run.begin(game).seed for _try in range(20)}
    assert len(seeds) > 1
    assert all(seed in SEEDS and seed not in DAY_SEEDS for seed in seeds)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"edition": 9}, "newer"),
        ({"format": 2}, "newer"),
        ({"steps": ["won"]}, "damaged"),
        ({"steps": ""}, "damaged"),
        ({"steps": ["drew"] * 5000}, "damaged"),
        ({"game": []}, "damaged"),
        ({"seed": None}, "damaged"),
        ({"rank": 99}, "damaged"),
    ],
)
def test_a_stored_run_that_cannot_be_read_says_why(game, change, message):
    with pytest.raises(fudaba.BadRecord, match=message):
        Run.read(json.dumps(json.loads(Run.begin(game, 1).text()) | change))


def test_rivals_grow_stronger_along_a_run_and_from_rank_to_rank(game):
    ranks = journey_of(game).ranks
    assert len(ranks) >= 5
    for below, rank in zip([ranks[0], *ranks], ranks, strict=False):
        assert list(rank.strengths) == sorted(rank.strengths)
        assert all(new >= old for new, old in zip(rank.strengths, below.strengths, strict=True))


def test_advice_lists_every_way_to_take_an_offer_best_first(game):
    run = fought(Run.begin(game, 1), "won")
    for offer in run.offers:
        ways = options(run, offer)
        assert {way.drop for way in ways} == set(offer.drops or [""])
        worths = [run.journey.worth(run, run.take(offer, way.drop).deck) for way in ways]
        assert worths[0] == pytest.approx(max(worths))
    assert {option.offer for option in best_options(run)} == set(run.offers)
