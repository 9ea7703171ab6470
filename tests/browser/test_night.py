"""A whole night across the zodiac by clicking: from the tutorial, offline, with a reload at every kind of screen."""

from playwright.sync_api import expect

from fudaba.journey.links import code_of
from fudaba.journey.run import Run
from fudaba.twinkle.journey import NIGHT
from tests.browser.journeys import play, stored_run, win_from_the_last_turn
from tests.browser.test_journey import go_offline, unchanged_by_a_reload

RUN = Run.begin(NIGHT.game, 123_456_394)
"""Its battles are short."""
CODE = code_of(RUN)


def meet(visitor):
    visitor.tap(".next-rival")
    visitor.tap("#fight")


def resign(visitor):
    for control in ("#do-menu", "[data-act=ask_resign]", "[data-act=resign]"):
        visitor.tap(control)


def to_the_map(visitor, host):
    go_offline(visitor, host)
    visitor.open(f"{NIGHT.game}/journey/{CODE}").tap("#learn")
    visitor.tap("#do-menu")
    visitor["dialog [data-act=chapter]"].nth(1).click()
    while visitor.look("[data-pointed], #to-journey", "(found) => found.id") != "to-journey":
        visitor.tap_quickly("[data-pointed]")
    expect(visitor["#title"]).to_contain_text("2/2")
    visitor.tap("#to-journey")


def test_the_night_is_won_and_its_rivals_play_ordinary_battles(visit, host):
    visitor, first = visit(language="ja", service_workers="allow"), RUN.ways[0]
    to_the_map(visitor, host)
    visitor.tap(".next-rival")
    for language in ("en", "ja"):
        visitor.tap("#language")
        visitor.sees(first.cells[f"twist_{language}"])
    visitor.tap("#fight")
    resign(visitor)
    expect(visitor["#result .hearts i:not(.spent)"]).to_have_count(2)
    visitor.tap("#go-on")

    meet(visitor)
    play(visitor, CODE, win=True, most_turns=4)
    expect(visitor["#twist"]).to_be_in_viewport(ratio=1)
    assert visitor.look(".bar", "(bar) => bar.getBoundingClientRect().bottom <= stage.getBoundingClientRect().top")
    assert visitor.misfits() == []
    unchanged_by_a_reload(visitor, ".table")
    play(visitor, CODE, win=True)
    visitor.tap("#go-on")

    unchanged_by_a_reload(visitor, ".offers")
    visitor.tap("#offer-1")
    visitor[".droppable[aria-pressed=false]"].last.click()
    bearer = visitor[".droppable[aria-pressed=true]"].get_attribute("id").removeprefix("drop-")
    expect(visitor[".before-after tbody tr"].first).to_be_in_viewport()
    visitor.tap("#take")
    assert stored_run(visitor, CODE).steps[-1] == f"take {bearer}+{first.cells['gift']}"
    unchanged_by_a_reload(visitor, ".on-map")

    while not visitor["#ending"].count():
        meet(visitor)
        win_from_the_last_turn(visitor, CODE)
        visitor.tap("#go-on")
        if visitor[".offers"].count():
            is_last = sum(step.startswith("take") for step in stored_run(visitor, CODE).steps) == 4
            visitor.tap("#offer-0" if is_last else "#offer-1")
            visitor.tap("#take")
    expect(visitor[".trail li.won"]).to_have_count(6)
    visitor.sees(NIGHT.ranks[1].name.ja)
    found = visitor[".finds .slot b"].first.text_content()

    visitor.tap(".finds .button")
    visitor.tap("#build")
    expect(visitor[".small-cards"]).to_contain_text(found)
    visitor.open(f"{NIGHT.game}/collection").tap(f"#met-{first.id}")
    visitor.tap("#challenge")
    visitor.tap("#start")
    expect(visitor["#title"]).to_have_text(first.name.ja)
    partings = []
    for _battle in range(2):
        resign(visitor)
        partings.append(visitor[".said span:last-child"].text_content())
        visitor.tap("#rematch")
    assert sorted(partings) == sorted(line.ja for line in NIGHT.script[first.id, "lost"])

    visitor.open(f"history/{NIGHT.game}/matches")
    expect(visitor[".history li.lost .rival-face"]).to_have_count(3)
    visitor.tap(".history .entry")
    expect(visitor[".with-rival .named"]).to_contain_text(first.name.ja)
