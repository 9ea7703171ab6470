"""Keyboards, screen readers, small screens and fingers."""

import re

import pytest
from playwright.sync_api import expect

from fudaba.games import GAMES
from fudaba.journey.run import journey_of
from tests.browser import battles, bouts, focus
from tests.browser.screens import tour
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE, SHORT
from tools.site.paths import MODULES

AXE = (MODULES / "axe-core" / "axe.min.js").read_text()
FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 90)} ${node.any[0]?.message ?? ""}`))"""
# Terms and links inside a sentence are as tall as its line.
SMALL_TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
        "button:not(.term), a:not(.rules a, p a), select, summary, label:has(input)")]
    .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width && Math.min(width, height) < 43.5;
    }).map((control) => control.outerHTML.slice(0, 90))"""
# The words on a small picture of a card are part of the picture.
SMALL_TEXT = """() => [...(document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")]
    .filter((part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter((part) => !part.closest("svg, .unseen, .technique, .rule-summary") && part.checkVisibility())
    .filter((part) => { const size = parseFloat(getComputedStyle(part).fontSize); return size && size < 10.95 })
    .map((part) => `small: ${part.parentElement.className} ${part.outerHTML.slice(0, 60)}`)"""
ZOOMED = {"width": 640, "height": 400}
"""A desktop at 200%."""


@pytest.mark.parametrize(("size", "language", "theme"), [(PHONE, "ja", "light"), (DESKTOP, "en", "dark")])
def test_axe_finds_nothing_and_every_screen_fits_and_can_be_tapped(visit, size, language, theme):
    visitor, found = visit(size, language, color_scheme=theme), {}
    visitor.context.add_init_script(AXE)
    for screen in tour(visitor):
        found[screen] = [
            fault for check in (FINDINGS, SMALL_TARGETS, SMALL_TEXT) for fault in visitor.page.evaluate(check)
        ]
        sizes = (LANDSCAPE, ZOOMED, SHORT, size) if size == PHONE else (size,)
        for other in sizes if visitor[".table"].count() else ():
            visitor.page.set_viewport_size(other)
            found[screen] += [f"{other}: {part}" for part in visitor.misfits()]
    assert {screen: problems for screen, problems in found.items() if problems} == {}


CUT = """() => [...document.querySelectorAll("h1, .game :is(h2, a), .roster b")]
    .filter((part) => part.checkVisibility())
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth)
    .map((part) => part.innerText)"""


def test_a_larger_default_font_enlarges_the_table_and_cuts_no_title(visit):
    visitor = visit(DESKTOP).resume(bouts.before_a_chain()[0])
    table_em = "(table) => parseFloat(getComputedStyle(table).fontSize)"
    usual = visitor[".table"].evaluate(table_em)
    browser = visitor.context.new_cdp_session(visitor.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert visitor[".table"].evaluate(table_em) > 1.2 * usual
    expect(visitor["#main"]).to_be_in_viewport()
    visitor.page.set_viewport_size(PHONE)
    for address in ("zenshinken", "", "twinkle-master/new", "twinkle-master/play"):
        visitor.open(address) if address else visitor.home()
        assert visitor.page.evaluate(CUT) == [], address


def test_every_rivals_name_fits_the_match_bar(visit):
    visitor = visit().resume(bouts.before_a_chain()[0], ("human", "casual@zenshinken/kota"))
    names = [rival.name for game in GAMES for rival in journey_of(game).rivals.values()]
    too_long = (
        "(title, names) => names.filter((name) => (title.textContent = name) && title.scrollWidth > title.clientWidth)"
    )
    assert visitor["#title"].evaluate(too_long, [name.en for name in names]) == []
    visitor.tap("#language")
    assert visitor["#title"].evaluate(too_long, [name.ja for name in names]) == []


def keyboard_step(visitor):
    """The arrow goes to something that can be chosen, and Enter chooses it."""
    step = visitor.look(f"{bouts.MY_MOVE}, {battles.MY_MOVE}", "found => found.dataset.step")
    if step == "flip" and not visitor[".card.ready"].count():
        focus.press(visitor, "q" if visitor[".by-upper"].count() else "w")
    if step in ("stance", "flip"):
        focus.press(visitor, "e")
    elif step:
        choice = battles.CONTROLS.get(step, ".card.playable, .square.lit")
        focus.choose(visitor, choice if visitor[choice].count() else "#main", "ArrowRight")
    return bool(step)


@pytest.mark.parametrize("game", ["zenshinken", "twinkle-master"])
def test_a_whole_match_by_keyboard_alone_under_forced_colours_with_the_focus_always_in_sight(visit, game):
    visitor = visit(forced_colors="active").open()
    focus.choose(visitor, f"#{game} .play")
    while keyboard_step(visitor):
        pass
    assert visitor.page.evaluate(focus.FAULT) == ""
    expect(visitor["#announcer"]).to_contain_text(visitor["#result .verdict p"].first.inner_text())
    visitor.page.keyboard.press("?")
    expect(visitor["dialog .keys"]).to_contain_text(
        {"zenshinken": "digit of your stance", "twinkle-master": "skill"}[game]
    )
    visitor.page.keyboard.press("Escape")
    expect(visitor["dialog"]).to_be_hidden()


def test_a_screen_reader_gets_names_and_what_happened(visit):
    match, first, _ = bouts.before_a_chain()
    name = match.view(0).cards[first].name
    visitor = visit().resume(match)
    visitor.page.get_by_role("button", name=f"{name}: stance").click()
    expect(visitor["#announcer"]).to_contain_text(f"You played {name}: a clean hit")
    visitor.open("twinkle-master/play")
    expect(
        visitor.page.get_by_role("button", name=re.compile("front left: empty, (Place|No skills) here"))
    ).to_be_visible()


def test_the_back_button_retraces_the_screens(visit):
    visitor = visit().open()
    for name in ("Quick match", "Menu", "History"):
        visitor.press(name)
    visitor.back()
    expect(visitor[".dojo"]).to_be_visible()
    visitor.back()
    expect(visitor["#home"]).to_be_visible()


def test_a_double_tap_on_a_touch_screen_acts_once(visit):
    match, first, _ = bouts.before_a_chain()
    visitor = visit(has_touch=True, is_mobile=True).resume(match)
    visitor.tap(f"#hand-{first}")
    visitor["#main"].evaluate("""(main) => {
        for (const _ of [1, 2]) main.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }""")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "flip")
