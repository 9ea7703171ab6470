"""No column, row or name that a designer plainly meant is lost without a word."""

import pytest

import fudaba
from fudaba.cli import main
from fudaba.games import read_any_cards, read_unfinished_cards
from tests.card_sets import starlight_rows
from tests.engine.test_card_files import CLEAN
from tests.engine.twinkle.test_card_files import CLEAN as STARLIGHT

DOJO = read_any_cards(CLEAN)[1].rows


def with_column(heading, cells, file=CLEAN):
    header, *lines = file.splitlines()
    cells = [*cells, *[""] * len(lines)]
    return "\n".join([f"{header},{heading}", *(f"{line},{cell}" for line, cell in zip(lines, cells, strict=False))])


def with_header(header, file=CLEAN):
    return header + "\n" + file.partition("\n")[2]


def only_name(column, name):
    rows = (f"{row['id']},{name if row['id'] == 'sweep' else ''},Kick,00,high," for row in DOJO)
    other = "name_en" if column == "name_ja" else "name_ja"
    return "\r\n".join([f"id,{column},{other},stance,marks,link", *rows])


SAME_AS_DOJO = {
    "name_jp": CLEAN.replace("name_ja", "name_jp"),
    "English headings": with_header("Card ID,Japanese name,Name (English),Stance number,Lanes,Link number"),
    "Japanese headings": with_header("ID,日本語名,英語名,態勢値,印,連携"),
    "the editor's headings": with_header("ＩＤ,名前（日本語）,名前（英語）,態勢値,印,連携先"),
    "lane letters": CLEAN.replace("high", "H").replace("middle", "M").replace(",low", ",L").replace(" low", " L"),
    "Japanese lane letters": CLEAN.replace("high", "上")
    .replace("middle", "中")
    .replace(",low", ",下")
    .replace(" low", " 下"),
    "lanes run together": CLEAN.replace("high low", "上下").replace("high middle", "HM"),
    "lanes in a sentence": CLEAN.replace("middle low", "middle and low").replace("high low", "high+low"),
    **{
        f"{none} for no link": CLEAN.replace(",\n", f",{none}\n")
        for none in ("-", "—", "ー", "None", "N/A", "なし", "×")
    },
    "a dash for either seat": with_column("seat", ["-"] * 16),
    "notes": with_column("Design notes", ["high", "novice", '"two\nlines, with a comma"']),
    "notes in Japanese": with_column("備考", ["師範"]),
    "notes under any heading": with_column("Thoughts", ["too strong?", "fine", "low"]),
    "the set's name": with_column("Set", ["Dojo"] * 16),
    "numbered rows": with_column("", map(str, range(16))),
    "empty columns": CLEAN.replace("\n", ",,,\n"),
    "one of each, and the total": with_column("count", ["1"] * 16) + "\n,,,,,,16\nTotal,,,,,,16",
}


@pytest.mark.parametrize("file", SAME_AS_DOJO.values(), ids=SAME_AS_DOJO)
def test_another_way_to_write_a_set_gives_the_same_cards(file):
    assert read_any_cards(file)[1].rows == DOJO


REFUSED = {
    "no column “seet”. Did you mean “seat”": with_column("seet", ["novice"]),
    "no column “Who”. Did you mean “seat”": with_column("Who", ["novice", "師範"]),
    "no column “cuont”. Did you mean “count”": with_column("cuont", ["3"]),
    "no column “Kanji name”. Did you mean “name_ja”": CLEAN.replace("name_ja", "Kanji name"),
    "“also”, and it looks like a second “marks”": with_column("also", ["low"]),
    "“link2”, and it looks like a second “link”": with_column("link2", ["11"]),
    "repeats these columns: link .link = 連携.": with_column("連携", ["11"]),
    "column G has no heading, but holds “novice”": with_column("", ["novice"]),
    "no column “skill4_kind”": with_column("skill4_kind", ["normal"], STARLIGHT),
    "no column “skill1_range”": with_column("skill1_range", ["far"], STARLIGHT),
    "no column “extra”": with_column("extra", ["blue sick"], STARLIGHT),
    "limit of 200 columns": with_column(",".join(f"c{n}" for n in range(200)), []),
    "Row 9 opens a quotation mark": with_column("notes", [""] * 7 + ['"too strong?']),
    "Row 2 opens a quotation mark": with_column("notes", ['"strong', "", '"weak']),
    "Row 3 opens a quotation mark": with_column("notes", ["", '"strong', "", 'reach 5"']),
    "Row 17 opens a quotation mark": CLEAN.replace("Side Kick", '"Side Kick').strip(),
    "Row 2, column count: “many” is not a whole number from 0 to 60": with_column("count", ["many"]),
    "limit of 1,000 cards": with_column("count", ["60"] * 17, CLEAN + "a,a,a,00,high,"),
    "Row 2, column count: a deck in this game holds each card only once": with_column("枚数", ["2"], STARLIGHT),
}


