from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fudaba
from fudaba.twinkle import deckcode, decks
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.effects import CURE
from tests.engine.twinkle.positions import STARLIGHT

CHARGE = STARLIGHT.in_order(decks.ready_made()["charge"].cards)
ATTACK, MAGIC, TRICK = STARLIGHT.of_attribute.values()
CODE = deckcode.encode(STARLIGHT, CHARGE)
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
legal_decks = st.randoms().map(lambda rng: decks.random_deck(STARLIGHT, rng))


def test_t5_a_deck_is_six_different_cards_of_each_attribute():
    assert decks.problems(STARLIGHT, ATTACK[:6] + MAGIC[:6] + TRICK[:6]) == []
    assert decks.problems(STARLIGHT, ("sirius", "pluto", *ATTACK[:7], *MAGIC[:4], *TRICK[:6])) == [
        "These cards are not in the set: pluto.",
        "Sirius is in the deck 2 times; a deck holds each card once.",
        "Remove 1 Attack card.",
        "Add 2 Magic cards.",
    ]


def test_counts_go_by_attribute():
    assert decks.counts(STARLIGHT, [*ATTACK[:2], TRICK[0], "pluto"]) == {"attack": 2, "magic": 0, "trick": 1}


@pytest.mark.parametrize(
    ("pair", "cause"),
    [
        ("charge", "two decks"),
        (["charge"], "two decks"),
        (["charge", "nope"], "or one of: charge, meteors"),
        (["charge", [1]], "list of card ids"),
        (["charge", CHARGE[1:]], "cannot be played. Add 1 Attack card"),
    ],
)
def test_a_match_refuses_a_bad_deck(pair, cause):
    with pytest.raises(fudaba.BadSetup, match=cause):
        fudaba.new_match("twinkle-master", decks=pair)


def test_the_order_of_a_list_does_not_change_the_deal():
    one, other = (fudaba.new_match("twinkle-master", 1, decks=[deck, deck]) for deck in (CHARGE, CHARGE[::-1]))
    assert one.record() == other.record()


def test_the_ready_made_decks_are_legal_described_and_use_every_card():
    made = decks.ready_made().values()
    assert [decks.problems(STARLIGHT, deck.cards) for deck in made] == [[]] * 4
    assert all(deck.name.ja and deck.name.en and deck.plan.ja and deck.plan.en for deck in made)
    assert {card for deck in made for card in deck.cards} == set(STARLIGHT.by_id)


@given(start=st.lists(st.sampled_from([*STARLIGHT.by_id, "pluto"]), max_size=30), rng=st.none() | st.randoms())
def test_filling_gives_a_legal_deck_that_keeps_all_it_can(start, rng):
    deck = decks.filled(STARLIGHT, start, rng)
    assert decks.problems(STARLIGHT, deck) == []
    assert len(set(deck) & set(start)) == sum(min(6, n) for n in decks.counts(STARLIGHT, start).values())


@given(start=st.lists(st.sampled_from([*STARLIGHT.by_id]), unique=True), rng=st.none() | st.randoms())
def test_topping_up_drops_nothing_and_leaves_only_the_excesses(start, rng):
    deck = decks.topped_up(STARLIGHT, start, rng)
    assert set(deck) >= set(start)
    assert len(deck) == len(start) + decks.lacking(STARLIGHT, start)
    assert decks.problems(STARLIGHT, deck) == decks.excesses(STARLIGHT, start)


def test_the_balance_goes_by_the_rows_of_a_cards_skills():
    deck = ["regulus", "altair", "bellatrix", "sirius", "vega", "subaru"]
    assert decks.row_balance(STARLIGHT, deck)._asdict() == {"front": 3, "both": 1, "back": 2}


def test_filling_brings_a_cure():
    assert any(skill.effect is CURE for card in decks.filled(STARLIGHT, []) for skill in STARLIGHT[card].skills)


def test_a_dealt_state_gives_the_opponent_a_legal_deck_with_the_cards_seen():
    match, rng = fudaba.new_match("twinkle-master", 3), Random(3)
    while match.result is None:
        theirs = match.view(0).deal(rng).view(1)
        assert decks.problems(STARLIGHT, [*theirs.deck, *theirs.revealed(1)]) == []
        match.play(rng.choice(match.legal_moves()))


@given(deck=legal_decks)
def test_a_code_is_short_and_round_trips(deck):
    code = deckcode.encode(STARLIGHT, deck)
    assert (len(code), code.isalnum()) == (14, True)
    assert deckcode.decode(STARLIGHT, code) == deck


def test_a_released_code_still_opens():
    assert deckcode.decode(STARLIGHT, "14N8BWGCXR1Z5G") == [*ATTACK[:6], *MAGIC[3:9], *TRICK[6:]]


@pytest.mark.parametrize(
    "typed",
    [CODE.lower(), CODE.translate(FULL_WIDTH), f" {CODE[:4]}-{CODE[4:9]}ー{CODE[9:]}\n", CODE.replace("1", "l")],
)
def test_a_code_as_people_type_it(typed):
    assert deckcode.decode(STARLIGHT, typed) == CHARGE


def test_any_wrong_or_swapped_character_is_caught():
    wrong = {CODE[:i] + c + CODE[i + 1 :] for i in range(len(CODE)) for c in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}
    swapped = {CODE[:i] + CODE[i + 1] + CODE[i] + CODE[i + 2 :] for i in range(len(CODE) - 1)}
    for code in (wrong | swapped) - {CODE}:
        with pytest.raises(fudaba.BadSetup, match="checksum"):
            deckcode.decode(STARLIGHT, code)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (" ", "empty"),
        (CODE[:5], "too short"),
        (CODE[:-1], "cut short"),
        (CODE + "!", "never contains “!”"),
        (CODE * 20, "limit is 200"),
        (deckcode.encode(CardSet(list(STARLIGHT)[::-1]), CHARGE), "different card set"),
    ],
)
def test_a_bad_code_says_why(code, cause):
    with pytest.raises(fudaba.BadSetup, match=cause):
        deckcode.decode(STARLIGHT, code)


def test_a_code_from_a_later_version_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(deckcode, "VERSION", "2")
        code = deckcode.encode(STARLIGHT, CHARGE)
    with pytest.raises(fudaba.BadSetup, match="newer"):
        deckcode.decode(STARLIGHT, code)
