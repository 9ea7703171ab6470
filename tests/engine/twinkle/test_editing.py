"""What a form may offer for a skill or an ability, and what each choice does to the cells."""

from random import Random

import pytest

from fudaba.twinkle.editing import ABILITY, MOST_TRAITS, Part
from fudaba.twinkle.vocabulary import CARD_FORMAT
from tests.engine.twinkle.positions import STARLIGHT, card, having

ROWS = CARD_FORMAT.rows(STARLIGHT)
STING = "spend back 2: damage 30, any 2, red lock"


def filled_in(cells):
    return {column: cell for column, cell in cells.items() if cell}


def choose_at_random(part, rng):
    column = rng.choice(["kind", "row", "does", "target", "effect", "cost", "add"]) if part.exists else "kind"
    if column == "add":
        if part.can_add_trait:
            part.add_trait()
    elif column not in ("does", "cost"):
        if menu := part.menu(column):
            part.choose(column, rng.choice([*menu.options]))
    elif menus := part.clause_menus(column):
        place = rng.randrange(len(menus))
        if len(menus) > 1 and rng.random() < 0.3:
            part.drop_clause(column, place)
        elif menus[place].amounts and rng.random() < 0.3:
            part.choose_clause(column, place, amount=rng.choice(menus[place].amounts))
        else:
            part.choose_clause(column, place, rng.choice([*menus[place].options]))


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_choices_spoils_a_cell(seed):
    rng = Random(seed)
    cells = dict(rng.choice(ROWS))
    parts = [Part(cells, prefix) for prefix in ("skill2", "skill3", ABILITY)]
    for _ in range(60):
        choose_at_random(rng.choice(parts), rng)
        cards, mistakes = CARD_FORMAT.draft([(1, cells)])
        assert [m for m in mistakes if "fits no skill" not in m and "needs a normal" not in m] == []
        assert CARD_FORMAT.rows(CARD_FORMAT.draft(enumerate(CARD_FORMAT.rows(cards)))[0]) == CARD_FORMAT.rows(cards)


@pytest.mark.parametrize("detour", [["round"], [""], ["round", "", "normal"], ["", "round"]])
def test_a_skill_comes_back_whole_after_a_detour_through_other_kinds(detour):
    cells = card(STING).cells | {"skill1_en": "Sting"}
    before, part = dict(cells), Part(cells, "skill1")
    for kind in detour:
        part.choose("kind", kind)
    assert cells != before
    part.choose("kind", "spend")
    assert filled_in(cells) == before


@pytest.mark.parametrize("detour", ["automatic", "optional", ""])
def test_every_built_in_ability_comes_back_whole(detour):
    for row in (row for row in ROWS if "ability_kind" in row):
        part = Part(cells := dict(row), ABILITY)
        part.choose("kind", detour)
        part.choose("kind", row["ability_kind"])
        assert filled_in(cells) == row


def test_what_the_player_chose_on_the_detour_is_not_undone():
    part = Part(card(STING).cells, "skill1")
    part.choose_clause("does", 0, "heal #")
    assert (part["does"], part["target"], part["effect"]) == ("heal 30", "self", "")
    part.choose("effect", "blue cure")
    part.choose_clause("does", 0, "damage #")
    assert (part["does"], part["target"], part["effect"]) == ("damage 30", "any 2", "")


def test_a_new_skill_starts_as_a_small_attack():
    part = Part({}, "skill2")
    part.choose("kind", "normal")
    assert [part[name] for name in ("row", "stars", "does", "target")] == ["front", "1", "damage 10", "one front"]


def test_an_amount_that_does_not_suit_the_new_keyword_becomes_the_least():
    part = Part(card(STING).cells, "skill1")
    part.choose_clause("does", 0, "stars #")
    (menu,) = part.clause_menus("does")
    assert (menu.options[menu.chosen], menu.amount, menu.amounts) == ("Give stars", 1, range(1, 5))


def test_traits_can_be_added_up_to_a_limit_and_dropped():
    part = Part(having("hidden").cells, ABILITY)
    while part.can_add_trait:
        part.add_trait()
    part.drop_clause("does", 0)
    assert part["does"].split(" and ") == ["guard 10"] * (MOST_TRAITS - 1)


def test_nothing_is_offered_where_there_is_no_choice():
    part = Part(card(ability="optional 0: boost 10").cells, ABILITY)
    assert [part.menu(column) for column in ("row", "target", "effect")] == [None] * 3
    assert list(part.clause_menus("cost")[0].options) == ["", "hp #", "stars #"]
    part.choose("kind", "automatic")
    assert part.clause_menus("cost") == []


def test_mistakes_stay_as_typed_until_each_is_mended():
    part = Part(card("normal frnt 1: Damge 20, anyone, green sick").cells, "skill1")
    for kind in ("round", "", "spend"):
        part.choose("kind", kind)
    typed = ["frnt", "anyone", "green sick"]
    assert [part.menu(column).chosen for column in ("row", "target", "effect")] == typed
    assert part["does"] == "Damge 20"
    part.choose_clause("does", 0, "damage #")
    assert [part[column] for column in ("does", "row", "target", "effect")] == ["damage 10", *typed]


def test_a_mistaken_trait_survives_a_change_to_its_neighbour():
    part = Part(having("guard 10 and boost 15").cells, ABILITY)
    part.choose_clause("does", 0, amount=20)
    assert part["does"] == "guard 20 and boost 15"
    mistaken = part.clause_menus("does")[1]
    assert (mistaken.options[mistaken.chosen], mistaken.amounts) == ("boost 15", None)


def test_a_cost_on_an_automatic_ability_can_be_taken_off():
    part = Part(card(ability="automatic 0 lots: hidden").cells, ABILITY)
    assert list(part.clause_menus("cost")[0].options) == ["lots", ""]
    part.choose_clause("cost", 0, "")
    assert part["cost"] == ""
