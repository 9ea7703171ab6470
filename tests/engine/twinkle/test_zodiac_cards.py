"""The characters that the set `zodiac` adds: what they must be like, and a short story of each."""

import json
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import fudaba
from fudaba.twinkle import cards, deckcode, decks
from fudaba.twinkle.cells import cells_of
from fudaba.twinkle.effects import LOCK
from fudaba.twinkle.journey import NIGHT
from fudaba.twinkle.journey.characters import pool
from tests.engine.twinkle.positions import POKE, STARLIGHT, ZODIAC_CARDS, Table, built_in, card, crowd
from tests.engine.twinkle.test_cards import SPEND, acts, attacked, hurt, kinds_of_behaviour, lost

NEW = cards.CardSet(each for each in ZODIAC_CARDS if each.id not in STARLIGHT.by_id)
ICONS = Path(__file__).parents[3] / "node_modules/@iconify-json/game-icons/icons.json"
WAITING = {"f1": card(acted=True)}
"""An enemy that leaves the next turn to the same side."""


def test_the_set_begins_with_the_default_one_and_takes_its_decks():
    assert [cells_of(each) for each in ZODIAC_CARDS][:36] == [cells_of(each) for each in STARLIGHT]
    for name, deck in decks.ready_made().items():
        match = fudaba.new_match("twinkle-master", 1, cards="zodiac", decks=[name, name])
        assert set(fudaba.load_match(match.record()).setup["decks"][0]) == set(deck.cards)
    deck = list(NIGHT.deck_of(NIGHT.rivals["leo"]))
    assert deckcode.decode(ZODIAC_CARDS, deckcode.encode(ZODIAC_CARDS, deck)) == deck


def test_there_are_eight_more_of_each_attribute_and_no_name_is_used_twice():
    assert Counter(each.attribute for each in NEW) == dict.fromkeys(cards.ATTRIBUTES, 8)
    assert {len(each.skills) for each in NEW} == {2, 3}
    assert max(len(each.name.en) for each in NEW) <= 12
    parts = [part for each in pool() for part in (each, *each.skills, each.ability) if part]
    names = [*(part.name for part in parts), *(each.title for each in ZODIAC_CARDS)]
    assert len({name.en for name in names} - {""}) == len({name.ja for name in names} - {""}) == len(names)


def test_every_character_and_constellation_has_a_portrait_of_its_own():
    portraits = [each.portrait for each in (*pool(), *NIGHT.rivals.values())]
    assert len(set(portraits)) == len(portraits)
    assert set(portraits) <= set(json.loads(ICONS.read_bytes())["icons"])


def test_each_attribute_plays_its_part():
    rows = {(each.attribute, each.skills[0].row) for each in NEW if each.attribute != "trick"}
    assert rows == {("attack", 0), ("magic", 1)}
    assert all(any(skill.effect for skill in NEW[card_id].skills) for card_id in NEW.of_attribute["trick"])


def test_a_lock_costs_at_least_three_stars():
    assert min(skill.star_cost + skill.red for each in NEW for skill in each.skills if skill.effect is LOCK) == 3


def test_each_card_can_attack_on_arrival_in_beginner_mode():
    for each in pool().for_beginners:
        assert any(skill.stars <= 1 and skill.behaviour.verb == cards.DAMAGE for skill in each.skills), each.id


def test_no_card_does_all_that_another_does():
    kinds = {each.id: kinds_of_behaviour(each) for each in ZODIAC_CARDS}
    assert [(a, b) for a, b in permutations(kinds, 2) if kinds[a] >= kinds[b]] == []


def test_every_card_has_a_story_below():
    assert {name.split("_")[1] for name in globals() if name.startswith("test_")} >= set(NEW.by_id)


def beside(card_id, stars, ally, skill):
    """An ally of the card is attacked with the skill, and with its effect if it can be."""
    table = Table({"f1": card(skill)}, {"f3": built_in(card_id, stars), ally: card()}).act("f1", "skill 1")
    table.play(*[move for move in table.moves if move == f"target {ally}"])
    return table.play(*[move for move in table.moves if move == "effect"])


