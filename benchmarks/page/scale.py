"""python -m benchmarks.page.scale [MATCHES...]: the page with a long history, a large card set and a long match."""

import json
import sys
from functools import cache
from random import Random
from statistics import median
from time import monotonic
from typing import Any

from playwright.sync_api import Page

import fudaba
from benchmarks.page.taps import STOPWATCH
from fudaba import Match
from fudaba.formats.packing import pack
from fudaba.games import GAMES
from fudaba.opponents import LEVELS
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from page.storage.kind import now
from page.storage.saves import HUMAN, Save
from tests.browser.visiting import phone, site_and_browser, visit

HISTORIES = (10, 100, 1000, 10_000)
UNPRESSED = "[aria-pressed=false]"
TAPS = {
    "#/history": [
        f"#games {UNPRESSED}",
        f".medal{UNPRESSED}",
        f".profile-head {UNPRESSED}",
        "[data-act=more]",
        "#do-close_sheet",
    ],
    "#/history/zenshinken/matches": [
        "#page-after:not([aria-disabled])",
        "[data-arg='outcome won']",
        "[data-arg='outcome ']",
        f"#games {UNPRESSED}",
    ],
}
STORE = """(saves) => new Promise((done) => {
    indexedDB.open(document.documentElement.dataset.storagePrefix).onsuccess = ({ target }) => {
        const transaction = target.result.transaction("kept", "readwrite");
        for (const [id, text] of saves) transaction.objectStore("kept").put(text, id);
        transaction.oncomplete = () => done();
    };
})"""
# The bar comes only after half a second, so its absence counts once that has lasted.
ALL_REPLAYED = """() => (quietPolls = document.querySelector(".going-through") ? 0 : quietPolls + 1) > 3"""
WATCH_TASKS = """() => {
    window.longestTask = window.quietPolls = 0;
    new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
    }).observe({ type: "longtask" });
}"""
TIME_TO_SHOW = """async ([address, selector]) => {
    location.hash = "#/";
    await driver.sleep(300);
    const start = performance.now();
    location.hash = address;
    while (!document.querySelector(selector)) await driver.sleep(1);
    return performance.now() - start;
}"""


def longest_battle(rounds: int) -> str:
    """Both sides only wait, until the end of this round."""
    match = fudaba.new_match("twinkle-master", 1, fifth_star="cap", beginner=True)
    while match.result is None and match.view(0).round <= rounds:
        match.play(match.legal_moves()[-1])
    return match.record()


@cache
def finished_matches() -> list[Match[Any]]:
    """A few of each game, between casual players."""
    matches = [fudaba.new_match(game, seed) for seed in range(5) for game in GAMES]
    for match in matches:
        player = fudaba.opponent("casual", 1, playouts=1)
        while match.result is None:
            match.play(player.choose(match.view(match.to_move)))
    return matches


def past_match(number: int) -> Save:
    """As from before there were ratings, an hour after the one before. Every twentieth is unfinished."""
    rng = Random(number)
    match, players = rng.choice(finished_matches()), rng.sample([HUMAN, rng.choice(LEVELS)], 2)
    if number % 20 == 19:
        match = fudaba.new_match(match.game.name, number)
    game, time = match.game.name, now() - (HISTORIES[-1] - number) * 3_600_000
    return Save(id=f"{number:x}", game=game, players=players, time=time, record=match.record(), result=match.result)


def keep(page: Page, numbers: range) -> None:
    """Behind the page's back, so that it finds them as it would after an update."""
    for start in numbers[::1000]:
        saves = map(past_match, range(start, min(start + 1000, numbers.stop)))
        page.evaluate(STORE, [[save.id, save.text()] for save in saves])


def measure_history(page: Page, address: str, count: int) -> None:
    page.evaluate(WATCH_TASKS)
    shown = page.evaluate(TIME_TO_SHOW, ["#/history", ".history li"])
    began = monotonic()
    page.wait_for_function(ALL_REPLAYED, polling=500, timeout=900_000)
    print(f"{count} matches, new to the page: profile in {shown:.0f} ms, bests in {monotonic() - began:.0f} s")
    print(f"  the longest task meanwhile: {page.evaluate('longestTask') or 'under 50'} ms")
    started = start_up(page, address)
    page.wait_for_timeout(2000)
    page.evaluate(WATCH_TASKS)
    first = page.evaluate(TIME_TO_SHOW, ["#/history", ".history li"])
    again = time_to_show(page, "#/history", ".history li")
    print(f"  next visit: start-up in {started:.0f} ms, profile in {first:.0f} ms, and again in {again:.0f} ms")
    print(f"  the longest task meanwhile: {page.evaluate('longestTask') or 'under 50'} ms")
    page.evaluate(STOPWATCH)
    for screen, controls in TAPS.items():
        page.evaluate(TIME_TO_SHOW, [screen, ".history li"])
        times = [time_to_answer(page, control) for control in controls * 3 if page.locator(control).count()]
        print(f"  taps at {screen}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


def time_to_answer(page: Page, control: str) -> float:
    page.wait_for_timeout(400)  # Or it would be taken for a double tap.
    page.locator(control).first.click()
    return float(page.evaluate("window.answered"))


def time_to_show(page: Page, address: str, selector: str) -> float:
    return median(float(page.evaluate(TIME_TO_SHOW, [address, selector])) for _run in range(5))


def start_up(page: Page, address: str) -> float:
    """Of a tab that has been here before."""
    starts = []
    for _run in range(5):
        page.goto("about:blank")
        starts.append(visit(page, address))
    return median(starts)


def keep_set(page: Page, copies: int) -> None:
    rows = CARD_FORMAT.rows(CARD_FORMAT.load(BUILT_IN))
    cards = [row | {"id": f"{row['id']}{copy}"} for copy in range(copies) for row in rows]
    stored = json.dumps({"format": 1, "game": "twinkle-master", "name": "", "cards": cards})
    page.evaluate("text => localStorage[document.documentElement.dataset.storagePrefix + 'set:a'] = text", stored)


def main() -> None:
    with site_and_browser() as (host, browser):
        page, kept = phone(browser).new_page(), 0
        visit(page, host.address)
        page.wait_for_timeout(9000)
        for count in map(int, sys.argv[1:] or HISTORIES):
            keep(page, range(kept, count))
            measure_history(page, host.address, kept := count)
        for copies in (1, 10):
            keep_set(page, copies)
            started = start_up(page, host.address)
            first = page.evaluate(TIME_TO_SHOW, ["#/workshop/a", "#screen .character"])
            print(f"a set of {36 * copies} cards: editor in {first:.0f} ms, start-up in {started:.0f} ms")
        for rounds in (3, 30):
            record = longest_battle(rounds)
            opened = time_to_show(page, f"#/record/{pack(record)}", ".dock.replay")
            print(f"a battle of {len(json.loads(record)['moves'])} steps: replay in {opened:.0f} ms")


if __name__ == "__main__":
    main()
