import json

import pytest

import fudaba
from fudaba.core.record import MAX_LENGTH, Record

RECORD = fudaba.new_match("zenshinken", seed=1).record()


def edited(**fields):
    return json.dumps(json.loads(RECORD) | fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  \n", "empty"),
        ("hello", "not a Fudaba record"),
        ('{"name": "x"}', "not a Fudaba record"),
        ('{"a":' * 100_000, "record"),
        ('{"fudaba":' + "9" * 5000 + "}", "not a Fudaba record"),
        (RECORD[10:], "beginning is missing"),
        (" " * MAX_LENGTH + RECORD, "limit of 2,000,000"),
        (edited(fudaba=2), "newer Fudaba"),
        (edited(game="go"), "no game called “go”"),
        (edited(moves="jab"), "“moves” is missing or of the wrong kind"),
        (edited(setup={"cards": "../x"}), "one of: dojo"),
        (edited(check="00000000"), "checksum"),
        (Record("zenshinken", {"cards": "dojo"}, ["draw jab"]).text(), "middle of a draw"),
        (Record("zenshinken", {"cards": "dojo"}, ["draw jab", "draw jab"]).text(), "Step 2 .* A card must be drawn"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_record_names_the_cause(text, cause):
    with pytest.raises(fudaba.BadRecord, match=cause):
        fudaba.load_match(text)


def test_the_cause_is_in_the_users_language():
    fudaba.set_language("ja")
    with pytest.raises(fudaba.BadRecord, match="途中で切れて"):
        fudaba.load_match(RECORD[:50])


def test_a_record_survives_an_editor():
    reformatted = "\ufeff" + json.dumps(json.loads(RECORD), indent=2, sort_keys=True).replace("\n", "\r\n") + "\r\n"
    assert fudaba.load_match(reformatted).record() == RECORD


def test_a_record_holds_no_seed():
    assert "987654321" not in fudaba.new_match("zenshinken", seed=987654321).record()


def test_matches_without_a_seed_differ():
    assert len({fudaba.new_match("zenshinken").record() for _ in range(5)}) == 5


def test_unknown_names_list_the_known_ones():
    with pytest.raises(fudaba.BadSetup, match="Choose from: zenshinken"):
        fudaba.new_match("go")
    with pytest.raises(fudaba.BadSetup, match="no option “colour”"):
        fudaba.new_match("zenshinken", colour="red")


def test_a_seat_is_zero_or_one():
    with pytest.raises(ValueError, match="0 or 1"):
        fudaba.new_match("zenshinken").view(-1)
