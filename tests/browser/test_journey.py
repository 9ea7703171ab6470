"""A whole run of each game, from the tutorial, offline, with a reload at every kind of screen."""

from playwright.sync_api import expect

import fudaba
from fudaba.journey.links import code_of
from fudaba.journey.run import Run, journey_of
from tests.browser.journeys import play, stored_run
from tests.browser.test_learning import ONWARD

# A reload must start from the offline cache, but making a snapshot would cost more than it saves.
NO_SNAPSHOT = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (message === "snapshot") this.terminate(); else post.call(this, message);
    };
}"""


def from_the_tutorial(visit, host, game, language):
    """A friend's link brings a newcomer, who learns the rules first. Gives them, at the map, and its code."""
    visitor, code = visit(language=language, service_workers="allow"), code_of(Run.begin(game, 123_456_789))
    visitor.context.add_init_script(NO_SNAPSHOT)
    visitor.open().page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
    host.stop()
    visitor.open(f"{game}/journey/{code}").tap("#learn")
    visitor.tap("#do-menu")
    visitor["dialog [data-act=chapter]"].last.click()
    while visitor.look(ONWARD, "(found) => found.id") != "first-match":
        visitor.tap(ONWARD)
    visitor.tap("#to-journey")
    return visitor, code


def unchanged_by_a_reload(visitor, part):
    before = visitor[part].first.text_content()
    visitor.reload()
    assert visitor[part].first.text_content() == before


def meet(visitor):
    visitor.tap(".next-rival")
    name = visitor[".person h2"].inner_text()
    visitor.tap("#fight")
    expect(visitor["#title"]).to_have_text(name)
    return name


def first_match(visitor, code):
    """It is won, and an offer is taken."""
    name = meet(visitor)
    play(visitor, code, win=True, most_turns=4)
    assert visitor.misfits() == []
    unchanged_by_a_reload(visitor, ".table")
    play(visitor, code, win=True)
    assert visitor.misfits() == []
    visitor.tap("#go-on")
    unchanged_by_a_reload(visitor, ".offers")
    visitor.tap("#offer-0")
    visitor[".droppable[aria-pressed=false]"].last.click()
    dropped = visitor[".droppable[aria-pressed=true]"].get_attribute("id").removeprefix("drop-")
    visitor.tap("#take")
    assert stored_run(visitor, code).steps[-1].endswith(f" {dropped}")
    expect(visitor[".stop.beaten"]).to_contain_text(name)
    unchanged_by_a_reload(visitor, ".on-map")
    return name


def test_the_road_is_won_and_opens_the_next_rank(visit, host):
    visitor, code = from_the_tutorial(visit, host, "zenshinken", "en")
    name = first_match(visitor, code)
    while not visitor["#ending"].count():
        meet(visitor)
        play(visitor, code, win=True)
        visitor.tap("#go-on")
        if visitor[".offers"].count():
            visitor.tap("#offer-0")
            visitor.tap("#take")
    expect(visitor[".trail li.won"]).to_have_count(7)
    visitor.sees(f"{journey_of('zenshinken').ranks[1].name} is open")

    visitor.press("Use them in ordinary matches")
    visitor.tap("#build")
    visitor.tap(".slot[aria-pressed=false]")
    visitor.tap("#card-jab")
    visitor.tap("#finish")
    visitor["#field-rival"].select_option(index=1)
    visitor.tap("#start")
    save = visitor.saved("zenshinken")
    assert "@zenshinken/" in save.players[1]
    view = fudaba.load_match(save.record).view(0)
    assert "jab" not in (*view.deck, *view.hand)

    visitor.open("history")
    expect(visitor[".history li.won"]).to_have_count(7)
    visitor.tap(f".history .entry:has-text('Journey · {name}')")
    expect(visitor[".race"].first).to_contain_text(name)
