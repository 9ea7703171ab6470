import pytest
from hypothesis import given
from hypothesis import strategies as st

import fudaba
from fudaba.journey.advice import options
from fudaba.journey.collection import Collection
from fudaba.journey.run import Run
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.events import Passed, Played
from fudaba.zenshinken.journey import ROAD
from fudaba.zenshinken.journey.moments import moments
from fudaba.zenshinken.journey.offers import SECRETS
from fudaba.zenshinken.journey.techniques import DOJO, SECRET, TEACHERS, bout_setup, kind_of, pool
from fudaba.zenshinken.journey.valuation import advantage, hit_rate
from tests.engine.journey.walking import at_wayside, fought, walk

decks = st.permutations([*DOJO, *TEACHERS]).map(lambda cards: tuple(cards[:16]))
rivals = st.sampled_from(list(ROAD.rivals.values()))


def test_the_techniques_differ_and_each_rival_uses_those_that_it_teaches():
    cards = [pool()[card] for card in (*DOJO, *TEACHERS)]
    assert len(TEACHERS) >= 48
    assert len({card.name_en for card in cards}) == len({card.name_ja for card in cards}) == len(cards)
    assert len({(card.stance, card.marks, card.link) for card in cards}) == len(cards)
    for rival in ROAD.rivals.values():
        assert len(ROAD.taught_by(rival)) >= 4
        assert set(ROAD.taught_by(rival)) <= set(ROAD.deck_of(rival))


def test_every_card_of_the_collection_can_be_found():
    taught = {card for rival in ROAD.rivals.values() for card in ROAD.taught_by(rival)}
    assert taught | set(SECRETS.values()) == set(ROAD.collectable)
    assert set(ROAD.in_edition(1).taught_by(ROAD.rivals["kota"])) < taught


@given(decks, rivals, st.sampled_from([0, 1]))
def test_any_sixteen_can_meet_any_rival_from_either_seat(deck, rival, seat):
    match = fudaba.new_match("zenshinken", 1, **ROAD.free_setup(deck, rival, seat))
    view = fudaba.load_match(match.record()).view(seat)
    assert sorted(view.hand + view.deck) == sorted(deck)
    assert sorted(card.partition("-")[0] for card in view.unseen) == sorted(ROAD.deck_of(rival, deck))
    assert len(view.unseen) == 16


def test_copies_get_ids_of_their_own_and_shared_cards_are_listed_once():
    cards = CARD_FORMAT.load(bout_setup(DOJO, ["jab"] * 2 + ["peck"] * 2)["cards"])
    assert [cards[card].seats for card in ("jab", "jab-2", "peck-2", "knee")] == [(0, 1), (1,), (1,), (0,)]


@pytest.mark.parametrize("last", [[], ["jab"], ["swish"], ["no-such-card"]])
def test_a_deck_that_is_not_sixteen_different_techniques_is_refused(last):
    with pytest.raises(fudaba.BadSetup):
        ROAD.free_setup([*DOJO[:15], *last], None, 0)


def test_a_win_teaches_one_of_the_rivals_techniques_in_place_of_one_of_yours():
    run = fought(Run.begin("zenshinken", 1), "won")
    assert [TEACHERS[offer.card] for offer in run.offers] == [run.rival.id] * 3
    assert set(run.take(run.offers[0], "knee").deck) ^ set(DOJO) == {"knee", run.offers[0].card}
    assert options(run, run.offers[0])[0].gain > 0


@pytest.mark.parametrize("seed", range(10))
def test_a_rivals_offers_are_new_to_the_deck_and_of_as_many_kinds_as_it_can_teach(seed):
    for run in walk("zenshinken", seed):
        if run.offers and not run.visit:
            known = {word.partition("+")[0] for word in run.deck}
            kinds = {kind_of(card) for card in ROAD.taught_by(run.rival) if card not in known}
            assert known.isdisjoint(offer.id for offer in run.offers)
            assert len({kind_of(offer.id) for offer in run.offers} - {SECRET}) >= min(len(kinds), 3)
            assert SECRET not in {kind_of(offer.id) for offer in run.offers}


