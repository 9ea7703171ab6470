"""Profiles play, edit, delete, back up and import in any order, on skewed clocks, and nothing is ever lost.

The check reads raw storage and shares no code with the merge. A move or an edit here only ever adds to a list, so a
version survives exactly if it is the start of a list that is still stored, or for a collection, a part of one.
MERGE_SEEDS sets how many runs there are.
"""

import json
import os
import time
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from fudaba.core.errors import BadInput
from fudaba.friend import Side, read
from page.browser.places import DatabaseFailed
from page.friend.matches import FriendMatches
from page.journey.keeping import KeptRun
from page.play.card_sets import CardSets
from page.storage.cards import DECKS, SETS, StoredDeck
from page.storage.friends import FRIENDS
from page.storage.journeys import RUNS
from page.storage.puzzles import MARKS, PUZZLES, PuzzleMark
from page.storage.saves import Save
from page.storage.slots import Slot, remove_from_history
from tests.page import journeying
from tests.page.playing import GAME, go_on, start
from tests.page.storage import Profile

SEEDS = int(os.environ.get("MERGE_SEEDS", "12"))


def progress(key, text):
    """What an item is, and how far it has got."""
    kind, fields = key.partition(":")[0], json.loads(text)
    if kind in ("history", "match"):
        return ("match", fields["seed"]), json.loads(fields["record"])["moves"]
    if kind == "friend":
        side = json.loads(fields["side"])
        return (kind, side["key"]), side["messages"]
    if kind == "run":
        # A match under way is a step in progress. Once some copy has finished it, the result is what counts.
        playing = fields["match"] and json.loads(fields["match"])["result"] is None
        moves = json.loads(json.loads(fields["match"])["record"])["moves"] if playing else []
        return (kind, fields["seed"]), [*fields["steps"], *(("move", move) for move in moves)]
    if kind == "collection":
        return (key,), {(part, name) for part in ("met", "beaten", "cards") for name in fields[part]}
    if kind == "puzzle":
        return (key,), MARKS[: MARKS.index(fields["mark"]) + 1]
    return (kind,), fields["cards"]


def stored(profile):
    return [*profile.database.texts.items(), *profile.local.texts.items()]


def in_backup(file):
    backup = json.loads(file)
    return [*backup["shelf"].items(), *(("history:", text) for text in backup["history"])]


def lost(before, profile):
    now = [progress(*item) for item in stored(profile)]
    return [
        key
        for key, text in before
        for what, steps in [progress(key, text)]
        if not any(what == other and goes_on(later, steps) for other, later in now)
    ]


def goes_on(later, steps):
    if isinstance(steps, set):
        return steps <= later
    settled = [step for step in steps if not isinstance(step, tuple)]
    is_past_the_match = settled != steps and any(isinstance(step, str) for step in later[len(settled) :])
    return later[: len(steps)] == steps or (is_past_the_match and later[: len(settled)] == settled)


