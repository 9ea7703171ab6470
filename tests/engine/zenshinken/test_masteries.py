"""Kinds of technique, the masteries that three of one earn, and drills."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fudaba
from fudaba.journey.dice import Dice
from fudaba.journey.run import Run
from fudaba.zenshinken.cards import STANCES, lane_names
from fudaba.zenshinken.journey import ROAD
from fudaba.zenshinken.journey.changes import CHANGES
from fudaba.zenshinken.journey.mastery import KINDS, mastered, masteries_of, within_reach
from fudaba.zenshinken.journey.offers import LINK, MARK, OUTER, drills, learning
from fudaba.zenshinken.journey.techniques import DOJO, TEACHERS, bout_setup, id_of, kind_of, technique
from tests.engine.journey.walking import walk

words = st.builds(
    lambda card, changes: "+".join([card, *changes]),
    st.sampled_from([*DOJO, *TEACHERS]),
    st.lists(st.sampled_from(list(CHANGES)), max_size=3),
)


def printed(word):
    card = technique(word)
    return STANCES[card.stance], " ".join(lane_names(card.marks)), None if card.link is None else STANCES[card.link]


def learn(deck, **swaps):
    for old, new in swaps.items():
        (offer,) = learning(deck, [new])
        deck = ROAD.changed(deck, offer, next(word for word in deck if id_of(word) == old))
    return deck


@pytest.mark.parametrize(
    ("word", "card"),
    [
        ("axe+chain", ("00", "high low", "00")),
        ("jab+chain", ("00", "high", "01")),
        ("stomp+loop", ("01", "low", "00")),
        ("axe+loop", ("00", "high low", None)),
        ("knee+wall", ("00", "top high middle low", None)),
        ("jab+wall", ("00", "high", "01")),
        ("jab+pierce", ("00", "top high", "01")),
        ("sweep+pierce", ("00", "low bottom", "11")),
        ("vine+pierce", ("00", "top bottom", "00")),
        ("peck+pierce", ("00", "high middle", "11")),
        ("knee+top+to10", ("00", "top middle low", "10")),
    ],
)
def test_each_mastery_and_drill_changes_what_it_says(word, card):
    assert printed(word) == card
    assert technique(word).name_en.endswith("+") == (card != printed(id_of(word)))


def test_the_third_of_a_kind_masters_it_for_the_whole_deck():
    two = learn(DOJO, knee="peck", palm="hop")
    assert masteries_of(two) == []
    assert masteries_of(learn(two, axe="shell")) == []
    assert masteries_of(learn(two, peck="eaves")) == []
    three = learn(two, axe="eaves")
    assert masteries_of(three) == [KINDS["chain"]]
    assert all(technique(word).link is not None for word in three)


def test_a_mastery_lasts_reaches_later_cards_and_shuts_out_the_one_that_would_change_the_same_cards():
    deck = learn(DOJO, knee="peck", palm="hop", axe="eaves")
    deck = learn(deck, peck="shell", hop="basking", eaves="ages")
    assert masteries_of(deck) == [KINDS["chain"]]
    assert "shell+chain" in deck
    assert not any("+wall" in word for word in deck)


def test_three_of_another_kind_earn_a_second_mastery_on_top_of_the_first():
    deck = learn(DOJO, knee="peck", palm="hop", axe="eaves", jab="dustpan", sweep="flutter")
    assert within_reach(deck) == ["loop", "pierce"]
    deck = learn(deck, stomp="plod")
    assert [kind.id for kind in masteries_of(deck)] == ["chain", "loop"]
    assert printed("shell+chain+loop") == ("00", "high middle low bottom", "00")
    assert "shell+chain+loop" in learn(deck, peck="shell")


@pytest.mark.parametrize("name", ["master", "tora", "ume"])
def test_the_last_rivals_use_a_second_mastery_only_against_two(name):
    run, rival, one = Run.begin("zenshinken", 1), ROAD.rivals[name], mastered(DOJO, "loop")
    decks = [ROAD.rival_deck(run, rival, facing) for facing in (DOJO, one, mastered(one, "wall"))]
    assert [len(masteries_of(deck)) for deck in decks] == [1, 1, 2]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_taught_by_enough_rivals_to_be_mastered(kind):
    assert len({teacher for card, teacher in TEACHERS.items() if kind_of(card) == kind}) >= 6


def test_a_drill_is_offered_only_for_cards_that_it_would_change():
    marks, outer, links = (drills(DOJO, kind, 3, Dice(1)) for kind in (MARK, OUTER, LINK))
    assert [offer.id for offer in (*marks, *outer)] == ["+high", "+middle", "+low", "+top", "+bottom"]
    assert "jab" not in marks[0].drops
    for offer in (*marks, *outer, *links):
        assert all(printed(ROAD.gained(offer, drop)) != printed(drop) for drop in offer.drops)
    assert set(ROAD.changed(DOJO, outer[0], "jab")) ^ set(DOJO) == {"jab", "jab+top"}


def test_a_drilled_link_never_leads_to_a_stance_with_no_cards():
    assert [offer.id for offer in drills(mastered(DOJO, "loop"), LINK, 3, Dice(1))] == ["+to00", "+to01"]


@pytest.mark.parametrize(("rank", "first"), [(1, 4), (2, 3)])
def test_a_rival_has_its_mastery_from_the_stage_that_the_rank_gives_and_says_so(rank, first):
    stages = set()
    for run in (Run.begin("zenshinken", seed, rank) for seed in range(12)):
        for rival in (rival for stage in run.ahead for rival in stage if rival.cells["masteries"]):
            has_one = bool(masteries_of(ROAD.rival_deck(run, rival)))
            assert has_one == (run.stage_of(rival) >= first) == ("mastered" in ROAD.twist(run, rival))
            stages.add(run.stage_of(rival))
    assert {first - 1, first} <= stages


@given(st.lists(words, min_size=16, max_size=16), st.sampled_from(list(KINDS)))
def test_a_bout_deals_changed_cards_as_they_are_shown_and_its_record_replays(deck, kind):
    match = fudaba.new_match("zenshinken", 1, **bout_setup(deck, mastered(DOJO, kind)))
    view = fudaba.load_match(match.record()).view(0)

    def faces(cards):
        return sorted((card.name_en, card.stance, card.marks, str(card.link)) for card in cards)

    assert faces(view.cards[card] for card in view.hand + view.deck) == faces(map(technique, deck))


@pytest.mark.parametrize("seed", range(10))
def test_a_runs_deck_is_always_sixteen_different_techniques(seed):
    assert {len(set(map(id_of, run.deck))) for run in walk("zenshinken", seed)} == {16}
