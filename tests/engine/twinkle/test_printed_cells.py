"""A designer may copy whatever the cards print, in either language."""

import csv
from pathlib import Path

import pytest

import fudaba
from fudaba.core.language import LANGUAGES
from fudaba.formats.row import Row
from fudaba.games import read_any_cards
from fudaba.twinkle import CARD_FORMAT
from fudaba.twinkle.cardtext import card_text, whom_text
from fudaba.twinkle.powers import TRAITS
from fudaba.twinkle.printed import in_usual_words
from tests.engine.twinkle.positions import STARLIGHT
from tests.engine.twinkle.test_card_files import CLEAN, ROWS, file_of

USUAL = CARD_FORMAT.rows(STARLIGHT)
PARTS = {
    "ja": "名",
    "en": "名（英語）",
    "kind": "種類",
    "row": "配列",
    "stars": "★",
    "does": "効果",
    "target": "対象",
    "effect": "追加効果",
    "cost": "コスト",
}


def as_printed(row, card):
    """The targets and the cost are only in the sentences."""
    text = card_text(card)
    cells = {name: cell for name, cell in row.items() if not name.endswith(("target", "cost"))}
    cells |= {"attribute": text.attribute_name, "hp": f"HP {text.hp}"}
    for n, skill in enumerate(text.skills, 1):
        cells |= {f"skill{n}_kind": skill.kind_name, f"skill{n}_row": skill.row_name}
        cells |= {f"skill{n}_stars": f"★{skill.stars}", f"skill{n}_does": skill.does}
        cells[f"skill{n}_effect"] = f"+ {skill.effect} ({skill.colour_name})" if skill.effect else ""
    if ability := text.ability:
        cells |= {"ability_kind": ability.kind_name, "ability_stars": f"★{ability.stars}", "ability_does": ability.does}
    return cells


def first_row(cells):
    _cards, (row,), mistakes = CARD_FORMAT.tidied([(2, ROWS[0] | cells)])
    return row, [mistake.column for mistake in mistakes]


@pytest.mark.parametrize("written_in", LANGUAGES)
@pytest.mark.parametrize("read_in", LANGUAGES)
def test_the_printed_cards_read_back(written_in, read_in):
    rows = [
        *CARD_FORMAT.rows(CARD_FORMAT.load("zodiac")),
        *(USUAL[0] | {"id": f"t{n}", "ability_does": t.written(10)} for n, t in enumerate(TRAITS)),
    ]
    fudaba.set_language(written_in)
    file = file_of(map(as_printed, rows, CARD_FORMAT.load(rows)))
    fudaba.set_language(read_in)
    assert CARD_FORMAT.read(file) == rows


def test_what_released_cards_printed_is_still_read_the_same():
    """The file never changes, but gains rows when the wording does."""
    with Path(__file__).with_name("printed-cells.csv").open(encoding="utf-8") as file:
        for meaning in csv.DictReader(file):
            written = {"ability_effect" if meaning["effect"] else "ability_does": meaning.pop("printed")}
            row = in_usual_words(Row(2, written, [], strict=True))
            assert row.cells == {f"ability_{part}": cell for part, cell in meaning.items() if cell}, written


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_target_may_be_written_as_printed(language):
    fudaba.set_language(language)
    rows = [row | {"skill1_target": whom_text(STARLIGHT[row["id"]].skills[0].behaviour.reach)} for row in ROWS]
    assert CARD_FORMAT.read(file_of(rows)) == USUAL


def test_the_header_may_be_in_japanese():
    header = ["ID", "名前", "英語名", "二つ名", "二つ名（英語）", "絵柄", "属性", "ＨＰ"]
    for column in list(ROWS[0])[len(header) :]:
        group, part = column.split("_")
        header.append(group.replace("skill", "スキル").replace("ability", "固有能力") + PARTS[part])
    file = ",".join(header) + "\n" + CLEAN.partition("\n")[2]
    assert read_any_cards(file.encode("cp932"))[1].rows == USUAL


@pytest.mark.parametrize("none", ["-", "－", "none", "N/A", "なし"])
def test_every_empty_cell_may_say_none(none):
    assert CARD_FORMAT.read(file_of({name: cell or none for name, cell in row.items()} for row in ROWS)) == USUAL


@pytest.mark.parametrize(
    ("column", "written", "usual"),
    [
        ("hp", "70 HP", "70"),
        ("skill1_stars", "★★", "2"),
        ("skill1_stars", "-", "0"),
        ("skill3_kind", "Spend −★2", "spend"),
        ("skill1_does", "３０ダメージ", "damage 30"),
        ("skill1_effect", "赤 シック", "red sick"),
        ("skill1_effect", "+ Make Locked −★1", "red lock"),
        ("portrait", "none", None),
    ],
)
def test_short_forms_are_understood(column, written, usual):
    row, mistaken = first_row({column: written})
    assert (row.get(column), mistaken) == (usual, [])


@pytest.mark.parametrize(
    ("column", "written"),
    [
        ("hp", "HP 65"),
        ("hp", "6 0"),
        ("hp", "60%"),
        ("skill1_stars", "★5"),
        ("skill3_kind", "Spend −★3"),
        ("skill1_does", "20 damage to all enemies."),
        ("skill1_does", "ダメージ－10"),
        ("skill1_effect", "Make Sick"),
    ],
)
def test_what_is_wrong_or_at_odds_with_another_cell_is_not_guessed(column, written):
    row, mistaken = first_row({column: written})
    assert (row[column], mistaken) == (written, [column])
