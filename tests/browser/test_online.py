"""Online play in separate browser profiles, through real relays. tests/page has many more mishaps."""

import json
import pkgutil
import socket
import time
from base64 import b64decode
from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect

import fudaba
from fudaba.online.link import read_link
from tests.browser.friends import MY_TURN, accept, follow, invite, link_of, same_record
from tests.browser.online import IMPATIENT, begun_online, move, play, state_is, to_move
from tests.browser.test_access import AXE, FINDINGS, SMALL_TARGETS
from tests.browser.test_friend import holding
from tests.browser.visitor import DESKTOP
from tests.engine.friend.pairs import TWINKLE, ZENSHINKEN, Pair
from tools.relay import Relay

NIP_44_VERSION = 2
AN_HOUR_FAST = "{ const { now } = Date; Date.now = () => now() + 3_600_000 }"
COUNT_NOTES = """{ const { start } = OscillatorNode.prototype; window.notes = 0;
    OscillatorNode.prototype.start = function (...given) { notes++; start.apply(this, given) } }"""
SCORE_IS_WHOLE = """() => [...document.querySelectorAll(".tally .who span")].every((score) => {
    const [{ left, right }, tally] = [score, score.closest(".tally")].map((part) => part.getBoundingClientRect());
    return left >= tally.left && right <= Math.min(tally.right, innerWidth);
})"""


@pytest.fixture
def running():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def relay(host, running):
    relay = running(Relay())
    host.relays = [relay.address]
    return relay


def flaws(visitor):
    visitor.page.evaluate(AXE)
    too_wide = visitor["#screen"].evaluate("all => all.scrollWidth > all.clientWidth")
    return visitor.page.evaluate(FINDINGS) + visitor.page.evaluate(SMALL_TARGETS) + ["too wide"] * too_wide


def test_a_battle_takes_one_link_and_a_rematch_none(visit, relay):
    host, guest, link = begun_online(visit, TWINKLE, name="寿限無寿限無五劫の擦り切れ海砂利")
    play(host, guest, TWINKLE, 2)
    assert host.page.evaluate(SCORE_IS_WHOLE)
    for name in ("Send a greeting", "Nice move!"):
        host.press(name)
    guest.sees("“Nice move!” – Aki")
    play(host, guest, TWINKLE, 6)
    for name in ("Menu", "Resign", "Resign"):
        host.press(name)
    for visitor in (host, guest):
        state_is(visitor, "checked")
    ours, theirs = (visitor["#score"].inner_text().split()[1:4] for visitor in (host, guest))
    assert ours == theirs[::-1]
    assert "1" in host["#score"].inner_text()
    assert flaws(guest) == []

    host.press("Rematch")
    for name in ("Send a greeting", "Good game, thank you!"):
        guest.press(name)
    host.sees("“Good game, thank you!”")
    guest.home().sees("Rematch?")
    guest.tap("#friends a")
    guest.press("Accept the rematch")
    play(host, guest, TWINKLE, 2)
    rematch = guest.page.url.partition("#")[2]
    follow(guest, link)
    assert guest.page.url.endswith(rematch)
    same_record(host, guest)
    for event in map(json.loads, relay.taken):
        assert (event["kind"], [name for name, _value in event["tags"]]) == (30078, ["d", "expiration"])
        assert b64decode(event["content"])[0] == NIP_44_VERSION
        assert len(event["content"]) < 1000


def test_a_whole_bout_with_a_wrong_clock_reloads_and_relays_that_misbehave(visit, host, running):
    down, hanging = running(socket.socket()), running(socket.create_server(("127.0.0.1", 0)))
    down.bind(("127.0.0.1", 0))
    refusing, limiting, good = running(Relay()), running(Relay(events_a_minute=2)), running(Relay())
    refusing.refusal = lambda event: "unknown key"
    good.refusal = limiting.refusal = lambda event: (
        "invalid: created_at too late" if event.created_at().as_secs() > time.time() + 900 else ""
    )
    host.relays = [f"ws://127.0.0.1:{each.getsockname()[1]}" for each in (down, hanging)]
    host.relays += [each.address for each in (refusing, limiting, good)]

    first, second = visit(), visit()
    second.context.add_init_script(AN_HOUR_FAST)
    invite(first, ZENSHINKEN)
    link = link_of(first)
    first.reload()
    assert link_of(first) == link
    follow(second, link)
    second.sees("They see only your IP address")
    assert (second.dialled, flaws(first), flaws(second)) == ([], [], [])
    second.press("Accept")
    second.reload()
    play(first, second, ZENSHINKEN, 3)

    mover, waiter = to_move(first, second)
    state_is(waiter, "sent")
    table = waiter[".table"].aria_snapshot()
    for text in list(good.taken):
        event = json.loads(text)
        good.push(text)
        for change in ({"content": event["content"][::-1]}, {"content": "A" * 60_000}):
            good.push(json.dumps(event | change | {"id": event["id"][::-1]}))
    mover.reload()
    assert waiter[".table"].aria_snapshot() == table
    play(first, second, ZENSHINKEN)
    same_record(first, second)


