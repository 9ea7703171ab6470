"""People who play through real relays on this machine."""

from playwright.sync_api import expect

from tests.browser.friends import MY_TURN, STEPS, accept, link_of

# The ten seconds after which the page gives up on the relays pass at once while `impatient` is set.
IMPATIENT = """{ const wait = setTimeout;
    setTimeout = (work, ms, ...a) => wait(work, window.impatient && Math.abs(ms - 1e4) < 50 ? 0 : ms, ...a) }"""
_MOVE_OR_END = f"{MY_TURN}, #review"


def begun_online(visit, game, name="Ben"):
    host, guest = visit(), visit()
    host.open().tap(f"#{game} a[href$=invite]")
    host["#field-name"].fill("Aki")
    host.tap("#start")
    accept(guest, link := link_of(host), name)
    return host, guest, link


def move(visitor, game):
    """The visitor's whole turn, once it has come."""
    visitor.look(MY_TURN, "() => null")
    while visitor[MY_TURN].count():
        STEPS[game](visitor)


def state_is(visitor, state):
    expect(visitor["#errand"]).to_have_attribute("data-state", state)


def to_move(first, second):
    """The one who has the turn, and the other. None once both have checked the match."""
    for _look in range(1500):
        shown = [
            each.page.evaluate("(found) => document.querySelector(found)?.id", _MOVE_OR_END) for each in (first, second)
        ]
        if shown == ["review"] * 2:
            return None
        for place, found in enumerate(shown):
            if found not in (None, "review"):
                return (second, first) if place else (first, second)
        first.page.wait_for_timeout(20)
    raise AssertionError("both are waiting")


def play(first, second, game, turns=500):
    for _turn in range(turns):
        if (pair := to_move(first, second)) is None:
            return
        move(pair[0], game)
        assert pair[0].misfits() == []
