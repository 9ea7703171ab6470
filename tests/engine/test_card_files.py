import csv
import pkgutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fudaba
from fudaba.games import GAMES, game_named, read_any_cards
from fudaba.zenshinken.card_format import CARD_FORMAT
from tests.card_sets import HERE, saved_by_excel

CLEAN = pkgutil.get_data("fudaba.zenshinken", "dojo.csv").decode()
FULL_WIDTH = str.maketrans("01", "０１")


def techniques(file):
    return CARD_FORMAT.load(fudaba.read_cards("zenshinken", file)).techniques


def each_row(change):
    return "\n".join(",".join(change(line.split(","))) for line in CLEAN.splitlines())


AS_SAVED = {
    "Japanese Excel": CLEAN.replace("\n", "\r\n").encode("cp932"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": CLEAN.replace(",", ";"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "numbers without zeros": CLEAN.replace(",01", ",1").replace(",00", ",0"),
    "full-width digits": CLEAN.translate(FULL_WIDTH),
    "capitals": CLEAN.replace("high", "HIGH").replace("stance", "Stance").replace("jab,", "JAB,"),
    "Japanese lanes": CLEAN.replace("high low", "上段・下段"),
    "title and empty rows": "My set,,,\n\n" + CLEAN.replace("\n", "\n,,,,,\n\n"),
    "Excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "Numbers, every cell quoted": "Table 1\n" + each_row(lambda cells: [f'"{cell}"' for cell in cells]),
    "digits kept as text": CLEAN.replace(",01", ",'01").replace(",10", ',="10"').replace(",11", ",11.0"),
    "invisible characters": CLEAN.replace("Jab", "Jab\u200b").replace("middle low", "middle\xa0low"),
    "a rule and the header again": CLEAN.replace("stomp,", f"---,---\n{CLEAN.splitlines()[0]}\nstomp,"),
    "stray spaces": CLEAN.replace(",", " , "),
    "reordered and extra columns": each_row(lambda cells: ["note", *reversed(cells)]),
}


@pytest.mark.parametrize("file", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(file):
    assert techniques(file) == CARD_FORMAT.load("dojo").techniques
    assert CARD_FORMAT.read(file) == CARD_FORMAT.read(CLEAN)  # So that friends' copies match.


def test_mistakes_come_all_at_once_with_row_and_column():
    with pytest.raises(fudaba.BadCards) as refused:
        techniques(CLEAN.replace("00,high,01", "02,hihg,01").replace("knee,", "jab,").replace("手刀,Knife Hand", ","))
    assert set(refused.value.problems) == {
        "Row 2, column stance: no player could take stance 02: a digit card has only two sides,"
        " and the other cards use 00, 01, 10, 11.",
        "Row 2, column marks: “hihg” is not one of: top, high, middle, low, bottom, 頭上, 上段, 中段, 下段, 足元."
        " Did you mean “high”?",
        "Row 4, column id: “jab” is already used in row 2.",
        "Row 15, column name_en: a card needs a name in at least one language.",
    }


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "empty"),
        (b"x" * 1_000_001, "limit of 1,000,000 bytes"),
        (bytes(range(256)) * 9, "not text"),
        (b"PK\x03\x04" + bytes(99), "This is a workbook"),
        (CLEAN.replace("stance", "stanse"), "no column “stanse”. Did you mean “stance”"),
        (CLEAN.replace("link", "link,seats"), "no column “seats”. Did you mean “seat”"),
        (CLEAN.replace("marks", "hits"), "lacks these columns: marks"),
        (CLEAN.replace("link", "link,link"), "repeats these columns: link"),
        (CLEAN.replace("00,high,01", "00,high,low,01"), "Row 2 has more cells"),
        (CLEAN.split("palm")[0], "4 to 60 cards, but the Novice has 3"),
        (CLEAN + "a,a,a,00,high,\n" * 1000, "limit of 1,000 cards"),
        (CLEAN.replace("Jab", "J" * 200_000), "cannot be read as CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "file",
)
def test_a_file_that_is_no_set_says_why(file, cause):
    with pytest.raises(fudaba.BadCards, match=cause):
        techniques(file)


def test_a_record_carries_a_custom_set():
    cards = fudaba.read_cards("zenshinken", CLEAN.replace("Jab", "<b>{x}"))
    match = fudaba.load_match(fudaba.new_match("zenshinken", cards=cards).record())
    assert match.view(0).cards["jab"].name == "<b>{x}"


def test_a_ragged_row_does_not_hide_other_mistakes():
    with pytest.raises(fudaba.BadCards) as refused:
        techniques(CLEAN.replace("00,high,01", "00,high,low,01").replace("01,middle", "01,midle"))
    assert [problem[:5] for problem in refused.value.problems] == ["Row 2", "Row 6"]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("utf-8", name) for name in ("Ação", "Épée", "Maître", "Puño", "Café", "Tête à tête", "龍")),
        *(("cp932", name) for name in ("蹴り★", "刻み突き")),
        *(("cp1252", name) for name in ("Fußfeger", "Fouetté", "Ação", "Épée", "Régulus der Große")),
    ],
)
def test_one_column_of_names_is_enough(encoding, name):
    file = each_row(lambda cells: [cells[0], *cells[2:]]).replace("name_en", "Name").replace("Jab", name)
    assert techniques(file.encode(encoding))[0].name == name


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_set_comes_back_from_an_export_that_excel_has_saved_again(game):
    card_format = game_named(game).card_format
    ours = card_format.load(card_format.built_in[0])
    exported = card_format.write(card_format.rows(ours)).encode("utf-8").decode("utf-8-sig")
    found, (rows, _mistakes, _remark) = read_any_cards(
        saved_by_excel(list(csv.DictReader(exported.splitlines())), "cp932", ",")
    )
    assert (found.name, rows) == (game, card_format.rows(ours))
    assert list(card_format.describe(card_format.load(rows))) == list(card_format.describe(ours))


@pytest.mark.parametrize("game", GAMES)
def test_the_released_export_is_still_read_and_written(game):
    file = (HERE / f"{game}-1.csv").read_bytes()
    found, (rows, _mistakes, _remark) = read_any_cards(file)
    assert (found.name, found.card_format.write(rows).encode()) == (game, file)
    assert file.startswith(b"\xef\xbb\xbfid,")


@settings(max_examples=60, derandomize=True)
@given(st.text("=+-@＝'\",;|<b>1蹴", min_size=1, max_size=6))
def test_an_exported_name_is_never_a_formula_and_comes_back_unchanged(name):
    rows = CARD_FORMAT.read(CLEAN)
    rows[0]["name_en"] = name
    file = CARD_FORMAT.write(rows)
    assert not any(cell.startswith(tuple("=+-@＝")) for row in csv.reader(file.splitlines()) for cell in row)
    assert CARD_FORMAT.read(file.encode()) == rows