def test_sheratan_charges_a_whole_row_on_arrival_and_fights_on_with_no_stars():
    assert hurt(acts("sheratan", "f1", "skill 2")) == {"f1": 20, "f2": 20, "f3": 20}
    assert hurt(acts("sheratan", "f1", "skill 1", "target f2", stars=0)) == {"f2": 20}


@pytest.mark.parametrize(("stars", "total"), [(1, 10), (2, 30), (3, 60)])
def test_elnath_wakes_slowly_and_cannot_be_locked(stars, total):
    assert sum(hurt(acts("elnath", "f1", f"skill {stars}", stars=stars, enemy=crowd("f1 b1"))).values()) == total
    assert attacked("elnath", f"{POKE}, blue lock", stars).status is None


def test_pollux_gives_his_own_life_to_an_ally():
    table = acts("pollux", "f1", "skill 1 ability", allies=crowd("b1", hp=70, damage=60))
    assert (table.own("b1").hp, lost(table.own("f1"))) == (60, 20)


@pytest.mark.parametrize(("stars", "damage"), [(1, 10), (2, 20)])
def test_denebola_leads_the_front_row_until_she_spends_her_stars(stars, damage):
    table = acts("denebola", "f1", "wait", stars=stars, allies=crowd("f2"), enemy=WAITING)
    assert hurt(table.act("f2", "skill 1")) == {"f1": damage}


def test_markab_hits_the_far_row_from_either_row():
    assert hurt(acts("markab", "f1", "skill 1")) == {"b1": 10, "b2": 10, "b3": 10}
    assert hurt(acts("markab", "b1", "skill 2", "target f1")) == {"f1": 20}


def test_mirfak_turns_a_row_to_stone_and_reflects_spend_skills():
    table = acts("mirfak", "f1", "skill 2", "effect", stars=4)
    assert list(table.each("status").values()) == ["locked"] * 3 + [None] * 3
    assert (lost(attacked("mirfak", SPEND)), lost(attacked("mirfak", POKE))) == (0, 10)


def test_sulafat_walls_off_normal_skills_but_not_spend_skills():
    table = acts("sulafat", "f1", "skill 2", enemy={"f1": card(POKE, SPEND)}).act("f1")
    assert [move for move in table.moves if move.startswith("skill")] == ["skill 2"]


def test_rasalgethi_wears_himself_out_on_a_whole_row_and_then_rests():
    table = acts("rasalgethi", "f1", "skill 1 ability", stars=2)
    assert (list(hurt(table).values()), lost(table.own("f1"))) == ([20] * 3, 10)
    assert lost(acts("rasalgethi", "f1", "skill 2", stars=2, damage=40).own("f1")) == 0


def test_porrima_mends_every_ally_between_rounds():
    table = acts("porrima", "b1", "wait", stars=2, allies=crowd("f1 b2", damage=20)).wait_out_round()
    assert (table.own("f1").hp, table.own("b2").hp) == (40, 40)


@pytest.mark.parametrize(("stars", "move", "damage"), [(1, "skill 1", 20), (2, "skill 1", 40), (3, "skill 2", 60)])
def test_alnasl_aims_better_the_longer_it_waits(stars, move, damage):
    table = acts("alnasl", "b1", move, "target b3", stars=stars, enemy=crowd(hp=70))
    assert table.enemy("b3").hp == 70 - damage


def test_sadalsuud_fills_twice_as_fast_and_pours_for_the_front_row():
    assert acts("sadalsuud", "b1", "wait").wait_out_round().own("b1").stars == 3
    assert acts("sadalsuud", "b1", "skill 3", allies=crowd("f1 b2")).each("stars", 0) == {"f1": 2, "b1": 0, "b2": 1}


