import json
from dataclasses import replace

import pytest

import fudaba
from fudaba.core.markup import join
from fudaba.friend import cards_digest
from fudaba.twinkle import deckcode
from page.play.card_sets import CardSets, NamedSet, built_in
from page.play.choices import Choices
from page.storage.cards import DECKS, SETS
from page.twinkle.own_decks import Decks, set_of
from page.twinkle.setup import BattleForm
from page.workshop import undo
from page.zenshinken.setup import BoutForm
from tests.card_sets import HERE, many_characters
from tests.page.storage import Profile

TWINKLE = "twinkle-master"


def test_the_released_stored_set_is_still_read_and_written():
    text = (HERE / "set-1.json").read_text(encoding="utf-8")
    store = Profile({"set:a1": text}).store
    box = CardSets(store)
    (kept,) = box.own()
    assert (kept.title, kept.problems) == ("虎の巻", [])
    assert kept.rows == fudaba.read_cards("zenshinken", (HERE / "zenshinken-1.csv").read_bytes())
    box.put(kept)
    assert json.loads(store.text(SETS, "a1")).items() > json.loads(text).items()
    assert box.find_cards("zenshinken", cards_digest(kept.rows)) == kept.rows
    assert box.find_cards(TWINKLE, cards_digest(kept.rows)) is None


@pytest.mark.parametrize("text", ["{", "[]", '{"format":2,"game":"zenshinken","name":"","cards":[]}', '{"cards":[1]}'])
def test_a_set_that_cannot_be_read_is_left_alone(text):
    store = Profile({"set:a1": text}).store
    assert (CardSets(store).own(), CardSets(store).unreadable()) == ([], {"a1": text})


def test_a_record_outlives_its_set_and_the_form_goes_back_to_ours():
    store = Profile().store
    box, rows = CardSets(store), built_in("zenshinken").rows[:9]
    kept = box.add("zenshinken", "Nine", rows)
    form = BoutForm(store, Choices(picks={"cards": kept.id}))
    record = fudaba.new_match("zenshinken", **form.setup()).record()
    box.put(NamedSet(kept.id, kept.game, kept.name, rows[:2]))
    assert form.setup() == {"cards": "dojo"}
    assert "unfinished" in join(form.render())
    box.remove(kept.id)
    assert (form.setup(), form.stand_ins()) == ({"cards": "dojo"}, {"cards": "dojo"})
    assert "is no longer here" in join(form.render())
    assert json.loads(fudaba.load_match(record).record())["setup"]["cards"] == rows


def test_each_set_has_its_own_decks_and_codes():
    store = Profile().store
    kept = CardSets(store).add(TWINKLE, "Twice", many_characters(2))
    box = Decks(store, kept)
    deck = box.add("Mine", box.ready_made()[0].cards)
    assert (box.own(), Decks(store, built_in(TWINKLE)).own()) == ([deck], [])
    assert set_of(store, store.get(DECKS, deck.id)).id == kept.id
    found, cards = Decks(store, built_in(TWINKLE)).decoded(deckcode.encode(box.cards, deck.cards))
    assert (found.set.id, tuple(cards)) == (kept.id, deck.cards)
    setup = BattleForm(store, Choices(picks={"cards": kept.id, "deck": deck.id})).setup()
    assert tuple(fudaba.new_match(TWINKLE, **setup).setup["decks"][0]) == deck.cards

    shorter = CardSets(store).put(
        NamedSet(kept.id, TWINKLE, "", [row for row in kept.rows if row["id"] != deck.cards[0]])
    )
    assert Decks(store, shorter).get(deck.id).problems == ["Add 1 Attack card."]
    form = BattleForm(store, Choices(picks={"cards": kept.id, "deck": deck.id}))
    assert (list(form.stand_ins()), "“Mine” is unfinished" in form.deck_field()[0]) == (["deck"], True)


def test_deleting_a_set_takes_its_decks_and_no_others():
    store = Profile().store
    kept = CardSets(store).add(TWINKLE, "Mine", built_in(TWINKLE).rows)
    Decks(store, kept).add("Goes", ())
    Decks(store, built_in(TWINKLE)).add("Stays", ())
    CardSets(store).remove(kept.id)
    assert [deck.name for deck in store.items(DECKS).values()] == ["Stays"]


def test_a_deck_whose_set_an_older_version_deleted_joins_the_set_that_has_its_cards():
    store = Profile({"deck:1": '{"format":1,"set":"gone","name":"Lost","cards":["vega","nova"]}'}).store
    (stranded,) = Decks(store, built_in(TWINKLE)).own()
    assert (stranded.cards, stranded.lost) == (("vega",), 1)
    rows = built_in(TWINKLE).rows
    again = CardSets(store).add(TWINKLE, "Imported again", [*rows, rows[0] | {"id": "nova"}])
    assert [deck.cards for deck in Decks(store, again).own()] == [("vega", "nova")]


def test_undo_takes_back_a_typed_name_at_once_but_never_another_tabs_work():
    kept = first = NamedSet("undo", TWINKLE, "", [{"id": "a"}])
    for name in ("N", "No"):
        undo.note(kept, rows := [{"id": "a", "name_en": name}], 0, "name_en")
        kept = replace(kept, own_rows=rows)
    assert not undo.is_possible(replace(kept, own_rows=[]))
    assert undo.take_back(kept).before == first.rows
    assert undo.take_back(first) is None


def test_no_two_sets_or_decks_get_one_name():
    store, rows = Profile().store, built_in(TWINKLE).rows
    names = [CardSets(store).add(TWINKLE, name, rows).name for name in ("Sky", "Sky", "Sky (2)", "x" * 50, "x" * 50)]
    assert names == ["Sky", "Sky (2)", "Sky (3)", "x" * 40, "x" * 33 + " (2)"]
    box = Decks(store, built_in(TWINKLE))
    assert [box.add(name, ()).name for name in ("Lion", "Lion", "", "")] == ["Lion", "Lion (2)", "", ""]


def test_a_set_is_tried_with_a_deck_that_holds_its_changes():
    store, rows = Profile().store, built_in(TWINKLE).rows
    assert Decks(store, CardSets(store).add(TWINKLE, "Same", rows)).to_try("") is None
    attackers = [row for row in rows if row["attribute"] == "attack"]
    edits = {row["id"]: {"name_en": "Renamed"} for row in attackers[:7]} | {attackers[-1]["id"]: {"hp": "10"}}
    rows = [row | edits.get(row["id"], {}) for row in rows] + [attackers[0] | {"id": "nova"}]
    box = Decks(store, CardSets(store).add(TWINKLE, "Mine", rows))
    deck = box.to_try("charge")
    assert deck.plan == "Holds 6 of the 9 cards that are new or changed."
    setup = BattleForm(store, Choices(picks={"cards": box.set.id, "deck": deck.id})).setup()
    assert {"nova", attackers[-1]["id"]} <= set(fudaba.new_match(TWINKLE, **setup).setup["decks"][0])
    as_good, worse = box.add("As good", deck.cards), box.add("Unfinished", ("nova",))
    assert (box.to_try(as_good.id), box.to_try(worse.id)) == (as_good, deck)


def test_a_deck_of_the_first_edition_is_played_with_the_newest():
    store = Profile({"deck:1": '{"format":1,"set":"starlight","name":"Old","cards":["vega"]}'}).store
    ours = built_in(TWINKLE)
    assert [deck.name for deck in Decks(store, ours).own()] == ["Old"]
    assert (ours.for_setup, ours.is_named_by("starlight"), ours.is_named_by("starlight-2")) == (
        "starlight-2",
        True,
        True,
    )
