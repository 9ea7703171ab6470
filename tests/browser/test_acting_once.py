"""A key acts once, and no key or tap shows one player what is the other's."""

from playwright.sync_api import expect

import fudaba
from page.storage.saves import HUMAN
from tests.browser.bouts import before_a_chain

TWO = [HUMAN, HUMAN]
PAUSE = 600
"""After this many milliseconds, a key is a new decision."""

# Both presses are sent in one task, so that a busy machine cannot part them.
TWICE = """(keys) => {
    for (const key of keys) {
        const target = document.activeElement;
        const pressed = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
        Object.defineProperty(pressed, "timeStamp", { value: (window.pressedAt ??= performance.now()) });
        if (target.dispatchEvent(pressed) && key.length > 1) target.click();
    }
    delete window.pressedAt;
}"""


def about_to_end_the_turn(visitor):
    visitor.resume(before_a_chain()[0], TWO)
    for control in ("#uncover", "#main"):
        visitor.tap(control)
    visitor["#main"].focus()
    visitor.page.keyboard.press("Shift")  # So that no earlier key counts towards a double press.
    return visitor


def test_a_second_key_does_not_lift_the_curtain(visit):
    visitor = visit()
    for keys in (["e", "e"], ["Enter", "Enter"], ["e", "Enter"]):
        about_to_end_the_turn(visitor).page.evaluate(TWICE, keys)
        expect(visitor["#uncover"], " ".join(keys)).to_be_visible()
        visitor.page.wait_for_timeout(PAUSE)
        visitor.page.keyboard.press(keys[1])
        expect(visitor[".hand"]).to_be_visible()


def test_a_held_enter_acts_once(visit):
    visitor = about_to_end_the_turn(visit())
    for _ in range(12):
        visitor.page.keyboard.down("Enter")
        visitor.page.wait_for_timeout(PAUSE / 6)
    expect(visitor["#uncover"]).to_be_visible()
    assert visitor.saved("zenshinken").record.count('"keep"') == before_a_chain()[0].steps.count("keep") + 1


def test_a_second_enter_does_not_dismiss_the_result(visit):
    match = fudaba.new_match("zenshinken", 1)
    for move in ["stance 00", "stance 00", *["end", "keep"] * 5]:
        match.play(move)
    visitor = visit().resume(match, TWO)
    for control in ("#uncover", "#main"):
        visitor.tap(control)
    visitor["#main"].focus()
    visitor.page.evaluate(TWICE, ["e", "Enter"])
    expect(visitor["#result"]).to_be_visible()


def test_two_people_see_no_deck_list_but_their_own_and_only_on_request(visit):
    match = fudaba.new_match("twinkle-master", 1)
    mover = match.to_move
    visitor = visit().resume(match, TWO)
    for seat in (1 - mover, mover):
        visitor.tap(f"#tally-{seat}")
        expect(visitor["#own-deck"]).to_have_count(int(seat == mover))
        expect(visitor["dialog .cameo"]).to_have_count(0)
        visitor.press("Close" if seat != mover else f"Show it to {match.game.seat_names()[mover]} only")
    expect(visitor["dialog .cameo"]).to_have_count(17)
