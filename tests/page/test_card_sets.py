import json
from random import Random

import pytest

import fudaba
from fudaba.friend import cards_digest
from fudaba.twinkle import CARD_FORMAT, deckcode
from fudaba.twinkle.powers import Trait
from page.choices import Choices
from page.twinkle.deckbox import DeckBox, decoded
from page.twinkle.setup import BattleForm
from page.workshop.setbox import KeptSet, SetBox, built_in
from page.workshop.twinkle.parts import Part
from page.zenshinken.setup import BoutForm
from tests.card_sets import HERE, many_characters
from tests.page.test_saves import Shelf

TWINKLE = "twinkle-master"


def test_the_released_stored_set_is_still_read_and_written():
    shelf, text = Shelf(), (HERE / "set-1.json").read_text(encoding="utf-8")
    shelf.put("set:a1", text)
    box = SetBox(shelf)
    (kept,) = box.own()
    assert (kept.title, kept.problems) == ("虎の巻", [])
    assert kept.rows == fudaba.read_cards("zenshinken", (HERE / "zenshinken-1.csv").read_bytes())
    box.put(kept)
    assert shelf.get("set:a1") == text
    assert box.find_cards("zenshinken", cards_digest(kept.rows)) == kept.rows
    assert box.find_cards(TWINKLE, cards_digest(kept.rows)) is None


@pytest.mark.parametrize("text", ["{", "[]", '{"format":2,"game":"zenshinken","name":"","cards":[]}', '{"cards":[1]}'])
def test_a_set_that_cannot_be_read_is_left_alone(text):
    shelf = Shelf()
    shelf.put("set:a1", text)
    assert (SetBox(shelf).own(), SetBox(shelf).unreadable()) == ([], {"a1": text})


def test_a_record_outlives_its_set_and_the_form_goes_back_to_ours():
    shelf = Shelf()
    box, rows = SetBox(shelf), built_in("zenshinken").rows[:9]
    kept = box.add("zenshinken", "Nine", rows)
    form = BoutForm(shelf, Choices(picks={"cards": kept.id}))
    record = fudaba.new_match("zenshinken", **form.setup()).record()
    box.put(KeptSet(kept.id, kept.game, kept.name, rows[:2]))
    assert form.setup() == {"cards": "dojo"}
    assert "unfinished" in form.render()[1]
    box.remove(kept.id)
    assert (form.setup(), form.render()) == ({"cards": "dojo"}, None)
    assert json.loads(fudaba.load_match(record).record())["setup"]["cards"] == rows


def test_each_set_has_its_own_decks_and_codes():
    shelf = Shelf()
    kept = SetBox(shelf).add(TWINKLE, "Twice", many_characters(2))
    box = DeckBox(shelf, kept)
    deck = box.add("Mine", box.ready_made()[0].cards)
    assert (box.own(), DeckBox(shelf).own()) == ([deck], [])
    assert DeckBox.holding(shelf, deck.id).set.id == kept.id
    found, cards = decoded(shelf, deckcode.encode(box.cards, deck.cards))
    assert (found.set.id, tuple(cards)) == (kept.id, deck.cards)
    setup = BattleForm(shelf, Choices(picks={"cards": kept.id, "deck": deck.id})).setup()
    assert tuple(fudaba.new_match(TWINKLE, **setup).setup["decks"][0]) == deck.cards

    shorter = SetBox(shelf).put(KeptSet(kept.id, TWINKLE, "", [row for row in kept.rows if row["id"] != deck.cards[0]]))
    assert DeckBox(shelf, shorter).get(deck.id).problems == ["Add 1 Attack card."]


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_choices_in_the_form_spoils_a_cell(seed):
    rng = Random(seed)
    cells = dict(rng.choice(built_in(TWINKLE).rows))
    for _ in range(40):
        part = Part(cells, rng.choice(["skill2", "skill3", "ability"]))
        column = rng.choice(["kind", "does", "target", "effect", "cost"]) if part["kind"] else "kind"
        if column in ("does", "cost"):
            part.set_traits(column, [Trait(rng.choice(part.phrases(column)), part.traits(column)[0].amount)])
        elif column == "kind":
            part[column] = rng.choice(["", *part.kinds])
        else:
            part[column] = rng.choice([r.phrase for r in part.reaches] if column == "target" else ["", *part.effects])
        part.tidy()
        cards, mistakes = CARD_FORMAT.draft([(1, cells)])
        assert [m for m in mistakes if "fits no skill" not in m and "needs a normal" not in m] == []
        assert CARD_FORMAT.rows(CARD_FORMAT.draft(enumerate(CARD_FORMAT.rows(cards)))[0]) == CARD_FORMAT.rows(cards)
