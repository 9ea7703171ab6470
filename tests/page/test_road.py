"""What is particular to Zenshinken's road on the page: its starts, its first edition, and the words for an offer."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from fudaba import set_language
from fudaba.journey.links import run_of_the_day
from fudaba.journey.run import Run
from fudaba.zenshinken.journey import ROAD
from fudaba.zenshinken.journey.offers import learning
from fudaba.zenshinken.journey.techniques import DOJO, technique
from page.journey.keeping import KeptRun, collection_of, open_starts
from page.zenshinken.journey import kinds, roles
from tests.engine.journey.walking import at_wayside, fought, walk
from tests.page.journeying import advance, at_table, fight, make_moves, set_out, settle, take_first
from tests.page.playing import GAME
from tests.page.storage import Profile

AT_FIRST = ["dojo", "cat", "jizo"]


def starts_open(profile, run=None):
    return [start.id for start in open_starts(profile.store, run or Run.begin(GAME, 999))]


def lose(profile, seed):
    kept = set_out(profile.store, seed=seed)
    while not kept.run.over:
        fight(kept, won=False)
    return kept


def test_a_run_that_is_lost_or_won_opens_a_start_and_one_that_is_given_up_does_not():
    profile = Profile()
    (given_up := set_out(profile.store, seed=1)).give_up()
    assert (starts_open(profile), given_up.found("start")) == (AT_FIRST, [])
    assert lose(profile, 2).found("start") == ["wheel"]
    assert advance(set_out(profile.store, seed=3), 7).found("start") == ["dream"]
    assert starts_open(profile.reload()) == [*AT_FIRST, "wheel", "dream"]


def test_a_backup_brings_its_starts_and_two_copies_of_a_run_count_once():
    here, there = Profile(), Profile()
    lose(here, 1)
    advance(set_out(there.store, seed=1), 7)
    lose(there, 2)
    assert here.restore(there.back_up()).kept_both == 1
    assert starts_open(here) == [*AT_FIRST, "wheel", "dream"]


def test_every_start_is_open_in_the_run_of_the_day():
    assert starts_open(Profile(), run_of_the_day(GAME, date(2027, 1, 2))) == list(ROAD.starts)


def test_a_road_that_the_first_release_left_in_a_bout_comes_through_a_backup_and_goes_on_to_its_end():
    old, profile = Profile(json.loads(Path(__file__).with_name("road-edition-1.json").read_bytes())), Profile()
    profile.restore(old.back_up())
    kept = KeptRun(profile.store, "abfdvxtivwna")
    assert (kept.run.journey.edition, kept.run.lives) == (1, 2)
    assert {"peck", "shell", "slap"} < set(kept.run.deck)
    make_moves(at_table(kept), 3)
    settle(kept, won=True)
    take_first(kept)
    assert advance(kept, 3).run.phase == "cleared"
    assert (collection_of(profile.store, GAME).cleared, kept.found("start")) == (5, ["wheel"])


def test_a_throw_of_the_die_is_stored_before_it_is_shown_and_no_older_backup_takes_it_back():
    profile, run = Profile(), at_wayside("tengu")
    kept = set_out(profile.store, seed=run.seed)
    kept.step_to(run)
    backup = profile.back_up()
    kept.step_to(run.choose("secret"))
    profile.restore(backup)
    assert KeptRun(profile.reload().store, kept.name).run.visit == kept.run.visit is not None


def test_the_outer_lanes_are_explained_only_when_they_are_new():
    assert "Only a mark in the same lane" in kinds.lanes_if_new(["jab", "beak"], DOJO)
    assert kinds.lanes_if_new(["jab+bottom"], DOJO)
    assert not kinds.lanes_if_new(["beak"], ["undertow"])
    assert not kinds.lanes_if_new(DOJO, ())


def test_a_rivals_strength_is_said_in_the_dojos_words_and_rises_along_the_road():
    words = [roles.skill(strength) for strength in ROAD.ranks[0].strengths]
    assert [*dict.fromkeys(words)] == ["Still learning", "A good pupil", "Could teach the class", "A master"]


def test_only_masteries_that_there_is_time_for_are_held_out():
    run = Run.begin(GAME, 1)
    assert kinds.sought(run) == ["chain", "loop", "wall", "pierce"]
    assert kinds.sought(Run.begin(GAME, 1, edition=1)) == []
    last_offers = replace(fought(run, *["won"] * 6), deck=("dustpan", "flutter", "peck", *DOJO[3:]))
    assert (kinds.sought(last_offers), kinds.sought(last_offers.leave())) == (["loop"], [])


def test_an_offers_role_counts_this_decks_cards():
    run = fought(Run.begin(GAME, 1), "won")
    peck, nest = learning(run.deck, ["peck", "nest"])
    assert [line.split()[0] for line in roles.role(run, peck)] == ["Links", "Blocks", "Hits"]
    assert (roles.role(run, peck)[0], roles.role(run, nest)[0]) == ("Links to 4 cards", "No link")
    assert roles.exchange(run, peck, "jab") == ["You lose a link to 4 of your cards."]
    alike = next(card for card in run.deck if technique(card).link == technique("peck").link)
    assert roles.exchange(run, peck, alike)[0] == "The new card links to the same stance."
    assert roles.exchange(run, peck, "knee") == ["You lose a 2-mark guard, but no link."]


def test_giving_up_a_card_warns_of_a_thin_stance_and_of_a_mastery_put_off():
    run = fought(Run.begin(GAME, 1), "won")
    deck = tuple({"stomp": "flutter", "backfist": "pat"}.get(card, card) for card in run.deck)
    (peck,) = learning(deck, ["peck"])
    warnings = roles.exchange(replace(run, deck=deck), peck, "flutter")[1:]
    assert warnings == [
        "That leaves only 2 to follow your links to 11.",
        "Giving it up sets back Deep Roots.",
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_offer_has_a_name_a_role_and_words_for_its_price(language):
    set_language(language)
    seen = set()
    for run in (run for seed in range(12) for run in walk(GAME, seed)):
        for offer in run.offers:
            words = ROAD.offer_name(offer), *roles.role(run, offer), *roles.exchange(run, offer, offer.drops[0])
            assert all(words)
            assert not any(each.isascii() for each in words) or language == "en"
            seen.add(offer.kind)
    assert seen == {"learn", "mark", "outer", "link"}
