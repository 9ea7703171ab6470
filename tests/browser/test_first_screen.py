"""The first screen, for a newcomer and for someone who has played. test_three_days.py checks its figures."""

from playwright.sync_api import expect

from fudaba.friend import Side
from page.storage.journeys import StoredCollection
from tests.browser.screens import put
from tests.page import journeying
from tests.page.storage import Profile

FILLED = """(buttons) => buttons
    .filter((button) => getComputedStyle(button).boxShadow !== "none").map((button) => button.hash)"""
PLACES = """() => [...document.querySelectorAll(".game a, footer > a")]
    .map((link) => `${link.hash} ${JSON.stringify(link.getBoundingClientRect())}`)"""
NOTE_PLACES = f"""addEventListener("DOMContentLoaded", () => {{ window.firstPlaces = ({PLACES})() }})"""


def test_a_newcomer_has_one_thing_to_tap_and_nothing_moves_when_a_player_is_recognised(visit):
    visitor = visit().open()
    assert visitor[".game .button"].evaluate_all(FILLED) == ["#/zenshinken/learn"]
    expect(visitor[".today"].first).to_be_hidden()

    visitor.open(f"friend/{Side.invite('zenshinken', name='Aki').code}")
    expect(visitor[".challenge header"]).to_have_text("ZenshinkenSlip past the guard and chain your strikes.")
    assert visitor[".challenge .key-art use"].bounding_box()["height"] > 100
    visitor.tap("#start")
    visitor.home()
    kept = journeying.advance(journeying.set_out(Profile().store, "zenshinken", seed=3), 2)
    put(visitor, f"run:{kept.name}", kept.stored)
    visitor.context.add_init_script(NOTE_PLACES)
    visitor.reload()
    expect(visitor["#zenshinken .set-out"]).to_have_accessible_name("Journey on 2 of 7 beaten")
    expect(visitor["#zenshinken-standing"]).to_have_text("Your belt White")
    expect(visitor["#twinkle-master-run"]).to_have_text("One try a day")
    expect(visitor["#friends"]).to_contain_text("Aki")
    visitor.sees("Keep a copy of yours")
    expect(visitor["footer > a"].first).to_be_in_viewport(ratio=1)
    assert visitor.page.evaluate(PLACES) == visitor.page.evaluate("firstPlaces")

    first, visitor.page = visitor.page, visitor.context.new_page()
    visitor.page.goto(f"{visitor.host.address}icon.svg")
    put(visitor, "collection:zenshinken", StoredCollection(cleared=2))
    expect(first.locator("#zenshinken-standing")).to_have_text("Black belt Second dan")


def test_a_lesson_left_midway_stays_the_thing_to_tap_until_a_match_is_played(visit):
    visitor = visit().open()
    visitor.tap("#twinkle-master .learn")
    visitor.tap("#back")
    expect(visitor["#twinkle-master .learn"]).to_have_accessible_name("Carry on Learn")
    assert visitor[".game .button"].evaluate_all(FILLED) == ["#/twinkle-master/learn"]
    visitor.tap("#twinkle-master .play")
    visitor.tap("#back")
    expect(visitor["#twinkle-master .learn"]).to_have_accessible_name("Learn")
