"""Where the store keeps things, and what it does when a storage fails or another tab writes."""

from dataclasses import replace

from page.storage.cards import DECKS, StoredDeck
from page.storage.puzzles import PUZZLES, Mark, PuzzleMark
from tests.page.storage import Profile, run

DECK = StoredDeck(name="Mine", set="starlight", cards=["vega"])


def names(store):
    return sorted(deck.name for deck in store.items(DECKS).values())


def test_an_edit_survives_a_tab_that_closes_at_once_and_then_leaves_local_storage():
    profile = Profile()
    profile.idle = False
    profile.store.edit(DECKS, "a", DECK)
    assert (list(profile.local.texts), profile.database.texts) == (["deck:a"], {})
    profile.idle = True
    assert names(profile.reload().store) == ["Mine"]
    assert (profile.local.texts, list(profile.database.texts)) == ({}, ["deck:a"])


def test_either_storage_alone_keeps_a_deck():
    for room, writable in ((0, True), (None, False)):
        profile = Profile()
        profile.local.room, profile.database.writable = room, writable
        profile.store.edit(DECKS, "a", DECK)
        assert (profile.store.cannot_save, names(profile.reload().store)) == (False, ["Mine"])


def test_what_neither_takes_is_held_and_saved_when_there_is_room():
    profile = Profile()
    profile.local.room, profile.database.writable = 0, False
    profile.store.edit(DECKS, "a", DECK)
    assert (profile.store.cannot_save, names(profile.store)) == (True, ["Mine"])
    profile.local.room = None
    profile.store.retry()
    assert (profile.store.cannot_save, names(profile.reload().store)) == (False, ["Mine"])


def test_a_tab_that_missed_anothers_edit_does_not_overwrite_it():
    profile = Profile()
    profile.store.edit(DECKS, "a", DECK)
    stale = profile.tab()
    profile.store.edit(DECKS, "a", replace(DECK, name="First"))
    stale.edit(DECKS, "a", replace(DECK, name="Second"))
    assert names(stale) == names(profile.reload().store) == ["First", "Second"]


def test_a_tab_follows_anothers_edit_and_deletion():
    profile = Profile()
    other = profile.tab()
    profile.store.edit(DECKS, "a", DECK)
    other.changed_elsewhere("deck:a")
    assert names(other) == ["Mine"]
    profile.store.remove(DECKS, "a")
    other.changed_elsewhere("deck:a")
    assert names(other) == []


def test_what_a_tab_could_not_save_gives_way_to_what_another_could():
    profile = Profile()
    profile.local.room = 0
    profile.store.put(PUZZLES, "a", PuzzleMark("tried"))
    profile.local.room = None
    profile.tab().put(PUZZLES, "a", PuzzleMark(Mark.SOLVED))
    profile.store.changed_elsewhere("puzzle:a")
    profile.store.retry()
    assert profile.reload().store.get(PUZZLES, "a").mark == Mark.SOLVED


def test_an_item_stored_again_after_its_deletion_stays():
    profile = Profile()
    profile.store.edit(DECKS, "a", DECK)
    profile.idle = False
    profile.store.remove(DECKS, "a")
    profile.store.edit(DECKS, "a", DECK)
    run(profile.store.file_waiting())
    assert "Mine" in names(profile.reload().store)
