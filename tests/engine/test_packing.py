import pytest
from hypothesis import given
from hypothesis import strategies as st

import fudaba
from fudaba.core.record import MAX_LENGTH
from fudaba.formats.packing import pack, unpack


@given(st.text())
def test_any_text_becomes_letters_and_digits_and_comes_back(text):
    code = pack(text)
    assert code.isalnum()
    assert unpack(code) == unpack(f" {code[:4].upper()}\n{code[4:]}") == text


def test_whatever_follows_a_code_is_ignored():
    assert {unpack(pack("札場") + after) for after in (".", "。", "?a=1&b", " see you")} == {"札場"}


def test_a_released_link_still_opens():
    assert unpack("pdnhwnth5xjqkwyab7gqi2i") == "札場"


@pytest.mark.parametrize("damage", [lambda code: code[:-8], lambda code: code[:20] + "!" + code[21:], lambda code: ""])
def test_a_damaged_code_is_refused(damage):
    with pytest.raises(fudaba.BadRecord, match="cut short or altered"):
        unpack(damage(pack(fudaba.new_match("zenshinken", 1).record())))


def test_a_code_that_would_inflate_past_the_limit_is_refused():
    with pytest.raises(fudaba.BadRecord, match="limit"):
        unpack(pack("a" * 3 * MAX_LENGTH))
