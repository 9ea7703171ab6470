"""A whole road to the black belt, from the tutorial, offline, with a reload at every kind of screen."""

from playwright.sync_api import expect

import fudaba
from fudaba.journey.links import code_of
from fudaba.journey.run import Run
from tests.browser.journeys import play, stored_run, win_from_the_last_turn
from tests.browser.test_learning import ONWARD
from tests.browser.visitor import SHORT
from tests.engine.journey.walking import at_wayside
from tests.page import journeying
from tests.page.storage import Profile

# On this map the test's way passes a hard road and a drill, and every deal on it can be won.
RUN = Run.begin("zenshinken", 123_456_804)
CODE = code_of(RUN)
CHAIN = ".offer[data-kind=chain]"
BETWEEN_BOUTS = ".offer, #onward, .choose.goal-card:not([aria-disabled]), #walk-on, .next-rival, #ending"


def go_offline(visitor, host):
    visitor.open().page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
    host.stop()


def from_the_tutorial(visit, host):
    """A friend's link brings a newcomer, who learns the rules first."""
    visitor = visit(service_workers="allow")
    go_offline(visitor, host)
    visitor.open(f"{RUN.game}/journey/{CODE}").tap("#learn")
    visitor.tap("#do-menu")
    visitor["dialog [data-act=chapter]"].last.click()
    while visitor.look(ONWARD, "(found) => found.id") != "first-match":
        visitor.tap(ONWARD)
    visitor.tap("#to-journey")
    return visitor


def unchanged_by_a_reload(visitor, part):
    before = visitor[part].first.text_content()
    visitor.reload()
    assert visitor[part].first.text_content() == before


def meet(visitor):
    """On the hard road, where there is one. Gives the rival's name, and whether the outer lanes were explained."""
    visitor.tap(".next-rival:has(.hard)" if visitor[".next-rival .hard"].count() else ".next-rival")
    name, explained = visitor[".person .naming h2"].inner_text(), visitor[".five-lanes"].count()
    visitor.tap("#fight")
    expect(visitor["#title"]).to_have_text(name)
    return name, explained


def first_match(visitor):
    """It is won, and an offer is taken for a card that was not suggested."""
    name, _explained = meet(visitor)
    play(visitor, CODE, win=True, most_turns=4)
    assert visitor.misfits() == []
    unchanged_by_a_reload(visitor, ".table")
    play(visitor, CODE, win=True)
    assert visitor.misfits() == []
    visitor.tap("#go-on")
    unchanged_by_a_reload(visitor, ".offers")
    assert len(set(visitor[".offer .kind-label"].all_inner_texts())) == 3
    visitor.tap(CHAIN)
    visitor.tap("#next")
    expect(visitor["#take"]).to_be_disabled()
    visitor.tap("#drop-jab:not(:has(.suggested))")
    visitor.tap("#take")
    assert stored_run(visitor, CODE).steps[-1].endswith(" jab")
    expect(visitor[".stop.beaten"]).to_contain_text(name)
    unchanged_by_a_reload(visitor, ".on-map")
    return name


def back_to_the_map(visitor):
    """Takes every offer and prize on the way, and a chain technique if there is one. Gives what was passed."""
    passed = []
    while (control := visitor.look(BETWEEN_BOUTS, "(found) => found.id")) != "ending" and control[:4] != "way-":
        passed.append(control)
        if control == "offer-0":
            visitor.tap(CHAIN if visitor[CHAIN].count() else "#offer-0")
            visitor.tap("#next")
            visitor.tap(".droppable:has(.suggested)")
        visitor.tap("#take" if control == "offer-0" else f"#{control}")
    return passed


def test_the_road_is_won_and_opens_the_next_rank(visit, host):
    visitor = from_the_tutorial(visit, host)
    expect(visitor[".starts .start"]).to_have_count(3)
    visitor.tap("#start-cat")
    visitor.tap("#begin")
    name, passed, explanations = first_match(visitor), set(), 0
    while not visitor["#ending"].count():
        explanations += meet(visitor)[1]
        win_from_the_last_turn(visitor, CODE)
        visitor.tap("#go-on")
        passed.update(back_to_the_map(visitor))
    assert stored_run(visitor, CODE).steps[0] == "start cat"
    assert passed >= {"onward", "choose-secret", "choose-link"}
    assert explanations == 1
    expect(visitor[".trail li.won"]).to_have_count(7)
    visitor.sees("Running Water")
    visitor.sees(f"{RUN.journey.ranks[1].name} unlocked")
    visitor.sees("New start unlocked: The water wheel")

    visitor.press("Use them in ordinary matches")
    visitor.tap("#build")
    visitor.tap(".slot[aria-pressed=false]")
    visitor.tap("#card-jab")
    visitor.tap("#finish")
    visitor["[name=rival]"].nth(1).check()
    visitor.tap("#start")
    save = visitor.saved("zenshinken")
    assert "@zenshinken/" in save.players[1]
    view = fudaba.load_match(save.record).view(0)
    assert "jab" not in (*view.deck, *view.hand)

    visitor.open("history/zenshinken/matches")
    expect(visitor[".history li.won"]).to_have_count(7)
    visitor.tap(f".history .entry:has-text('Journey · {name}')")
    expect(visitor[".race"].first).to_contain_text(name)


def test_a_phone_on_its_side_shows_a_waysides_prizes_and_the_way_on(visit):
    arrived = at_wayside("spring", seeds=range(200, 300))
    kept = journeying.set_out(Profile().store, seed=arrived.seed)
    kept.step_to(arrived)
    visitor = visit(SHORT).keep(f"run:{kept.name}", kept.stored.text()).open(kept.address)
    for control in ("#choose-life", "#choose-mark", "#walk-on"):
        expect(visitor[control]).to_be_in_viewport(ratio=1)
