"""Hints, replays, reviews and scores, in both games."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fudaba.formats.packing import pack
from page.storage.saves import HUMAN
from tests.browser import battles, bouts
from tests.browser.past_matches import careless_match, faultless_review, finished_save
from tests.browser.visitor import DESKTOP

PLAYING = {"zenshinken": bouts, "twinkle-master": battles}


@pytest.mark.parametrize("game", PLAYING)
def test_a_hint_then_the_end_then_a_review_and_a_second_try(visit, game):
    match = careless_match(game, turns_left=2)
    visitor = visit().resume(match)
    visitor.press("Hint")
    expect(visitor["#hint"]).to_contain_text("Winning chance")
    assert visitor.misfits() == []
    while visitor.saved(game).record == match.record():
        visitor.tap("[data-pointed]")
    PLAYING[game].play_out(visitor)
    expect(visitor[".tile :is(.wrong-row, .chip.fading)"]).to_have_count(0)
    finished = visitor.saved(game)

    visitor.press("Review")
    expect(visitor[".dock progress"]).to_be_visible()
    expect(visitor[".dock progress"]).to_be_hidden(timeout=120_000)
    expect(visitor["#caption"]).to_contain_text("Better:")
    expect(visitor[".plot .mistake"].first).to_be_visible()
    assert visitor.misfits() == []
    visitor.press("Try again from here")
    expect(visitor["#title"]).to_have_text("Practice")
    visitor.sees("Find a better move")
    while visitor["#second-try.open"].count() and visitor[".table:not([data-step=wait])"].count():
        PLAYING[game].one_step(visitor)
    expect(visitor["#second-try"]).to_contain_text("Winning chance")
    assert visitor["#back"].get_attribute("href") == f"#/replay/{finished.id}"
    for name in ("Menu", "Resign", "Resign", "Menu", "History"):
        visitor.press(name)
    expect(visitor[".history li"].first).to_contain_text("Practice")
    expect(visitor[".history li"].last).to_contain_text("Hints")
    expect(visitor[".tallies .visage"]).to_have_count(1)
    assert visitor.saved(game) == finished
    assert list(json.loads(visitor.download("Back up all"))["reviews"]) == [finished.id]


def test_a_hint_can_be_taken_with_one_tap_and_still_undone(visit):
    visitor = visit().resume(bouts.before_a_chain()[0])
    visitor.press("Hint")
    visitor.press("Make this move")
    assert visitor.saved("zenshinken").draft
    expect(visitor["#do-undo"]).to_be_enabled()
    expect(visitor["#take-hint"]).to_be_hidden()


def test_a_kept_review_opens_at_its_turning_point_and_the_replay_steps_scrubs_and_changes_sides(visit):
    match = careless_match("zenshinken")
    save = finished_save("zenshinken", players=["casual" if seat == match.result else HUMAN for seat in (0, 1)])
    visitor = visit(DESKTOP).keep("history:old", save.text()).keep("review:old", faultless_review(match).text())
    visitor.open("history").tap(".history .entry")
    expect(visitor["#caption"]).to_contain_text("Turning point (55% → 12%)")
    visitor["#scrub"].fill("0")
    expect(visitor["#previous"]).to_be_disabled()
    visitor.press("Step forward")
    expect(visitor["#scrub"]).to_have_value("1")
    assert visitor[".rival .technique"].count() == 0

    hands = []
    for view in ("1", "0", "all"):
        visitor.press("Whose cards to show")
        visitor[f"[name=view][value='{view}']"].check()
        visitor.press("Close")
        hands.append(visitor[".hand .name"].all_inner_texts())
    assert visitor[".rival .name"].all_inner_texts() == hands[0] != hands[1] == hands[2]

    visitor.press("Log")
    visitor.tap("dialog .log button")
    expect(visitor["#next"]).to_be_disabled()


@pytest.mark.parametrize("game", PLAYING)
def test_a_match_travels_by_link_and_by_file(visit, game):
    save = finished_save(game, players=["casual", HUMAN])
    sender = visit().keep("history:old", save.text()).open("replay/old")
    sender.press("Share")
    link = sender["#record-link"].input_value()
    with sender.page.expect_download() as download:
        sender.press("Download the record")
    assert Path(download.value.path()).read_text() == save.record

    friend = visit()
    friend.page.goto(link)
    expect(friend["html"]).to_have_attribute("data-near", "1")
    friend.page.goto(link.removesuffix("/1"))  # As the first release wrote it.
    expect(friend["html"]).to_have_attribute("data-near", "0")
    expect(friend[".table.watching"]).to_be_visible()
    for _twice in range(2):
        friend.open("history")
        friend["#field-import"].set_input_files(download.value.path())
        expect(friend[".table.watching"]).to_be_visible()
    friend.press("Back")
    expect(friend[".history li"]).to_have_count(1)


def test_a_bad_link_or_file_says_why(visit):
    record = careless_match("zenshinken").record()
    visitor = visit().open(f"record/{pack(record)[:-9]}")
    visitor.sees("cut short or altered")
    visitor.open("replay/nothing").sees("not in this browser's history")
    visitor.press("History")
    visitor["#field-import"].set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": record[:99].encode()}
    )
    visitor.sees("cut short or damaged near character")


def test_a_win_leads_to_the_next_level(visit):
    won = finished_save("zenshinken", players=["casual", HUMAN])
    visitor = visit().keep("match:zenshinken", won.text()).keep("history:old", won.text()).open("history")
    visitor.sees("You are ready for Strong")
    visitor.open("zenshinken").press("Try Strong")
    assert "strong" in visitor.saved("zenshinken").players
