import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from fudaba.arena.balance import Balance
from page.play.card_sets import CardSets, built_in
from page.storage.cards import REPORTS
from page.workshop.reports import keep, kept_report
from tests.engine.test_worth import played
from tests.page.storage import Profile

ROWS = built_in("zenshinken").rows[:4]
RELEASED = (Path(__file__).parent / "report-1.json").read_text(encoding="utf-8")


@cache
def balance(matches):
    return Balance.of(played("zenshinken", ROWS, matches))


def with_a_report():
    profile = Profile()
    kept = CardSets(profile.store).add("zenshinken", "Four", ROWS)
    keep(profile.store, kept, balance(20))
    return profile, kept


def edited(store, kept, **cells):
    return CardSets(store).put(replace(kept, own_rows=[ROWS[0] | cells, *ROWS[1:]]))


def test_a_report_outlasts_a_reload_gives_way_to_the_next_and_goes_with_its_set():
    profile, kept = with_a_report()
    store = profile.reload().store
    assert kept_report(store, kept).balance == balance(20)
    assert kept_report(store, built_in("zenshinken")) is None
    keep(store, kept, balance(10))
    assert (kept_report(store, kept).balance, len(store.texts(REPORTS))) == (balance(10), 1)
    CardSets(store).remove(kept.id)
    assert profile.everything() == {}


def test_only_a_change_in_play_outdates_a_report():
    profile, kept = with_a_report()
    store = profile.store
    renamed = kept_report(store, edited(store, kept, name_en="Poke"))
    assert (renamed.outdated, "Poke" in renamed.body()) == (False, True)
    replaced = kept_report(store, edited(store, kept, id="new", name_en="Poke"))
    assert (replaced.outdated, "Jab" in replaced.body()) == (True, True)
    assert kept_report(store, edited(store, kept, marks="low")).outdated
    assert not kept_report(store, edited(store, kept)).outdated


def test_a_backup_brings_the_longer_report_and_changes_nothing_the_second_time():
    (theirs, kept), ours = with_a_report(), Profile()
    ours.restore(theirs.back_up())
    keep(ours.store, kept, balance(10))
    ours.restore(theirs.back_up())
    before = ours.everything()
    ours.restore(theirs.back_up())
    assert (kept_report(ours.store, kept).balance, ours.everything()) == (balance(20), before)


def test_when_a_set_has_gone_two_ways_each_keeps_its_own_report():
    (theirs, kept), ours = with_a_report(), Profile()
    ours.restore(theirs.back_up())
    edited(ours.store, kept, marks="low")
    keep(theirs.store, edited(theirs.store, kept, name_en="Poke"), balance(10))
    ours.restore(theirs.back_up())
    reports = [kept_report(ours.store, each) for each in CardSets(ours.store).own()]
    assert [(each.balance.matches, each.outdated) for each in reports] == [(20, True), (10, False)]


def test_the_released_report_still_opens():
    opened = kept_report(Profile({"report:a1": RELEASED}).store, built_in("zenshinken"))
    assert "20 simulated matches" in opened.body()


@pytest.mark.parametrize("damage", [None, "x", [], {}, {"x": 1}, -1, 1e308, float("nan")])
def test_a_damaged_report_is_shown_or_left_out_but_breaks_nothing(damage):
    sound = json.loads(RELEASED)
    damaged = [sound | {name: damage} for name in ("set", "cards", "balance")]
    damaged += [sound | {"balance": sound["balance"] | {name: damage}} for name in sound["balance"]]
    opened = [kept_report(Profile({"report:a1": json.dumps(each)}).store, built_in("zenshinken")) for each in damaged]
    assert opened[:3] == [None] * 3
    assert all("Dojo" in each.document("Dojo") for each in opened if each)
