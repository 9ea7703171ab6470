"""A review is kept with its match, and its totals are the sums of its rows."""

import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import fudaba
from fudaba.opponents.review import Verdict, decisions, summarise
from page.coach import findings
from page.coach.verdicts import rounded, to_keep, verdicts_in
from page.play.players import YOU
from page.play.saving import save_of
from page.storage import backup
from page.storage.reviewed import keep_review, review_of
from page.storage.reviews import REVIEWS
from page.storage.saves import HISTORY
from page.storage.slots import keep_in_history, remove_from_history
from tests.page.storage import Profile, run


@cache
def played(moves=200, pick=0):
    """After five moves, `pick` says which move is always made."""
    match = fudaba.new_match("zenshinken", 1)
    for count in range(moves):
        if match.result is None:
            match.play(match.legal_moves()[pick if count > 4 else 0])
    return match


def past(profile, match):
    save = replace(save_of(match, [YOU, YOU], ""), id="a1")
    keep_in_history(profile.store, save.text())
    return save


def reviewed(profile, match, chance=0.5, store=None):
    found, save = decisions(match), past(profile, match)
    review = to_keep(save.record, found, [Verdict(each.played, chance, chance, 0, 0) for each in found])
    run(keep_review(store or profile.store, save, review))
    return save, review


def kept(profile):
    return REVIEWS.among(profile.everything())


def test_verdicts_come_back_as_they_were_shown():
    match = played()
    found = decisions(match)
    verdicts = [rounded(Verdict(each.played, 2 / 3, 1 / (n + 3), 0.01, -1 / 7)) for n, each in enumerate(found)]
    assert verdicts_in(REVIEWS.read(to_keep(match.record(), found, verdicts).text()), found) == verdicts


def test_the_released_format_is_still_read():
    review = REVIEWS.read(Path(__file__).with_name("review-1.json").read_text())
    match = fudaba.load_match((Path(__file__).parents[1] / "playthroughs" / "zenshinken.json").read_bytes())
    assert review.is_of(match.record())
    assert len(verdicts_in(review, decisions(match))) == len(review.verdicts) == 4


def test_the_first_review_stands_against_another_tab_a_later_coach_and_a_backup():
    ours, theirs = Profile(), Profile()
    other_tab = ours.tab()
    save, first = reviewed(ours, played())
    reviewed(ours, played(), 0.9, other_tab)
    reviewed(theirs, played(), 0.1)
    assert ours.restore(theirs.back_up()) == backup.Restored()
    assert run(review_of(ours.reload().store, save)) == first
    assert list(kept(ours)) == ["a1"]
    assert not REVIEWS.among(ours.local.texts)


def test_a_continued_match_keeps_the_verdicts_on_its_start():
    profile = Profile()
    _save, start = reviewed(profile, played(9))
    assert run(review_of(profile.store, past(profile, played()))) == start
    save, whole = reviewed(profile, played())
    assert (run(review_of(profile.store, save)), len(kept(profile))) == (whole, 1)


def test_each_copy_of_a_match_that_went_two_ways_keeps_its_review_until_it_is_deleted():
    ours, theirs = Profile(), Profile()
    reviews = {save.record: review for save, review in (reviewed(ours, played()), reviewed(theirs, played(pick=-1)))}
    assert ours.restore(theirs.back_up()).kept_both == 1
    for left, name in zip((2, 1), ours.history(), strict=True):
        assert len(kept(ours)) == left
        assert all(run(review_of(ours.store, save)) == reviews[save.record] for save in ours.history().values())
        remove_from_history(ours.store, name)
    assert ours.everything() == {}


def test_a_review_is_not_kept_once_another_tab_has_deleted_its_match():
    profile = Profile()
    save, review = reviewed(profile, played())
    remove_from_history(profile.tab(), save.id)
    run(keep_review(profile.store, save, review))
    assert profile.everything() == {}


def test_a_backup_in_parts_brings_every_review(monkeypatch):
    ours, theirs = Profile(), Profile()
    save, review = reviewed(theirs, played(9))
    for name in "bcdefg":
        theirs.store.put(HISTORY, name, replace(save, id=name))
        theirs.store.put(REVIEWS, name, review)
    monkeypatch.setattr(backup, "MAX_BYTES", 3000)
    files = run(backup.back_up(theirs.store)).files
    for file in reversed(files):
        ours.restore(file.encode())
    assert (len(files) > 1, ours.everything()) == (True, theirs.everything())


@pytest.mark.parametrize("value", [None, "x", -2, 1e400, [], ["play nothing"], {}])
def test_a_damaged_review_is_never_shown(value):
    save, review = reviewed(Profile(), played())
    found = decisions(played())
    for place in range(len(review.verdicts[0])):
        fields = json.loads(review.text())
        fields["verdicts"][-1][place] = value
        damaged = REVIEWS.read(json.dumps(fields))
        assert not (damaged and damaged.is_of(save.record) and len(verdicts_in(damaged, found)) == len(found))


def test_each_total_is_the_sum_of_its_rows():
    match = played()
    found = decisions(match)
    lucks = iter([0.054, 0.054, *[-0.049] * 99])
    verdicts = [
        Verdict(each.played, 0.704, 0.496, 0, next(lucks) if each.draws and not each.seat else 0) for each in found
    ]
    shown = "".join(map(str, findings.summary(summarise(match, found, verdicts)[0], None, print)))
    play, luck = (
        [int(figure.replace("−", "-")) for figure in re.findall(r'swing">(.+?)<', part)]
        for part in shown.split("<h3")[1:]
    )
    assert (play[0], len(play)) == (sum(play[1:]), 7)
    assert (luck[0], luck[1:3]) == (sum(luck[1:]), [5, 5])
    assert luck[3] < 0
    assert f"Lucky: {found[1].view.cards[found[1].draws[0]].name}" in shown