class World:
    def __init__(self, rng):
        self.rng, self.profiles, self.backups, self.opponents = rng, [Profile() for _ in range(3)], [], {}

    def pick(self, names):
        return self.rng.choice(sorted(names)) if names else None

    def new_match(self, profile):
        start(profile)

    def play(self, profile):
        if Slot(profile.store, GAME).in_progress:
            session = go_on(profile)
            if self.rng.random() < 0.2:
                session.resign()
            else:
                session.play(self.rng.choice(session.match.legal_moves()))

    def go_on_from_the_history(self, profile):
        history = profile.history()
        if name := self.pick([name for name, save in history.items() if save.can_go_on]):
            Slot.of(profile.store, history[name]).replace(history[name])

    def new_set(self, profile):
        CardSets(profile.store).add("twinkle-master", "Mine", [{"id": os.urandom(4).hex()}])

    def edit_set(self, profile):
        box = CardSets(profile.store)
        if kept := box.get(self.pick(profile.store.texts(SETS)) or ""):
            box.put(replace(kept, own_rows=[*kept.rows, {"id": os.urandom(4).hex()}]))

    def edit_deck(self, profile):
        """It gains the latest card of its set, which only that version of the set may have."""
        store = profile.store
        if set_id := self.pick(store.texts(SETS)):
            name = self.pick(CardSets(store).decks_of(set_id)) or os.urandom(4).hex()
            deck = store.get(DECKS, name) or StoredDeck(name="Deck", set=set_id, cards=[])
            store.edit(DECKS, name, replace(deck, cards=[*deck.cards, store.get(SETS, set_id).cards[-1]["id"]]))

    def solve(self, profile):
        name = self.pick("ab")
        mark = profile.store.get(PUZZLES, name) or PuzzleMark()
        profile.store.put(PUZZLES, name, PuzzleMark(MARKS[min(3, MARKS.index(mark.mark) + 1)], time.time_ns()))

    def set_out(self, profile):
        """There are few seeds, so that profiles take the same run different ways."""
        journeying.set_out(profile.store, seed=self.rng.randrange(2))

    def travel(self, profile):
        if not (name := self.pick([name for name, run in profile.store.items(RUNS).items() if run.under_way])):
            return
        kept = KeptRun(profile.store, name)
        if kept.run.phase == "match" and self.rng.random() < 0.5:
            session = journeying.at_table(kept)
            session.play(self.rng.choice(session.match.legal_moves()))
        elif kept.run.phase == "match":
            journeying.settle(kept, won=self.rng.random() < 0.7)
        elif kept.run.phase == "map":
            kept.fight(self.rng.choice(kept.run.ways))
        else:
            kept.step_to(kept.run.then(self.rng.choice(kept.run.legal_steps())) if kept.run.offers else kept.run)

    def answer_a_friend(self, profile):
        matches = FriendMatches(profile.store)
        if not (name := self.pick(profile.store.texts(FRIENDS))):
            host = Side.invite(GAME)
            self.opponents[host.id] = host
            matches.add(Side.accept(read(host.code)))
            return
        post = matches[name]
        host = self.opponents[post.side.id]
        if post.side.deciding:
            self.take_turn(post.side)
            post.store()
            return
        with suppress(BadInput):  # The friend answers only one version of a turn.
            host.receive(read(post.code or ""))
            self.take_turn(host)
        with suppress(BadInput):
            matches.deliver(read(host.code or ""))

    def take_turn(self, side):
        while side.deciding:
            side.play(self.rng.choice(side.match.legal_moves()))

    def reload(self, profile):
        """Perhaps with IndexedDB refusing to write, or with no time to file anything."""
        profile.idle, profile.database.writable = self.rng.random() < 0.7, self.rng.random() < 0.8
        profile.reload()

    def back_up(self, profile):
        self.backups.append(profile.back_up())
        empty = Profile()
        empty.restore(self.backups[-1])
        assert lost(stored(profile), empty) == []

    def restore(self, profile):
        file = self.rng.choice(self.backups[-6:] or [profile.back_up()])
        try:
            profile.restore(file)
        except DatabaseFailed:
            assert not profile.database.writable
            return
        assert lost(in_backup(file), profile) == []
        was_idle, profile.idle = profile.idle, True
        once = profile.reload().everything()
        for again in (file, profile.back_up()):
            profile.restore(again)
            assert profile.everything() == once
        profile.idle = was_idle

    def delete(self, profile):
        """Gives the keys that may have gone."""
        store, what = profile.store, self.rng.choice(["history", "set", "deck", "friend"])
        if what == "history" and (name := self.pick(profile.history())):
            in_slot = Slot(store, GAME).save
            remove_from_history(store, name)
            return [f"history:{name}", *[f"match:{GAME}"] * bool(in_slot and in_slot.id == name)]
        if what == "set" and (name := self.pick(store.texts(SETS))):
            decks = CardSets(store).decks_of(name)
            CardSets(store).remove(name)
            return [f"set:{name}", *(f"deck:{deck}" for deck in decks)]
        kind = {"deck": DECKS, "friend": FRIENDS}.get(what)
        if kind and (name := self.pick(store.texts(kind))):
            store.remove(kind, name)
            return [kind.prefix + name]
        return []


STEPS = {
    World.new_match: 2,
    World.play: 8,
    World.go_on_from_the_history: 1,
    World.new_set: 1,
    World.edit_set: 4,
    World.edit_deck: 4,
    World.solve: 1,
    World.set_out: 2,
    World.travel: 12,
    World.answer_a_friend: 5,
    World.reload: 2,
    World.back_up: 4,
    World.restore: 5,
    World.delete: 1,
}


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_move_result_deck_or_edit_is_ever_lost(seed, monkeypatch):
    rng = Random(seed)
    monkeypatch.setattr(os, "urandom", rng.randbytes)
    monkeypatch.setattr(time, "time_ns", lambda: rng.randrange(10**18, 2 * 10**18))
    world = World(rng)
    for step in rng.choices(list(STEPS), list(STEPS.values()), k=190):
        profile = rng.choice(world.profiles)
        if step is World.delete:  # Everything is filed first, so that each item has only one key.
            profile.idle = profile.database.writable = True
            profile.reload()
        before = stored(profile)
        deleted = step(world, profile) or []
        assert set(lost(before, profile)) <= set(deleted), step.__name__

        sets, history = profile.store.items(SETS), profile.history()
        for deck in profile.store.items(DECKS).values():
            assert set(deck.cards) <= {row["id"] for row in sets[deck.set].cards}
        assert all(isinstance(save, Save) and save.id == name for name, save in history.items())
        if (latest := Slot(profile.store, GAME).save) and latest.result is not None:
            assert latest.record in [save.record for save in history.values()]
