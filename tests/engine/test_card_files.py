import pkgutil

import pytest

import fudaba
from fudaba.zenshinken.cards import CARD_FORMAT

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
    "stray spaces": CLEAN.replace(",", " , "),
    "reordered and extra columns": each_row(lambda cells: ["note", *reversed(cells)]),
}


@pytest.mark.parametrize("file", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(file):
    assert techniques(file) == CARD_FORMAT.load("dojo").techniques


def test_mistakes_come_all_at_once_with_row_and_column():
    with pytest.raises(fudaba.BadCards) as refused:
        techniques(CLEAN.replace("00,high,01", "02,hihg,01").replace("knee,", "jab,").replace("手刀,Knife Hand", ","))
    assert set(refused.value.problems) == {
        "Row 2, column stance: nobody could ever take stance 02: a digit card has two sides,"
        " and the other cards use 00, 01, 10, 11.",
        "Row 2, column marks: “hihg” is not one of: top, high, middle, low, bottom, 頭上, 上段, 中段, 下段, 足元.",
        "Row 4, column id: “jab” is already used in row 2.",
        "Row 15, column name_en: a card needs a name in at least one language.",
    }


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "empty"),
        (b"x" * 1_000_001, "limit of 1,000,000 bytes"),
        (bytes(range(256)) * 9, "not text"),
        (CLEAN.replace("marks", "lanes"), "lacks these columns: marks"),
        (CLEAN.replace("link", "link,link"), "repeats these columns: link"),
        (CLEAN.replace("00,high,01", "00,high,low,01"), "Row 2 has more cells"),
        (CLEAN.split("palm")[0], "4 to 60 techniques; the Novice has 3"),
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
