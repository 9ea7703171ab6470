"""Friend matches on the shelf."""

import json
from pathlib import Path

import pytest

import fudaba
from fudaba.friend import Refused, Side, read
from fudaba.online.link import read_link
from page.friend.matches import FriendMatches, NotHere
from page.friend.other_side import scenes_since, session_of
from page.play.results import counted_level
from page.storage.friends import Standing, StoredFriendMatch
from tests.engine.friend.pairs import GAMES, ZENSHINKEN, Pair
from tests.page.storage import Profile

KEPT = json.loads(Path(__file__).with_name("friend-1.json").read_text(encoding="utf-8"))


def matches(side):
    profile = Profile()
    box = FriendMatches(profile.store)
    box.add(Side.restore(side.text()))
    return box, box[side.id], profile


def test_the_standing_follows_the_match_into_the_history():
    pair = Pair(ZENSHINKEN, host_seat=1)
    box, friendly, profile = matches(pair.host)
    assert friendly.kept.standing == Standing.UNSENT
    friendly.store(sent=friendly.side.code)
    assert friendly.kept.standing == Standing.THEIRS
    box.deliver(pair.guest.latest)
    assert (friendly.kept.standing, friendly.kept.friend) == (Standing.YOURS, "ベン")
    friendly.side.resign()
    friendly.store(sent=friendly.side.code)
    assert (friendly.kept.standing, profile.history()) == (Standing.UNCHECKED, {})
    pair.guest.receive(read(friendly.side.code))
    box.deliver(pair.guest.latest)
    friendly.store(seen=0)
    (save,) = profile.history().values()
    assert (friendly.kept.standing, save.players, save.result) == (Standing.DONE, ["friend:ベン", "human"], 0)
    assert (save.record, counted_level(save)) == (pair.guest.verified.record(), None)


def test_accepting_an_invitation_twice_keeps_the_first_answer():
    pair = Pair(ZENSHINKEN)
    box, friendly, _ = matches(pair.guest)
    box.add(Side.accept(pair.host.invitation))
    assert box[pair.host.id].side.code == friendly.side.code == pair.guest.code


def test_a_tab_reads_again_what_another_has_written_or_removed():
    pair = Pair(ZENSHINKEN, host_seat=1)
    box, friendly, profile = matches(pair.host)
    other = FriendMatches(profile.tab())
    other.deliver(pair.guest.latest)
    assert friendly.overtaken
    with pytest.raises(Refused, match="already opened"):
        box.deliver(pair.guest.latest)
    other.remove(pair.host.id)
    with pytest.raises(NotHere):
        box[pair.host.id]


@pytest.mark.parametrize("game", GAMES)
def test_what_is_played_out_is_the_friends_turn_from_our_own_view(game):
    pair, shown = Pair(game), 0
    while pair.sender.deciding or pair.sender.code:
        seen = len(pair.receiver.match.steps)
        _, friendly, _ = matches(pair.exchange().sender)
        session = session_of(friendly)
        counts = [len(scene.events) for scene in (*scenes_since(session, seen), session.scene())]
        assert counts == sorted(set(counts))
        assert all(
            (scene.view.seat, scene.deciding) == (friendly.side.seat, False) for scene in scenes_since(session, seen)
        )
        shown += len(counts) - 1
    assert shown > len(pair.codes) / 2


def test_a_turn_cannot_be_sent_until_it_is_saved():
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(1)
    _, friendly, profile = matches(pair.host)
    profile.local.room = 0
    session_of(friendly).play("stance 01")
    assert (friendly.side.code is not None, friendly.code) == (True, None)
    profile.local.room = None
    profile.store.retry()
    assert friendly.code == friendly.side.code


def test_version_1_entries_and_codes_still_open():
    store = Profile({KEPT["key"]: KEPT["entry"]}).store
    kept = FriendMatches(store)[KEPT["key"].removeprefix("friend:")]
    session = session_of(kept)
    assert session.scene().draft == ("stance 10",)
    assert read_link(KEPT["offer"]) == kept.side.invitation
    with pytest.raises(Refused, match="online play has replaced"):
        read_link(KEPT["answer"])


@pytest.mark.parametrize("change", [{"game": "go"}, {"seen": "1"}, {"draft": [1]}, {"time": None}, {"new": 1}], ids=str)
def test_an_entry_that_cannot_be_read_says_why(change):
    fields = json.loads(KEPT["entry"]) | change
    with pytest.raises(fudaba.BadRecord, match="damaged"):
        StoredFriendMatch.parse(json.dumps(fields))
    with pytest.raises(fudaba.BadRecord, match="newer"):
        StoredFriendMatch.parse(json.dumps(fields | {"format": 3}))
