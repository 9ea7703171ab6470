"""Live play. test_friend_live.py runs each of these inside a network namespace."""

from playwright.sync_api import expect

from tests.browser.friends import MY_TURN, STEPS, accept, exchange, follow, invite, same_record, take_turn
from tests.browser.visitor import DESKTOP

NOTE_SERVERS = """{ const Real = RTCPeerConnection;
    window.RTCPeerConnection = function (given) { window.servers = given.iceServers; return new Real(given) } }"""


def connect(caller, callee, take):
    take(callee, caller["#live-code"].input_value())
    caller["#field-paste"].fill(callee["#live-code"].input_value())
    for visitor in (caller, callee):
        expect(visitor["#live"]).to_be_visible()


def begun_live(visit, game):
    host, guest = visit(), visit(DESKTOP)
    host.context.add_init_script(NOTE_SERVERS)
    invite(host, game, way="#invite-live")
    connect(host, guest, accept)
    assert host.page.evaluate("servers") == []
    return host, guest


def play(visitors, game, taps=5000):
    """Until the match has been verified on both sides, or for so many taps."""
    idle = 0
    while taps and not all(visitor["#review"].count() for visitor in visitors):
        idle += 1
        assert idle < 1000, "neither side has a move"
        for visitor in visitors:
            while taps and visitor[MY_TURN].count():
                STEPS[game](visitor)
                taps, idle = taps - 1, 0
        visitor.page.wait_for_timeout(20)
        assert not any(visitor["#send"].count() for visitor in visitors)


def test_a_whole_battle_after_two_codes(visit):
    pair = begun_live(visit, "twinkle-master")
    play(pair, "twinkle-master")
    same_record(*pair)


def test_a_whole_bout_that_survives_a_dropped_channel_and_a_reload_on_both_sides(visit):
    host, guest = begun_live(visit, "zenshinken")
    play((host, guest), "zenshinken", taps=8)
    guest.reload()
    host.sees("The connection was lost. The match goes on by link.")
    host.reload()
    for visitor in (host, guest):
        visitor[f"{MY_TURN}, #errand"].first.wait_for()
    first, second = (host, guest) if host[MY_TURN].count() else (guest, host)
    assert len(exchange(first, second, "zenshinken", 2)) == 2

    # A turn made while apart arrives as soon as they connect again.
    first[MY_TURN].wait_for()
    take_turn(first, "zenshinken")
    for name in ("Menu", "Play live"):
        second.press(name)
    connect(second, first, follow)
    play((host, guest), "zenshinken")
    same_record(host, guest)