def test_players_who_are_never_there_together_a_relay_that_forgets_and_a_second_guest(visit, host, relay, running):
    first, second, late = visit(), visit(), visit()
    first.context.add_init_script(COUNT_NOTES)
    invite(first, ZENSHINKEN)
    link = link_of(first)
    first.page.goto("about:blank")
    for guest in (second, late):
        accept(guest, link)
        state_is(guest, "sent")
    second.page.goto("about:blank")
    first.open().sees("Your turn")
    late.sees("Someone else accepted first.")
    for name in ("Remove", "Remove"):
        late.press(name)
    late.sees("Invite a friend")
    first.tap("#friends a")
    move(first, ZENSHINKEN)
    state_is(first, "sent")

    first.page.goto("about:blank")
    relay = running(Relay())
    host.relays, host.max_age = [relay.address], 0
    first.context.new_cdp_session(first.page).send("Network.clearBrowserCache")
    second.context.new_cdp_session(second.page).send("Network.clearBrowserCache")
    second.open().sees("Their turn")
    first.open("settings").tap("h1")
    second.sees("Your turn")
    second.tap("#friends a")
    assert first.page.evaluate("notes") == 0
    move(second, ZENSHINKEN)
    expect(first.page).to_have_title("● Your turn · Settings · Fudaba")
    first.page.wait_for_function("() => notes > 0", polling=50)


def test_a_match_by_link_goes_online_falls_back_and_moves_to_another_tab_and_device(visit, relay):
    pair = Pair(ZENSHINKEN, host_seat=1).exchange(3)
    first, second = visit(), visit()
    first.context.add_init_script(IMPATIENT)
    holding(first, pair.sender), holding(second, pair.receiver)
    first.press("Menu")
    first.press("Play online")
    assert first.dialled == []
    first.press("Play online")
    follow(second, link_of(first))
    second.press("Accept")
    first.press("Close")
    play(first, second, ZENSHINKEN, 2)

    relay.refusal = lambda event: "closed for the night"
    first.look(MY_TURN, "() => void (window.impatient = true)")
    move(first, ZENSHINKEN)
    first.sees("Cannot reach any relay.")
    follow(second, link_of(first))
    second[MY_TURN].wait_for()
    relay.refusal = lambda event: ""
    first.reload()
    backup = first.open("history").download("Back up all")

    first.page = first.context.new_page()
    first.open(f"friends/{pair.host.id}")
    play(first, second, ZENSHINKEN, 3)
    first.context.close()
    moved = visit(DESKTOP).open("history")
    moved.bring(backup)
    moved.sees("has been merged")
    moved.home().tap("#friends a")
    for name in ("Menu", "Resign", "Resign"):
        second.press(name)
    moved.sees("You win!")
    state_is(second, "checked")


def test_a_card_set_travels_with_the_invitation_and_is_shown_first(visit, relay):
    file, rng = pkgutil.get_data("fudaba.twinkle", "starlight.csv"), Random(1)
    rows = fudaba.read_cards(TWINKLE, file)
    # Names of random kanji do not pack, so a few cards fill an event of the largest size.
    names = ("".join(map(chr, rng.choices(range(0x4E00, 0x9F00), k=40))) for _card in range(140))
    rows += [rng.choice(rows) | {"id": f"x{n}", "name_ja": name} for n, name in enumerate(names)]
    rows[0] = rows[0] | {"name_en": "My own"}
    kept = {"format": 1, "game": TWINKLE, "name": "Mine", "cards": rows}
    host, guest = visit().keep("set:1", json.dumps(kept)), visit()
    host.open(f"{TWINKLE}/invite")["#field-cards"].select_option("1")
    host.press("Play online")
    link = link_of(host)
    assert read_link(link).pieces > 1
    follow(guest, link)
    assert guest.dialled == []
    guest.press("Show the cards")
    guest.sees("My own")
    guest.press("Accept")
    assert to_move(host, guest)
