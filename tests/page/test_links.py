"""Links as messengers deliver them."""

import re

import pytest

import fudaba
from fudaba.formats.packing import pack, unpack
from fudaba.friend import Side, read
from fudaba.journey.links import code_of, run_of_code
from fudaba.journey.run import Run
from fudaba.twinkle import deckcode, decks
from page.app.links import address_in
from page.play.card_sets import built_in
from page.twinkle import deck_link
from page.twinkle.own_decks import Decks
from tests.page.storage import Profile

KNOWN = re.compile(r"(record|friend|twinkle-master/deck)/.*|zenshinken/(puzzles|journey)/\w+")
SITE = "https://example.org/fudaba/"
STARLIGHT = built_in("twinkle-master")
DECK = decks.checked(STARLIGHT.cards, "venom")
DECK_CODE = deckcode.encode(STARLIGHT.cards, DECK)
RECORD = fudaba.new_match("zenshinken", 1).record()
RUN = Run.begin("zenshinken", 1)
INVITATION = Side.invite("zenshinken")


def destination(text):
    return address_in(text, KNOWN.fullmatch, deckcode.find)


AS_SENT = {
    "clean": lambda link: link,
    "full stop": lambda link: f"{link}.",
    "Japanese full stop": lambda link: f"{link}。",
    "escaped full stop": lambda link: f"{link}%E3%80%82",
    "query": lambda link: f"{link}?fbclid=IwAR0_9&utm_source=a/b",
    "query before the mark": lambda link: link.replace("#", "?openExternalBrowser=1#"),
    "words around it": lambda link: f"Look (1/2): <{link}> and tell me, ok?",
    "Japanese around it": lambda link: f"これ見て「{link}」どう？",
    "escaped mark": lambda link: link.replace("#/", "%23%2F"),
    "capitals": str.upper,
    "full width": lambda link: "".join(chr(ord(letter) + 0xFEE0) for letter in link),
}


@pytest.mark.parametrize("sent", AS_SENT.values(), ids=AS_SENT)
def test_every_kind_of_link_survives(sent):
    def code_in(start, code):
        address = destination(sent(f"{SITE}#/{start}{code}"))
        assert address.startswith(start)
        return address.removeprefix(start)

    assert unpack(code_in("record/", pack(RECORD))) == RECORD
    assert Decks(Profile().store, STARLIGHT).decoded(code_in("twinkle-master/deck/", DECK_CODE))[1] == DECK
    assert read(code_in("friend/", INVITATION.code)) == INVITATION.invitation
    assert code_in("zenshinken/puzzles/", "daily") == "daily"
    assert run_of_code(code_in("zenshinken/journey/", code_of(RUN))).text() == RUN.text()


@pytest.mark.parametrize("sent", AS_SENT.values(), ids=AS_SENT)
@pytest.mark.parametrize("name", ["", "My Deck #1/2?", "ＡＢｃ 毒と石%20", "".join(map(chr, range(0x1F400, 0x1F428)))])
def test_a_deck_keeps_its_exact_name(sent, name):
    start = "twinkle-master/deck/"
    address = destination(sent(f"{SITE}#/{start}{deck_link.joined(DECK_CODE, name)}"))
    code, arrived = deck_link.parted(address.removeprefix(start))
    assert (Decks(Profile().store, STARLIGHT).decoded(code)[1], arrived) == (DECK, name)


@pytest.mark.parametrize(
    ("packed", "name"),
    [
        (pack("Mine")[:-3], ""),
        ("nonsense" * 10_000, ""),
        (pack("a" * 100_000), "a" * 40),
        (pack("\u202eone\n\x01two "), "one two"),
    ],
    ids=["cut short", "nonsense", "long", "control characters"],
)
def test_a_bad_name_is_tidied_or_dropped_and_the_code_stays(packed, name):
    assert deck_link.parted(f"{DECK_CODE}/{packed}") == (DECK_CODE, name)


def test_bare_codes_lead_to_their_screens_and_other_text_nowhere():
    assert destination(f"My deck: {DECK_CODE[:7]}-{DECK_CODE[7:]}!") == DECK_CODE
    assert destination(INVITATION.code) == f"friend/{INVITATION.code}"
    assert [destination(text) for text in ("", "hello", SITE, f"{SITE}#/nowhere", DECK_CODE[:-1])] == [None] * 5