def test_a_rival_uses_its_secret_only_on_a_hard_road_where_beating_it_offers_that_secret():
    run = at_wayside("scroll")
    for rival in (stop.rival for stage in run.route for stop in stage):
        assert (SECRET in map(kind_of, ROAD.rival_deck(run, rival))) == run.is_hard(rival)
    secret, opened = SECRETS[run.rival.id], run.choose(SECRET)
    assert pool()[secret].name in ROAD.twist(run, run.rival)
    assert secret in {offer.id for offer in opened.offers} <= Collection.from_run(opened).cards
    assert all(pool()[card].marks.bit_count() == 5 and pool()[card].link is not None for card in SECRETS.values())


def test_the_crow_brings_other_techniques_to_each_run_and_the_other_starts_the_same():
    runs = [Run.begin("zenshinken", seed) for seed in range(5)]
    varying = [name for name, start in ROAD.starts.items() if len({run.start_as(start).deck for run in runs}) > 1]
    assert varying == ["crow"]
    assert runs[0].start_as(ROAD.starts["dojo"]).deck == runs[0].deck


def test_the_mirror_brings_what_the_player_has_learnt():
    assert {"vine", "echo"} <= set(ROAD.deck_of(ROAD.rivals["kagami"], (*DOJO[1:], "vine")))


def test_each_rank_is_harder_as_it_says():
    runs = [Run.begin("zenshinken", 1, rank) for rank in range(1, 6)]
    met = [run.encounter(run.ways[0]) for run in runs]
    assert met[1].strength > met[0].strength
    assert [each.seat for each in met] == [0, 0, 1, 1, 1]
    assert [len(fought(run, "won").offers) for run in runs] == [3, 3, 3, 2, 2]
    assert [bool(each.twist) for each in met] == [False] * 4 + [True]
    rival = met[4].rival
    borrowed = set(ROAD.rival_deck(runs[4], rival)) - set(ROAD.deck_of(rival))
    assert len(borrowed) == 3
    assert all(TEACHERS[card] != rival.id and pool()[card].name in met[4].twist for card in borrowed)


def test_which_lane_is_best_depends_on_the_rival():
    high, low = ("jab",) * 16, ("sweep",) * 16
    kota, suzu = (ROAD.deck_of(ROAD.rivals[name]) for name in ("kota", "suzu"))
    assert hit_rate(high, kota) > 0.8 > 0.1 > hit_rate(low, kota)
    assert hit_rate(low, suzu) > 0.8 > 0.1 > hit_rate(high, suzu)


@given(decks, decks)
def test_one_decks_advantage_is_the_others_handicap(one, other):
    assert advantage(one, other) == pytest.approx(-advantage(other, one))


def test_a_rival_notices_chains_borrowed_techniques_waiting_and_the_lead():
    chain = [Played(0, card, "knee", 1, linked=place > 0) for place, card in enumerate(["jab", "peck", "elbow"])]
    assert list(moments(0, [*chain, Passed(1, 3)])) == [(1, "borrowed"), (2, "your chain"), (3, "waiting")]
    assert list(moments(1, chain)) == [(2, "their chain")]
    assert list(moments(0, [Played(1, "jab", None, 0, linked=False)] * 13)) == [(12, "they lead")]


def _best_deck_against(other, deck):
    """Exchanges one card at a time, until no exchange helps."""
    while True:
        before = deck
        for new in TEACHERS:
            swaps = [tuple(new if card == old else card for card in deck) for old in deck if new not in deck]
            deck = max([deck, *swaps], key=lambda each: advantage(each, other))
        if deck == before:
            return deck


def test_the_best_deck_against_one_rival_can_be_bettered_against_another():
    nagi, tsuru = (ROAD.deck_of(ROAD.rivals[name]) for name in ("nagi", "tsuru"))
    for_nagi = _best_deck_against(nagi, DOJO)
    assert advantage(_best_deck_against(tsuru, for_nagi), tsuru) > advantage(for_nagi, tsuru) + 0.1
