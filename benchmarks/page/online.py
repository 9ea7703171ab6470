"""python -m benchmarks.page.online [MATCHES]: how soon a move shows on the friend's screen, over a loopback relay.

It plays that many matches of each game, times the taps in them too, and then opens a page that has many under way.
"""

import json
import sys
from collections import defaultdict
from dataclasses import replace

from playwright.sync_api import Browser, Page

import fudaba
from benchmarks.page.taps import STOPWATCH, Tapper, report
from fudaba.friend import Side
from fudaba.games import GAMES
from fudaba.online.channel import Channel
from page.friend.online import MOST_AT_ONCE
from page.storage.friends import Standing, StoredFriendMatch
from tests.browser.visiting import percentile, phone, site_and_browser, visit
from tools.hosting import SUB_PATH, Host
from tools.relay import Relay

# Both pages read the machine's one clock. A move shows with the first frame after the table has been redrawn for it.
WATCH = """{
    const state = () => document.querySelector("#errand")?.dataset.state;
    addEventListener("click", (event) => (window.clicked = performance.timeOrigin + event.timeStamp), true);
    window.awaitMove = () => {
        window.shown = new Promise((done) => {
            const observer = new MutationObserver(() => {
                if (!["arrived", "yours", "checked"].includes(state())) return;
                observer.disconnect();
                requestAnimationFrame(() => {
                    const { port1, port2 } = new MessageChannel();
                    port1.onmessage = () => done(performance.timeOrigin + performance.now());
                    port2.postMessage(0);
                });
            });
            observer.observe(document.querySelector("#screen"), { attributes: true, childList: true, subtree: true });
        });
    };
}"""
LONG_TASKS = """window.longest = 0;
new PerformanceObserver((found) => {
    const [playable] = performance.getEntriesByName("playable");
    for (const task of found.getEntries()) {
        if (task.startTime > playable?.startTime) longest = Math.max(longest, task.duration);
    }
}).observe({ type: "longtask" })"""
TURN, DECIDING, OVER = ".table:not([data-step=wait])", "#errand[data-state=yours]", "#review"


def has(page: Page, selector: str) -> bool:
    return page.locator(selector).count() > 0


def take_turn(mover: Tapper, waiter: Page, game: str) -> float | None:
    """Milliseconds from the tap that ends the turn. None if it ended with a forced pass, which takes no tap."""
    waiter.evaluate("awaitMove()")
    tapped = False
    while has(mover.page, DECIDING):
        if tapped := has(mover.page, TURN):
            mover.tap("onward", f" {game}")
        else:
            mover.page.wait_for_timeout(100)
    shown = waiter.evaluate("shown")
    return float(shown - mover.page.evaluate("clicked")) if tapped else None


def play(players: list[Tapper], game: str) -> list[float]:
    times = []
    while not all(has(player.page, OVER) for player in players):
        players.reverse()
        if not has(players[0].page, TURN):
            players[0].page.wait_for_timeout(100)
        elif (taken := take_turn(players[0], players[1].page, game)) is not None:
            times.append(taken)
    return times


def matches(site: Host, browser: Browser, count: int) -> None:
    players = [Tapper(phone(browser).new_page()) for _seat in range(2)]
    host, guest = (player.page for player in players)
    players[1].times = taps = players[0].times
    for page in (host, guest):
        page.add_init_script(f"{STOPWATCH}; {WATCH}")
        visit(page, f"{site.address}?openExternalBrowser=1")
    host.wait_for_timeout(10_000)  # A first visit is still storing the site and its snapshot.
    moves = defaultdict[str, list[float]](list)
    for game in [*GAMES] * count:
        visit(host, f"{site.address}?openExternalBrowser=1#/{game}/invite")
        host.click("#start")
        visit(guest, host.input_value("#link"))
        guest.click("#start")
        moves[game] += play(players, game)
    moves["all"] = [time for times in moves.values() for time in times]
    for game, times in moves.items():
        middle, slow, quick = percentile(times, 0.5), percentile(times, 0.95), sum(time <= 150 for time in times)
        print(f"{game:15} {len(times):4} moves   median {middle:4.0f}   95% {slow:4.0f} ms   within 150 ms: {quick}")
    report(taps)
    for page in (host, guest):
        page.context.close()


def under_way(game: str, seed: int) -> tuple[str, str]:
    """The key and the text of a stored online match that is twenty messages long."""
    mover = Side.invite(game)
    waiter, player = Side.accept(mover.invitation), fudaba.opponent("greedy", seed)
    while len(mover.turns) < 20 and mover.match.result is None:
        mover.receive(waiter.latest)
        while mover.deciding:
            mover.play(player.choose(mover.match.view(mover.seat)))
        mover, waiter = waiter, mover
    channel = replace(Channel.fresh(waiter.id), inviter=True)
    kept = StoredFriendMatch(side=waiter.text(), game=game, standing=Standing.THEIRS, online=channel.text())
    return f"fudaba:{SUB_PATH}:friend:{waiter.id}", kept.text()


def opening(site: Host, browser: Browser, relay: Relay) -> None:
    page = phone(browser).new_page()
    page.add_init_script(LONG_TASKS)
    visit(page, site.address)
    page.wait_for_timeout(10_000)
    for count in (0, MOST_AT_ONCE):
        stored, before = dict(under_way([*GAMES][n % len(GAMES)], n) for n in range(count)), len(relay.taken)
        page.evaluate(f"Object.assign(localStorage, {json.dumps(stored)})")
        page.goto("about:blank")
        visit(page, site.address)
        page.wait_for_timeout(5_000)
        assert len(relay.taken) - before == count
        print(f"opening with {count} matches under way: the longest task takes {page.evaluate('longest'):.0f} ms")


def main(count: int) -> None:
    with Relay() as relay, site_and_browser() as (site, browser):
        site.relays = [relay.address]
        matches(site, browser, count)
        opening(site, browser, relay)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
