"""Links to a run, the run of the day, and the collection."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fudaba
from fudaba.journey import links
from fudaba.journey.collection import Collection
from fudaba.journey.run import SEEDS, Run, journey_of
from tests.engine.journey.walking import JOURNEYS, cleared, fought, walk

games = st.sampled_from(JOURNEYS)
ids = st.frozensets(st.sampled_from("abcd"))
collections = st.builds(Collection, ids, ids, ids, st.integers(0, 5))


@given(games, st.integers(0, SEEDS[-1]), st.integers(1, 5))
def test_a_code_gives_the_run_from_its_start(game, seed, rank):
    run = Run.begin(game, seed, rank)
    code = links.code_of(fought(run, "won"))
    assert code.isalnum()
    assert links.run_of_code(code) == links.run_of_code(f" {code.upper()}\n") == run


def test_a_code_with_a_letter_changed_or_missing_is_refused():
    code = links.code_of(Run.begin("zenshinken", 1))
    for place in range(len(code)):
        for wrong in (code[:place], code[:place] + "ab"[code[place] == "a"] + code[place + 1 :]):
            with pytest.raises(fudaba.BadRecord, match="damaged or cut short"):
                links.run_of_code(wrong)


@given(st.text())
def test_any_other_text_is_refused_as_a_code(text):
    with pytest.raises(fudaba.BadRecord):
        links.run_of_code(text)


@pytest.mark.parametrize("head", ["zbb", "azb", "abz"], ids=["game", "edition", "rank"])
def test_a_sound_code_for_something_unknown_asks_for_an_update(head):
    with pytest.raises(fudaba.BadRecord, match="newer"):
        links.run_of_code(links._CHECKSUM.added_to(head + "aaaaab"))


@given(games, st.dates())
def test_the_run_of_the_day_knows_its_day(game, day):
    assert links.day_of(links.run_of_the_day(game, day)) == day


def test_other_runs_are_of_no_day():
    assert links.run_of_the_day("zenshinken", date(2027, 1, 2)).seed == 20270102
    assert [links.day_of(Run.begin("zenshinken", seed)) for seed in (1, 20271301, 120270102)] == [None] * 3


@pytest.mark.parametrize("game", JOURNEYS)
@pytest.mark.parametrize("seed", range(5))
def test_the_collection_only_grows_along_a_run_even_one_given_up(game, seed):
    before = Collection()
    for run in walk(game, seed):
        now = Collection.from_run(run)
        assert now.includes(before)
        assert run.over or Collection.from_run(run.give_up()) == now
        assert now.beaten <= now.met
        assert now.cards <= set(run.journey.collectable)
        before = now


@pytest.mark.parametrize("game", JOURNEYS)
def test_a_lost_run_still_adds_rivals_and_cards(game):
    found = Collection.from_run(fought(Run.begin(game, 1), "won", "lost", "lost", "lost"))
    assert (len(found.met), len(found.beaten), found.cleared) == (2, 1, 0)
    assert found.cards


@pytest.mark.parametrize("game", JOURNEYS)
def test_clearing_a_rank_opens_the_next_up_to_the_last(game):
    journey = journey_of(game)
    top = len(journey.ranks)
    assert Collection().open_rank(journey) == 1
    assert [Collection.from_run(cleared(game, rank=n)).open_rank(journey) for n in (1, top)] == [2, top]


@given(collections, collections)
def test_collections_merge_without_loss_in_either_order(one, other):
    both = one | other
    assert both == other | one == one | (other - one)
    assert both.includes(one)
    assert one - both == Collection()
    assert Collection.read(both.text()) == both


@pytest.mark.parametrize("wrong", ['"met":"ab"', '"met":[1]', '"cleared":-1', '"cleared":"1"', '"cards":null'])
def test_a_damaged_collection_is_refused(wrong):
    with pytest.raises(fudaba.BadRecord, match="damaged"):
        Collection.read(f"{Collection().text()[:-1]},{wrong}}}")
