"""Tutorials, terms and settings."""

import pytest
from playwright.sync_api import expect

from tests.browser import battles
from tests.browser.bouts import before_a_chain
from tests.browser.visitor import DESKTOP, PHONE, SHORT

ONWARD = "[data-pointed], #onward, #first-match"


@pytest.mark.parametrize(("game", "language"), [("zenshinken", "en"), ("twinkle-master", "ja")])
def test_a_tutorial_is_offered_resumed_finished_and_repeated(visit, game, language):
    visitor = visit(PHONE if language == "ja" else SHORT, language).open()
    expect(visitor["#zenshinken .first-visit"]).to_be_visible()
    visitor.tap(f"#{game} .learn")
    taps, reload_at = 0, {"zenshinken": 6, "twinkle-master": 6}[game]  # Each has just confirmed a turn.
    while visitor[ONWARD].first.get_attribute("id") != "first-match":
        assert visitor.misfits() == []
        visitor.tap(ONWARD)
        if (taps := taps + 1) == reload_at:
            visitor[ONWARD].first.wait_for()
            record = visitor[".board, .arena"].first.text_content()
            visitor.reload()
            assert visitor[".board, .arena"].first.text_content() == record
    closing = visitor["#result"].inner_text()
    visitor.reload()
    assert visitor["#result"].inner_text() == closing
    visitor.tap("#first-match")
    assert "beginner" in visitor.saved(game).players
    visitor.tap("#back")
    expect(visitor["#zenshinken .first-visit"]).to_be_hidden()
    visitor.tap(f"#{game} .learn")
    visitor.tap("#again")
    expect(visitor["#title"]).to_contain_text("1/")


def test_a_term_in_the_log_or_on_a_card_explains_itself(visit):
    match, first, _ = before_a_chain()
    visitor = visit(DESKTOP).resume(match)
    visitor.tap(f"#hand-{first}")
    visitor.press("clean hit")
    expect(visitor["dialog"]).to_contain_text("A strike in a lane")
    visitor.press("Close")
    visitor.tap(".own .tabled")
    visitor.press("link")
    expect(visitor[".meaning"]).to_contain_text("The number on black")

    match, _ = battles.turn_that(lambda match, *_: match.view(0).round == 2)
    visitor = visit(language="ja").resume(match)
    visitor.tap(".field:first-child .square:has(.piece)")
    visitor.press("★")
    expect(visitor[".meaning"]).to_contain_text("ラウンドごとに")


COUNT_NOTES = """{
    window.notes = 0;
    const make = BaseAudioContext.prototype.createOscillator;
    BaseAudioContext.prototype.createOscillator = function () { notes++; return make.call(this) };
}"""


def test_cards_travel_and_sound_until_that_is_turned_off(visit):
    match, first, _ = before_a_chain()
    visitor = visit(reduced_motion="no-preference")
    visitor.context.add_init_script(COUNT_NOTES)
    visitor.resume(match).page.evaluate("""() => {
        window.travels = 0;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) { travels++; return animate.apply(this, given) };
    }""")
    visitor.tap(f"#hand-{first}")
    visitor.page.wait_for_function("() => notes > 0 && travels > 0")
    for name in ("Undo", "Menu", "Mute", "Settings"):
        visitor.press(name)
    visitor["[name=motion][value=off]"].check()
    visitor["[name=theme][value=dark]"].check()
    visitor.press("Close")
    before = visitor.page.evaluate("[notes, travels]")
    visitor.tap(f"#hand-{first}")
    visitor.page.wait_for_timeout(150)
    assert visitor.page.evaluate("[notes, travels]") == before
    visitor.reload()
    expect(visitor["html"]).to_have_css("color-scheme", "dark")
