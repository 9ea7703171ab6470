"""Input past a limit is refused in a few harmless lines, and what release 0.1.0 accepted still replays."""

import pickle

import pytest

import fudaba
from fudaba.core.errors import MAX_PROBLEMS
from fudaba.core.playthrough import playthrough
from fudaba.core.record import Record
from fudaba.friend import cards_digest
from fudaba.twinkle import CARD_FORMAT
from tests.card_sets import HERE, starlight_rows
from tests.engine.test_card_files import CLEAN
from tests.fuzzing import COMMANDS, HOSTILE


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nested 900 deep", "nested too deeply"),
        ("nested 10,000 deep", "nested too deeply"),
        ("an endless cell", "column marks: this is longer than the limit of 2,000 characters"),
        ("a mistake in every cell", r"…and [\d,]+ more\.$"),
        ("endless moves", "limit of 50,000 moves"),
        ("commands", r"^[^\x1b\x07\x9b\u202e]{,600}Choose from: zenshinken"),
        ("half a character", "no option “”"),
    ],
)
def test_a_hostile_record_is_refused_with_its_cause(name, cause):
    with pytest.raises(fudaba.BadRecord, match=cause):
        fudaba.load_match(HOSTILE[name])


def test_a_cell_has_one_mistake_and_a_set_a_limited_number():
    with pytest.raises(fudaba.BadCards) as refused:
        fudaba.read_cards("zenshinken", CLEAN + "".join(f"c{n},,C,00,x y z,\n" for n in range(150)))
    problems = refused.value.problems
    assert [problem.split(",")[0] for problem in problems[:2]] == ["Row 18", "Row 19"]
    assert (len(problems), problems[-1]) == (MAX_PROBLEMS + 1, "…and 52 more.")
    assert pickle.loads(pickle.dumps(refused.value)).problems == problems


@pytest.mark.parametrize(
    "record",
    [
        Record("zenshinken", {"x" * 100_000: 1}, []),
        Record("twinkle-master", {"decks": [["x" * 100_000], list(map(str, range(9_999)))]}, []),
    ],
    ids=["option", "deck"],
)
def test_a_long_value_is_not_quoted_whole(record):
    with pytest.raises(fudaba.BadRecord, match=r"\A.{20,600}\Z"):
        fudaba.load_match(record.text())


def test_a_name_in_a_file_loses_what_could_disturb_the_screen():
    assert (
        fudaba.read_cards("zenshinken", CLEAN.replace("Jab", f"J\u2066a{COMMANDS}b"))[0]["name_en"]
        == "Ja]0;title[2J2Jb"
    )


def test_an_ability_that_no_card_could_pay_for_is_a_mistake():
    boost = {"ability_kind": "optional", "ability_does": "boost 10", "ability_cost": "stars 4"}
    usable = starlight_rows()[0] | boost
    assert CARD_FORMAT.draft([(2, usable)])[1] == []
    (mistake,) = CARD_FORMAT.draft([(2, usable | {"skill1_kind": "spend", "skill1_stars": "3"})])[1]
    assert (mistake.column, "needs 6 stars" in mistake) == ("ability_cost", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_opens_from_the_bytes_of_its_file(encoding):
    record = fudaba.new_match("zenshinken", 1, cards=fudaba.read_cards("zenshinken", CLEAN)).record()
    assert fudaba.load_match(f"{record}\r\n".encode(encoding)).record() == record


def test_a_released_record_opens_although_its_cards_would_now_be_refused():
    """Release 0.1.0 wrote it. It has a 7-star ability, garbled and reversed names, and “none” as a name."""
    text = (HERE / "lenient-record-1.json").read_text()
    match = fudaba.load_match(text)
    rows = match.setup["cards"]
    assert {mistake.column for mistake in CARD_FORMAT.draft(enumerate(rows))[1]} == {
        "ability_cost",
        "name_ja",
        "name_en",
    }
    assert Record.parse(match.record().encode()) == Record.parse(text)
    assert cards_digest(rows) == "aec6bc92d03a02da"
    assert match.view(0).cards["sirius"].title.en == "none"
    assert "\u202e" not in playthrough(match)


def test_an_opponent_takes_its_budget_by_position():
    assert fudaba.opponent("expert", 2, 0.5, 9) == fudaba.opponent("expert", seed=2, seconds=0.5, playouts=9)


@pytest.mark.parametrize(
    "budget", [(0, None), ("1", None), (float("nan"), None), (10**400, None), (None, 1.5)], ids=range(5)
)
def test_a_bad_budget_is_named(budget):
    with pytest.raises(fudaba.BadSetup, match="must be a"):
        fudaba.opponent("expert", 2, *budget)
