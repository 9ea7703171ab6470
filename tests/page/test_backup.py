"""What an import does in each case. test_nothing_lost.py tries them in every order."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import fudaba
from fudaba.friend import Side, read
from page.browser.places import DatabaseFailed
from page.friend.matches import FriendMatches
from page.play.card_sets import CardSets, built_in
from page.play.choices import Choices
from page.storage import backup
from page.storage.cards import DECKS, SETS
from page.storage.friends import FRIENDS
from page.storage.kinds import KINDS, PREFERENCES, kind_of
from page.storage.puzzles import PUZZLES
from page.storage.slots import Slot, keep_in_history
from page.twinkle.own_decks import Decks
from tests.engine.friend.pairs import TWINKLE, ZENSHINKEN, Pair
from tests.page.every_kind import EVERY_KIND, backup_of
from tests.page.playing import go_on, latest, start
from tests.page.storage import Profile, run

RELEASED = (Path(__file__).parent / "backup-1.json").read_bytes()


def copy_of(profile):
    other = Profile()
    other.restore(profile.back_up())
    return other


def holding(side):
    profile = Profile()
    FriendMatches(profile.store).add(Side.restore(side.text()))
    return profile


def test_a_match_finished_elsewhere_is_not_overwritten_by_the_stale_copy():
    ours = Profile()
    match = start(ours).id
    theirs = copy_of(ours)
    go_on(theirs).resign()
    ours.restore(theirs.back_up())
    assert not Slot(ours.store, ZENSHINKEN).in_progress
    start(ours)
    assert {name: save.result for name, save in ours.history().items()} == {match: 0}


def test_a_stale_copy_that_an_older_version_left_in_progress_overwrites_nothing():
    profile = Profile()
    stale = start(profile)
    go_on(profile).resign()
    profile.local.texts[f"match:{ZENSHINKEN}"] = stale.text()
    start(profile.reload())
    assert profile.history()[stale.id].result == 0


def test_an_imported_match_goes_on_although_one_was_finished_here():
    ours, theirs = Profile(), Profile()
    start(ours)
    go_on(ours).resign()
    match = start(theirs)
    ours.restore(theirs.back_up())
    assert latest(ours) == match


def test_a_match_played_on_in_two_ways_is_kept_twice_and_ours_goes_on():
    ours = Profile()
    start(ours)
    theirs = copy_of(ours)
    go_on(ours).play("stance 00")
    go_on(theirs).play("stance 11")
    assert ours.restore(theirs.back_up()).kept_both == 1
    (other,) = ours.history().values()
    assert (go_on(ours).match.steps[-1], other.record) == ("stance 00", latest(theirs).record)


def test_a_damaged_copy_with_more_moves_replaces_nothing():
    profile = Profile()
    save = start(profile)
    longer = save.record.replace('"],"check"', '","dance"],"check"')
    profile.restore(backup_of({f"match:{ZENSHINKEN}": replace(save, record=longer).text()}))
    assert latest(profile) == save


def test_a_set_that_conflicts_is_told_apart_keeps_its_decks_and_is_not_overwritten():
    ours = Profile()
    kept = CardSets(ours.store).add(TWINKLE, "Mine", built_in(TWINKLE).rows)
    theirs = copy_of(ours)
    CardSets(ours.store).put(replace(kept, own_rows=kept.rows[1:]))
    their_set = CardSets(theirs.store).put(replace(kept, own_rows=[*kept.rows, kept.rows[0] | {"id": "nova"}]))
    Decks(theirs.store, their_set).add("Nova", ("nova", "regulus"))
    file = theirs.back_up()

    ours.restore(file)
    own, copy = CardSets(ours.store).own()
    assert (own.name, len(own.rows), copy.name, len(copy.rows)) == ("Mine", 35, "Mine (2)", 37)
    assert [deck.cards for deck in Decks(ours.store, copy).own()] == [("nova", "regulus")]

    CardSets(ours.store).put(copy.renamed("Edited"))
    before = ours.everything()
    ours.restore(file)
    assert ours.everything() == before


def test_an_edit_made_elsewhere_replaces_the_version_that_it_began_from():
    ours = Profile({"deck:1a": '{"format":1,"set":"starlight","name":"Old","cards":["vega"]}'})
    older, theirs = ours.back_up(), copy_of(ours)
    box = Decks(theirs.store, built_in(TWINKLE))
    box.put(replace(box.get("1a"), cards=()))
    for file in (theirs.back_up(), older):
        ours.restore(file)
        assert {name: deck.cards for name, deck in ours.store.items(DECKS).items()} == {"1a": []}


def test_a_friend_match_comes_forward_but_never_back_whatever_the_clocks_say():
    pair = Pair(ZENSHINKEN).exchange(4)
    earlier = holding(pair.host)
    later = holding(pair.exchange(2).host)
    later.store.put(FRIENDS, pair.host.id, replace(later.store.get(FRIENDS, pair.host.id), time=1))
    files = earlier.back_up(), later.back_up()
    for profile, file in zip((later, earlier), files, strict=True):
        profile.restore(file)
        assert [entry.side for entry in profile.store.items(FRIENDS).values()] == [pair.host.text()]


@pytest.mark.parametrize("resigner", ["host", "guest"])
def test_a_resignation_out_of_turn_is_further_on_than_what_it_overtook(resigner):
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(4)
    pair.move()
    before = Side.restore(pair.guest.text())
    if resigner == "host":  # It crosses with the guest's turn.
        pair.host.resign()
        pair.guest.receive(read(pair.host.code))
    else:
        pair.guest.resign()
    assert (pair.guest.includes(before), before.includes(pair.guest)) == (True, False)


def test_an_opponents_backup_leaves_our_side_alone_and_says_so():
    pair = Pair(ZENSHINKEN).exchange(4)
    ours = holding(pair.host)
    before = ours.everything()
    assert ours.restore(holding(pair.exchange(2).guest).back_up()).left_out == 1
    assert ours.everything() == before


def test_a_turn_played_on_two_devices_goes_on_from_the_one_that_the_friend_answers():
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(1)
    unsent = Side.restore(pair.host.text())
    unsent.play("stance 00")
    pair.host.play("stance 11")
    ours = holding(unsent)
    ours.restore(holding(pair.host).back_up())
    pair.deliver()
    matches = FriendMatches(ours.store)
    name = matches.deliver(pair.move())
    assert (len(matches.copies(unsent.id)), "stance 11" in matches[name].side.match.steps) == (2, True)


def test_the_better_mark_in_a_puzzle_and_our_own_preferences_are_kept():
    tried, solved = (json.dumps({"mark": mark}) for mark in ("tried", "solved"))
    profile = Profile({"puzzle:a": tried, "puzzle:b": solved, "puzzle:c": "{", "theme": "light"})
    profile.restore(backup_of({"puzzle:a": solved, "puzzle:b": tried, "puzzle:c": solved, "theme": "dark", "x": "1"}))
    assert profile.store.texts(PUZZLES) == dict.fromkeys("abc", solved)
    assert (profile.store.preference("theme"), profile.store.preference("x")) == ("light", "1")


def test_what_cannot_be_read_is_kept_once_beside_what_can():
    newer = '{"format":2,"cards":"?"}'
    profile = Profile()
    kept = CardSets(profile.store).add(TWINKLE, "Mine", [])
    file = backup_of({f"set:{kept.id}": newer}, ["rubbish"])
    assert [profile.restore(file).unreadable for _twice in range(2)] == [2, 0]
    assert (list(CardSets(profile.store).unreadable().values()), list(profile.store.items(SETS))) == (
        [newer],
        [kept.id],
    )
    assert list(profile.history().values()) == ["rubbish"]


def test_the_samples_hold_a_sound_item_of_every_kind():
    assert {kind_of(key) for key, text in EVERY_KIND.items() if kind_of(key).read(text) is not None} == set(KINDS)


def test_deep_nesting_in_any_item_is_only_something_that_cannot_be_read():
    deep = "[" * 10_000 + "]" * 10_000
    profile = Profile()
    keys = [*EVERY_KIND, f"choices:{ZENSHINKEN}"]
    restored = profile.restore(backup_of({key: f"{deep}{' ' * n}" for n, key in enumerate(keys)}))
    # Any text is a preference, and a damaged puzzle mark counts as no mark.
    assert restored.unreadable == sum(
        kind_of(key) not in (PREFERENCES, PUZZLES) and not kind_of(key).derived for key in keys
    )
    assert not Slot(profile.store, ZENSHINKEN).in_progress
    assert Choices.last(profile.store, ZENSHINKEN) == Choices()


def test_decks_and_sets_take_no_room_from_saves():
    deck = '{"format":1,"set":"starlight","name":"","cards":[]}'
    profile = Profile()
    profile.local.room = 0
    restored = profile.restore(backup_of({f"deck:{number:x}": deck for number in range(900)}))
    assert (restored.unsaved, len(profile.reload().store.items(DECKS)), profile.local.writes) == (0, 900, 0)


def test_an_import_says_how_much_did_not_fit():
    theirs, ours = holding(Pair(ZENSHINKEN).host), Profile()
    ours.local.room = 100
    assert (ours.restore(theirs.back_up()).unsaved, ours.store.texts(FRIENDS)) == (1, {})
    ours.local.room = None
    assert (ours.restore(theirs.back_up()).unsaved, len(ours.reload().store.texts(FRIENDS))) == (0, 1)


@pytest.mark.parametrize("trouble", ["readable", "writable"])
def test_without_the_database_an_import_changes_nothing(trouble):
    profile = Profile()
    setattr(profile.database, trouble, False)
    with pytest.raises(DatabaseFailed):
        profile.restore(RELEASED)
    assert profile.everything() == {}


def test_a_backup_knows_when_it_lacks_the_history():
    profile = Profile()
    profile.database.readable = False
    assert not run(backup.back_up(profile.store)).whole


def test_a_backup_too_large_to_import_comes_in_parts(monkeypatch):
    monkeypatch.setattr(backup, "MAX_BYTES", 2000)
    ours, theirs = Profile(), Profile()
    for _ in range(12):
        keep_in_history(theirs.store, start(Profile()).text())
    files = run(backup.back_up(theirs.store)).files
    for file in files:
        ours.restore(file.encode())
    assert (len(files) > 1, ours.history()) == (True, theirs.history())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_released_backup_still_opens(encoding):
    profile, file = Profile(), RELEASED.decode().encode(encoding)
    assert backup.is_backup(file)
    profile.restore(file)
    assert go_on(profile).draft
    assert fudaba.load_match(profile.history()["0a"].record).result == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RELEASED[:-9], "cut short"),
        (json.dumps(json.loads(RELEASED) | {"fudaba-backup": 2}).encode(), "newer"),
        (json.dumps(json.loads(RELEASED) | {"history": [1]}).encode(), "damaged"),
        (b'{"fudaba-backup":1,"shelf":' + b"[" * 10_000, "damaged"),
    ],
    ids=["cut", "newer", "damaged", "nested"],
)
def test_a_bad_backup_says_why_and_changes_nothing(content, cause):
    profile = Profile()
    with pytest.raises(fudaba.BadRecord, match=cause):
        profile.restore(content)
    assert profile.everything() == {}
