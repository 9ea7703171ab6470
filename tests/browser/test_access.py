"""Keyboards, screen readers, small screens and fingers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import battles, bouts
from tests.browser.screens import tour
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE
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
ZOOMED = {"width": 640, "height": 400}
"""A desktop at 200%."""


@pytest.mark.parametrize(("size", "language", "theme"), [(PHONE, "ja", "light"), (DESKTOP, "en", "dark")])
def test_axe_finds_nothing_and_every_screen_fits_and_can_be_tapped(visit, size, language, theme):
    visitor, found = visit(size, language, color_scheme=theme), {}
    visitor.context.add_init_script(AXE)
    for screen in tour(visitor):
        found[screen] = visitor.page.evaluate(FINDINGS) + visitor.page.evaluate(SMALL_TARGETS)
        for other in (LANDSCAPE, ZOOMED, size) if size == PHONE and visitor[".table"].count() else ():
            visitor.page.set_viewport_size(other)
            found[screen] += [f"{other}: {part}" for part in visitor.misfits()]
    assert {screen: problems for screen, problems in found.items() if problems} == {}


def keyboard_step(visitor):
    """The arrow goes to something that can be chosen, and Enter chooses it."""
    step = visitor.look(f"{bouts.MY_MOVE}, {battles.MY_MOVE}", "found => found.dataset.step")
    if step == "flip" and not visitor[".card.ready"].count():
        visitor.key("q" if visitor[".by-upper"].count() else "w")
    if step in ("stance", "flip"):
        visitor.key("e")
    elif step:
        choice = battles.CONTROLS.get(step, ".card.playable, .square.lit")
        while not visitor[f":is({choice if visitor[choice].count() else '#main'}):focus"].count():
            visitor.page.keyboard.press("ArrowRight")
        visitor.key("Enter")
        assert visitor["#screen :focus"].count() == 1, "the focus was lost in a redraw"
    return bool(step)


@pytest.mark.parametrize("game", ["zenshinken", "twinkle-master"])
def test_a_whole_match_by_keyboard_alone(visit, game):
    visitor = visit().open()
    while not visitor[f"#{game} .play:focus"].count():
        visitor.page.keyboard.press("Tab")
    visitor.key("Enter")
    while keyboard_step(visitor):
        pass
    expect(visitor["#announcer"]).to_contain_text(visitor["#result .verdict p"].inner_text())
    visitor.page.keyboard.press("?")
    expect(visitor["dialog .keys"]).to_contain_text({"zenshinken": "stance digit", "twinkle-master": "skill"}[game])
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
