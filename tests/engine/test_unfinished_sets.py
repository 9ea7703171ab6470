from random import Random

import pytest

import fudaba
from fudaba.games import GAMES, game_named, read_unfinished_cards
from tests.card_sets import starlight_rows

HEADER = "id,name_en,stance,marks,link\n"
TYPED = [
    "",
    "?",
    "Self",
    "both",
    "-",
    "なし",
    "None",
    "=1+1",
    "'-",
    'a "b", c',
    "ROUND",
    "Skill 2",
    "7",
    "20",
    "x" * 50,
]


def places(mistakes):
    return [(mistake.row, mistake.column) for mistake in mistakes]


def test_sound_cells_come_back_tidied_and_mistaken_ones_as_written():
    game, (rows, mistakes, _remark) = read_unfinished_cards(
        f"My set\n{HEADER}JAB,Jab,1,HIGH Hihg,\n\nkick,,00,LOW,Maybe\n"
    )
    assert game.name == "zenshinken"
    assert rows == [
        {"id": "jab", "name_en": "Jab", "stance": "01", "marks": "HIGH Hihg"},
        {"id": "kick", "stance": "00", "marks": "low", "link": "Maybe"},
    ]
    assert places(mistakes) == [(3, "marks"), (5, "name_en"), (5, "link")]


@pytest.mark.parametrize("name", GAMES)
def test_a_set_with_no_cards_comes_back(name):
    game = game_named(name)
    assert read_unfinished_cards(game.card_format.write([])) == (game, ([], [], ""))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (HEADER + "a,A,00,high,,more\n", "Row 2 has more cells"),
        (HEADER + "a b,A,00,high,\n", "Row 2, column id"),
        (HEADER + "a,A,00,high,\na,B,00,low,\n", "already used"),
        (HEADER + f"a,A,00,{'high ' * 500},\n", "limit of 2,000 characters"),
    ],
    ids=["ragged", "bad id", "repeated id", "long cell"],
)
def test_what_an_editor_could_not_mend_is_refused_with_the_other_mistakes(file, cause):
    with pytest.raises(fudaba.BadCards, match=f"(?s){cause}.*“hihg”"):
        read_unfinished_cards(file + "z,Z,00,hihg,\n")


def test_a_repeated_id_loses_no_row():
    first, second = starlight_rows()[:2]
    _cards, rows, mistakes = game_named("twinkle-master").card_format.tidied(
        enumerate([first, second | {"id": "regulus"}])
    )
    assert ([row["name_en"] for row in rows], places(mistakes)) == (["Regulus", "Sirius"], [(1, "id")])


@pytest.mark.parametrize("name", GAMES)
def test_whatever_is_typed_keeps_its_mistakes_through_an_export(name):
    card_format, rng = game_named(name).card_format, Random(name)
    ours = card_format.rows(card_format.load(card_format.built_in[0]))
    for _ in range(25):
        typed = [row | {rng.choice(card_format.header[1:]): rng.choice(TYPED) for _ in range(3)} for row in ours]
        _cards, rows, mistakes = card_format.tidied(enumerate(typed, 2))
        assert all(rows[m.row - 2].get(m.column, "") == typed[m.row - 2].get(m.column, "") for m in mistakes)
        assert places(card_format.draft(enumerate(rows, 2))[1]) == places(mistakes)
        _game, (read, found, _remark) = read_unfinished_cards(card_format.write(rows))
        assert (read, places(found)) == (rows, places(mistakes))
