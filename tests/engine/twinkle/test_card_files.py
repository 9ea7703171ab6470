import csv
import io
import pkgutil

import pytest

import fudaba
from fudaba.core.language import LANGUAGES
from fudaba.twinkle import CARD_FORMAT
from fudaba.twinkle.cardtext import card_text, summary
from fudaba.twinkle.powers import TRAITS
from tests.engine.twinkle.positions import STARLIGHT, Table, card, having

CLEAN = pkgutil.get_data("fudaba.twinkle", "starlight-2.csv").decode()
ROWS = list(csv.DictReader(io.StringIO(CLEAN)))


def file_of(rows):
    file = io.StringIO()
    writer = csv.DictWriter(file, ROWS[0])
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()


def understood(file):
    return list(map(summary, CARD_FORMAT.load(fudaba.read_cards("twinkle-master", file))))


def made(spec):
    return Table({"f1": spec}, {}).view.cards["own-f1"]


AS_SAVED = {
    "Japanese Excel": CLEAN.replace("\n", "\r\n").encode("cp932"),
    "semicolons": CLEAN.replace(",", ";"),
    "full width and capitals": CLEAN.replace("damage 20", "ＤＡＭＡＧＥ　２０").replace(",front,", ",Front,"),
    "other spacing": CLEAN.replace("damage 10", "damage10").replace("one front", "one-front").replace("any 2", "any_2"),
    "formatted numbers": CLEAN.replace(",40,", ",40.0,").replace(",1,", ",1.00,").replace(",60,", ",6.00E+01,"),
    "Japanese keywords": CLEAN.replace(",spend,", ",消費,").replace(",round,", ",Ｒ効果,").replace(",back,", ",後列,"),
}


@pytest.mark.parametrize("file", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(file):
    assert understood(file) == list(map(summary, STARLIGHT))


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        ({"hp": "45"}, "hp: “45” is not a multiple of 10 from 10 to 990."),
        ({"hp": "1,000"}, "hp: “1,000” is not a multiple of 10"),
        ({"skill1_stars": ""}, "skill1_stars: this is empty. Write a whole number from 0 to 4."),
        ({"skill1_does": "damge 20"}, "skill1_does: “damge 20” is not one of: damage N, heal N, stars N."),
        ({"skill1_does": "damage"}, "skill1_does: “damage” is not one of"),
        ({"skill1_does": "damage -10"}, "skill1_does: “-10” is not a multiple of 10"),
        ({"skill1_does": "damage 10.5"}, "skill1_does: “10.5” is not a multiple of 10"),
        ({"skill1_target": "all allies"}, "skill1_target: “all allies” is not one of: one front, any 1"),
        ({"skill1_effect": "sick"}, "skill1_effect: “sick” is not one of: blue move"),
        ({"skill1_effect": "blue cure"}, "skill1_effect: “blue cure” is not one of"),
        ({"skill2_effect": "blue sick"}, "skill2_effect: a round skill has no added effect."),
        ({"skill2_does": "guard 10 and extra star"}, "skill2_does: “extra star” is not one of"),
        ({"skill1_en": "x" * 41}, "skill1_en: a name is at most 40"),
        ({"ability_cost": "hp 10"}, "ability_cost: only an optional ability has a cost."),
        ({"portrait": "<b>"}, "portrait: a portrait is the name of an icon"),
        ({name: "" for name in ROWS[0] if name.startswith("skill")}, "skill1_kind: a card needs a normal or a spend"),
        (
            {"skill1_kind": "spend", "ability_kind": "optional", "ability_does": "heal 10"},
            "ability_does: this ability fits none of the card's skills.",
        ),
    ],
)
def test_a_mistake_is_reported_once_with_its_row_and_column(cells, problem):
    with pytest.raises(fudaba.BadCards) as refused:
        understood(file_of([ROWS[0] | cells, *ROWS[1:]]))
    (only,) = refused.value.problems
    assert only.startswith(f"Row 2, column {problem}")


def test_a_set_that_cannot_fill_a_deck_is_refused():
    with pytest.raises(fudaba.BadCards, match="needs 6 Trick cards, but this set has 5"):
        understood(file_of(ROWS[:29]))


def test_a_custom_set_plays_with_no_decks_given_and_travels_in_its_record():
    cards = fudaba.read_cards("twinkle-master", file_of(row | {"id": f"my-{row['id']}"} for row in ROWS[6:30]))
    match, player = fudaba.new_match("twinkle-master", 1, cards=cards), fudaba.opponent("greedy", 1)
    while match.result is None:
        match.play(player.choose(match.view(match.to_move)))
    assert fudaba.load_match(match.record()).view(0) == match.view(0)


def test_card_text_is_written_from_the_data():
    hero = made(card("spend back 2: damage 20, any 2, red lock", "round front 1: guard 10 and rooted, all allies"))
    assert summary(hero) == (
        "Own-f1 Attack HP 50"
        " | Skill 1 [Spend, back row, ★2] 20 damage to any 2 enemies. + Lock (red, 1 star)"
        " | Skill 2 [Round, front row, ★1] Until the round ends, allies take 10 less damage from attacks,"
        " and cannot move on their own."
    )
    fudaba.set_language("ja")
    assert card_text(hero).skills[0].does == "好きな敵2体に20ダメージ。"


def test_an_optional_ability_is_shown_as_printed_and_as_a_move():
    text = card_text(made(card(ability="optional 2 hp 10: boost 20")))
    assert text.ability.does == "Pay 10 HP. This attack deals 20 more damage."
    assert [(use.move, use.stars, use.does) for use in text.with_ability] == [
        ("skill 1 ability", 2, "Pay 10 HP. 30 damage to one front enemy.")
    ]


@pytest.mark.parametrize(
    ("ability", "kind", "does"),
    [
        ("optional 2: boost 20", "Normal", "30 damage"),
        ("optional 2 hp 10: boost 20", "Spend damage", "Pay 10 HP. 30 damage"),
        ("optional 2 stars 1: boost 20", "Spend damage", "Pay 1 star. 30 damage"),
        ("optional 2 stars 2: boost 20", "Spend", "30 damage"),
    ],
)
def test_a_paid_ability_is_badged_as_spend_damage_and_names_its_price_once(ability, kind, does):
    (use,) = card_text(made(card(ability=ability))).with_ability
    assert (use.kind_name, use.does) == (kind, f"{does} to one front enemy.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trait_has_its_own_words(language):
    fudaba.set_language(language)
    assert len({card_text(made(having(trait.written(10)))).ability.does for trait in TRAITS}) == len(TRAITS)


def test_beginners_cards_show_no_ability_or_round_skill():
    texts = list(map(card_text, STARLIGHT.for_beginners))
    assert {text.ability for text in texts} == {None}
    assert {skill.kind for text in texts for skill in text.skills} == {"normal", "spend"}


def test_a_typo_blames_only_its_own_cell():
    words = ("kind", "row", "does", "target", "effect", "cost")
    typos = [(row, column) for row in ROWS for column in row if row[column] and column.endswith(words)]
    _cards, mistakes = CARD_FORMAT.draft(
        (number, row | {"id": f"c{number}", column: f"q{row[column]}"}) for number, (row, column) in enumerate(typos)
    )
    assert [(each.row, each.column) for each in mistakes] == list(enumerate(column for _row, column in typos))