def test_brachium_raises_the_stakes_for_its_whole_side_and_locks_from_afar():
    assert beside("brachium", 2, "f1", POKE).enemy("f1").hp == 30
    table = acts("brachium", "b1", "wait", stars=2, allies=crowd("f1"), enemy=WAITING)
    assert hurt(table.act("f1", "skill 1")) == {"f1": 30}
    assert acts("brachium", "b1", "skill 2", "target b2", "effect", stars=3).enemy("b2").status == "locked"


def test_alnair_weaves_its_own_feathers_into_stars_for_all():
    table = acts("alnair", "b1", "skill 1 ability", allies=crowd("f1 b2"))
    assert (set(table.each("stars", 0).values()), lost(table.own("b1"))) == ({2}, 20)


def test_rotanev_sweeps_whichever_row_it_stands_in():
    assert set(hurt(acts("rotanev", "b1", "skill 1", "decline"))) == {"b1", "b2", "b3"}
    assert set(hurt(acts("rotanev", "f1", "skill 2"))) == {"f1", "f2", "f3"}


def test_schedar_shows_off_at_three_stars_and_pays_for_it():
    assert hurt(acts("schedar", "b1", "skill 1", stars=3, enemy=crowd("f1 b1"))) == {"f1": 30, "b1": 30}
    assert (lost(attacked("schedar", POKE, stars=2)), lost(attacked("schedar", POKE, stars=3))) == (10, 20)


def test_achernar_dams_up_for_one_round_and_floods_in_the_next():
    assert acts("achernar", "b1", "skill 2").wait_out_round().own("b1").stars == 4
    assert list(hurt(acts("achernar", "b1", "skill 3", stars=4)).values()) == [30] * 6


def test_tarf_shelters_the_back_row_but_not_the_front():
    assert [beside("tarf", 2, ally, SPEND).enemy(ally).hp for ally in ("b1", "f1")] == [40, 30]


def test_shaula_poisons_anyone_and_marks_them_for_every_ally():
    table = acts("shaula", "b1", "skill 1", "effect", allies=crowd("f1"), enemy=WAITING)
    assert hurt(table.act("f1", "skill 1")) == {"f1": 30}


def test_algedi_starts_a_panic_at_four_stars_and_keeps_them():
    table = acts("algedi", "b1", "skill 2", "effect", stars=4, enemy=crowd("f1 f2 f3"))
    table.play("move f1 b1", "move f2 b2", "move f3 b3")
    assert (hurt(table), table.own("b1").stars) == ({"b1": 20, "b2": 20, "b3": 20}, 4)


def test_alrescha_ties_its_allies_in_place_and_an_enemy_in_knots():
    assert {beside("alrescha", 0, "f1", f"{POKE}, blue {way}").enemy("f1").hp for way in ("move", "swap")} == {40}
    assert acts("alrescha", "f1", "skill 2", "target b1", "effect", stars=3).enemy("b1").status == "locked"


def test_asellus_digs_in_at_two_stars():
    assert [lost(attacked("asellus", SPEND, stars)) for stars in (1, 2)] == [20, 10]
    assert ["step f2" in acts("asellus", "f1", stars=stars).moves for stars in (1, 2)] == [True, False]


def test_felis_knocks_a_card_off_its_square_and_shakes_off_any_wound():
    table = acts("felis", "b1", "skill 2", "effect", "move f1 b3", damage=30, enemy=crowd("f1"))
    assert (hurt(table), lost(table.wait_out_round().own("b1"))) == ({"b3": 10}, 0)


def test_naos_turns_one_star_into_two_for_the_crew():
    table = acts("naos", "f1", "skill 1 ability", "target b1", stars=2, allies=crowd("b1"))
    assert table.each("stars", 0) == {"f1": 1, "b1": 3}


def test_gomeisa_weeps_three_enemies_over_the_brim_and_is_too_sweet_to_poke():
    table = acts("gomeisa", "b1", "skill 2", "effect", stars=2, enemy=crowd("f1 f2 b1", stars=4))
    assert len(table.view.graveyards[1]) == 3
    assert lost(attacked("gomeisa", POKE, stars=2)) == 0