@pytest.mark.parametrize("read", [read_any_cards, read_unfinished_cards])
@pytest.mark.parametrize("cause", REFUSED)
def test_what_would_be_lost_is_named(cause, read):
    with pytest.raises(fudaba.BadCards, match=cause):
        read(REFUSED[cause])


@pytest.mark.parametrize(
    ("file", "heading"),
    [
        (STARLIGHT.replace("ability_cost", "cost"), "cost"),
        (STARLIGHT.replace("ability_cost", "代償"), "代償"),
        (with_column("amount", ["3"]), "amount"),
        (with_column("画像", ["jab.png"]), "画像"),
        (with_column("a\x1b[2Jb", ["1"]), "a"),
    ],
)
def test_a_column_that_is_not_read_is_named(file, heading):
    remark = read_any_cards(file)[1].remark
    assert remark.startswith(f"These columns are not read: {heading}")
    assert "\x1b" not in remark


@pytest.mark.parametrize("name", ["name_jp", "notes", "notes in Japanese", "numbered rows", "empty columns"])
def test_notes_and_empty_columns_get_no_remark(name):
    assert read_any_cards(SAME_AS_DOJO[name])[1].remark == ""


def test_the_command_names_such_a_column_apart_from_the_cards(tmp_path, capsys):
    (path := tmp_path / "set.csv").write_text(with_column("amount", ["3"]), encoding="utf-8")
    assert main(["check", str(path)]) == 0
    printed = capsys.readouterr()
    assert "amount" in printed.err
    assert "amount" not in printed.out


def test_no_seat_is_not_taken_for_both():
    with pytest.raises(fudaba.BadCards, match="Row 2, column seat"):
        read_any_cards(with_column("seat", ["none"]))


@pytest.mark.parametrize(("heading", "three"), [("count", "3"), ("枚数", "３枚"), ("Qty", "x3"), ("投入枚数", "3")])
def test_copies_of_a_technique_get_ids_of_their_own(heading, three):
    _game, (rows, _mistakes, _remark) = read_any_cards(
        with_column(heading, [three, "", "0"], CLEAN.replace("palm,", "jab-2,"))
    )
    assert [row["id"] for row in rows[:5]] == ["jab", "jab-3", "jab-4", "sweep", "jab-2"]
    assert rows[1] == DOJO[0] | {"id": "jab-3"}
    view = fudaba.new_match("zenshinken", 1, cards=rows).view(0)
    assert len(view.hand + view.deck) == 17


def test_a_mistake_in_a_card_with_copies_is_named_once():
    _game, (rows, mistakes, _remark) = read_unfinished_cards(
        with_column("count", ["3"], CLEAN.replace("high", "hihg", 1))
    )
    assert ([row["marks"] for row in rows[:3]], len(mistakes)) == (["hihg"] * 3, 1)


def test_a_character_counted_as_none_is_left_out():
    _game, (rows, _mistakes, _remark) = read_any_cards(with_column("count", ["0", "1"], STARLIGHT))
    assert [row["id"] for row in rows] == [row["id"] for row in starlight_rows()[1:]]


def test_a_dash_is_no_name_but_a_card_may_be_called_none():
    _game, (rows, _mistakes, _remark) = read_any_cards(
        CLEAN.replace("刻み突き", "-").replace("足払い,Foot Sweep", "-,None")
    )
    assert [(row.get("name_ja"), row["name_en"]) for row in rows[:2]] == [(None, "Jab"), (None, "None")]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("column", "name", "encoding"),
    [
        *(("name_ja", name, code) for name in ("足払い", "手刀", "ジャブ") for code in ("cp932", "euc_jp", "utf-8")),
        *(("name_en", name, "cp1252") for name in ("Fouetté", "Fußfeger", "Maître", "Puño")),
    ],
)
def test_one_name_is_enough_to_tell_the_encoding(language, column, name, encoding):
    fudaba.set_language(language)
    assert read_any_cards(only_name(column, name).encode(encoding))[1].rows[1][column] == name


def test_a_name_that_was_garbled_before_it_was_saved_is_a_mistake():
    _game, (_rows, mistakes, _remark) = read_unfinished_cards(
        only_name("name_ja", "足払い".encode("cp932").decode("cp1252"))
    )
    assert "UTF-8" in mistakes[0]
