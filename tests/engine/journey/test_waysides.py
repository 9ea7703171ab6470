"""Starts, stops that are no match, and hard roads. Zenshinken's road has them all."""

from itertools import count

import pytest

from fudaba.journey import speech
from fudaba.journey.progress import LIFE
from fudaba.journey.run import BadStep, Run, journey_of
from fudaba.journey.simulation import Simulation
from tests.engine.journey.walking import at_wayside, fought

GAME = "zenshinken"
JOURNEY = journey_of(GAME)


def test_a_start_can_be_chosen_only_as_the_first_step_and_changes_only_the_deck():
    run = Run.begin(GAME, 1)
    started = [run.start_as(start) for start in run.starts]
    assert len({each.deck for each in started}) == len(started) >= 3
    assert {(each.route, each.lives, each.starts) for each in started} == {(run.route, 3, ())}
    for late in (started[0], fought(run, "lost")):
        with pytest.raises(BadStep):
            late.start_as(run.starts[1])


def test_some_starts_are_open_at_once_and_each_finished_run_opens_one_more():
    after = [start.after_runs for start in JOURNEY.starts.values()]
    assert after == [0, 0, 0, *range(1, len(after) - 2)]


def test_a_journey_without_them_has_no_such_steps():
    run = Run.begin("twinkle-master", 1)
    assert (run.starts, fought(run, "won").leave().wayside) == ((), None)


def test_waysides_stand_at_their_own_stages_differ_within_one_and_a_hard_road_can_be_avoided():
    seen = set()
    for run in (Run.begin(GAME, seed) for seed in range(40)):
        for number, stage in enumerate(run.route):
            waysides = [stop.wayside for stop in stage if stop.wayside]
            assert all(number in each.stages for each in waysides)
            assert len(set(waysides)) == len(waysides)
            for stop in stage:
                following = [JOURNEY.rivals[name] for name in stop.leads_to]
                assert not following or not all(map(run.is_hard, following))
            seen.update(waysides)
        assert sum(run.is_hard(rival) for stage in run.ahead for rival in stage) == 2
    assert seen == set(JOURNEY.waysides.values())


def test_a_wayside_comes_after_the_rivals_offers_and_gives_one_prize():
    run = at_wayside("bridge")
    assert (run.steps[-2:], run.prizes) == (("won", "leave"), ("link",))
    offered = run.choose("link")
    assert (offered.phase, offered.prizes) == ("offer", ())
    for after in (offered.leave(), offered.take(offered.offers[0], offered.offers[0].drops[0])):
        assert (after.phase, after.wayside, after.prizes, after.ways) == ("map", None, (), run.ways)


def test_a_wayside_that_is_passed_by_does_not_come_back():
    run = at_wayside("spring")
    for after in (run.walk_on(), fought(run, "lost")):
        assert (after.wayside, after.deck) == (None, run.deck)
        with pytest.raises(BadStep):
            after.choose("mark")


def test_resting_gives_back_a_lost_life_instead_of_the_other_prize_and_never_a_fourth():
    assert at_wayside("spring").prizes == ("mark",)
    rested = at_wayside("spring", losses=1).choose(LIFE)
    assert (rested.lives, rested.phase, rested.prizes) == (3, "map", ())
    assert [fought(rested, *["lost"] * n).phase for n in (2, 3)] == ["map", "failed"]


def test_a_gamble_wins_as_often_as_it_says_and_costs_a_life_otherwise():
    throws, seed = [], -1
    for _throw in range(90):
        run = at_wayside("tengu", seeds=count(seed + 1))
        throws.append(run.choose("secret"))
        seed = run.seed
    assert {(run.visit.lucky, run.lives, run.phase, run.prizes) for run in throws} == {
        (True, 3, "offer", ()),
        (False, 2, "map", ()),
    }
    assert sum(run.visit.lucky for run in throws) / len(throws) == pytest.approx(2 / 3, abs=0.12)
    assert all(Run.read(run.text()).visit == run.visit for run in throws[:10])


def test_a_last_life_cannot_be_staked():
    run = at_wayside("tengu", losses=2)
    assert run.prizes == ()
    with pytest.raises(BadStep):
        run.choose("secret")


def test_the_rival_on_a_hard_road_plays_better_than_the_others_of_its_stage():
    run = Run.begin(GAME, 1)
    for stage in (stage for stage in run.ahead if any(map(run.is_hard, stage))):
        strongest, *others = sorted(stage, key=lambda rival: -run.encounter(rival).strength)
        assert run.is_hard(strongest)
        assert run.encounter(strongest).strength > run.encounter(others[0]).strength


@pytest.mark.parametrize("wayside", JOURNEY.waysides.values(), ids=JOURNEY.waysides)
def test_every_wayside_has_its_story_and_every_prize_its_offers(wayside):
    run = at_wayside(wayside.id, losses=1)
    assert run.prizes == wayside.prizes
    assert speech.at_wayside(run)
    for chosen in map(run.choose, run.prizes):
        assert speech.at_wayside(chosen) not in ([], speech.at_wayside(run))
        assert len(chosen.offers) >= 2 or chosen.visit.lives


def test_the_stand_in_rests_when_it_can_and_gambles_only_with_all_its_lives():
    def step(run):
        return Simulation(game=GAME, player="strong")._stop(run, run.dice()).steps[-1]

    steps = [step(at_wayside(wayside, losses)) for wayside in ("spring", "tengu") for losses in (0, 1)]
    assert steps == ["choose mark", "choose life", "choose secret", "walk on"]
