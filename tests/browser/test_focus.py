"""Where the keyboard's focus goes, and what is left behind for a screen reader."""

from playwright.sync_api import expect

from tests.browser import focus
from tests.browser.bouts import before_a_chain
from tests.browser.visitor import DESKTOP

SOON_FORGOTTEN = "() => {const wait = setTimeout; setTimeout = (f, ms, ...a) => wait(f, ms === 10000 ? 0 : ms, ...a)}"
OUTLINE = "(part) => getComputedStyle(part).outlineStyle"


def test_focus_stays_in_sight_through_sheets_the_side_log_and_the_way_home(visit):
    match, first, _ = before_a_chain()
    visitor = visit(DESKTOP).resume(match)
    for entry in ("rules", "settings", "ask_resign"):
        focus.press(visitor, "m")
        focus.choose(visitor, f"dialog [data-act={entry}]")
        expect(visitor["#sheet-title"]).to_be_focused()
        for key in ("Shift+Tab", "Tab"):  # Round either end.
            focus.press(visitor, key)
        expect(visitor["#do-close_sheet"]).to_be_focused()
        focus.press(visitor, "Escape")

    focus.go_to(visitor, ".recent .text")
    assert visitor[".recent .log button"].count() > 0
    assert visitor[".recent .log button:not([tabindex='-1'])"].count() == 0
    assert visitor[".recent"].evaluate("(log) => { log.scrollTop = 50; return log.scrollTop }") == 0

    visitor.page.evaluate(SOON_FORGOTTEN)
    focus.choose(visitor, f"#hand-{first}", "ArrowRight")
    expect(visitor["#announcer"]).to_be_empty()

    visitor.open("zenshinken/learn")
    assert visitor["[data-pointed]"].evaluate(OUTLINE) == "solid"
    focus.go_to(visitor, "[data-pointed]")
    focus.choose(visitor, "#back", "Shift+Tab")
    expect(visitor["#home h1"]).to_be_focused()
