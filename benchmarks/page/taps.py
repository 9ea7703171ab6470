"""python -m benchmarks.page.taps [THROTTLE]: from a real click to the frame that answers it, screen by screen."""

import re
import sys
from collections import defaultdict
from random import Random
from time import monotonic

from playwright.sync_api import Page

from fudaba.games import GAMES
from tests.browser.visiting import percentile, phone, site_and_browser, slow_down, visit

# A task queued from an animation frame runs once that frame has been handed over for painting.
STOPWATCH = """addEventListener("click", (event) => {
    window.answered = new Promise((done) => setTimeout(() => done(null), 5000) && requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - event.timeStamp);
        port2.postMessage(0);
    }));
}, true)"""
AIM = """([how, chance]) => {
    window.answered = null;
    const control = driver[how](() => chance);
    if (!control || control.matches("select, [data-act*=download], [data-act=back_up]")) return null;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
SECONDS_OF_PLAY = 45
SCREENS = ("", "history", "settings", "workshop", "twinkle-master/decks")
GAME_SCREENS = ("new", "learn", "puzzles")


class Tapper:
    def __init__(self, page: Page) -> None:
        self.page, self.rng = page, Random(1)
        self.times: dict[str, list[float]] = defaultdict(list)

    def tap(self, how: str, note: str = "") -> None:
        screen = re.sub(r"/[^/]*\d[^/]*", "/…", self.page.url.partition("#/")[2]) or "home"
        if place := self.page.evaluate(AIM, [how, self.rng.random()]):
            self.page.mouse.click(*place)
            if (taken := self.page.evaluate("window.answered")) is not None:
                self.times[screen + note].append(taken)
        self.page.wait_for_timeout(120)

    def wander(self, address: str, taps: int) -> None:
        for count in range(taps):
            if count % 6 == 0:
                self.page.goto(address)
                self.page.wait_for_timeout(200)
            self.tap("anything")

    def play(self, address: str) -> None:
        """Against the expert, with a look at a card now and then while it thinks."""
        self.page.goto(f"{address}/new")
        self.page.check("[value=expert]")
        self.page.click("#start")
        until = monotonic() + SECONDS_OF_PLAY
        while monotonic() < until and not self.page.locator("#result").count():
            if self.page.locator("dialog[open]").count():
                self.page.keyboard.press("Escape")  # A tap has opened a card.
            elif not self.page.locator("[data-step=wait]").count():
                self.tap("onward")
            elif self.rng.random() < 0.1:
                for control in ("#do-log", "#do-close_sheet"):
                    self.page.click(control)
                    self.times["the log, while the computer thinks"].append(self.page.evaluate("window.answered"))
            else:
                self.page.wait_for_timeout(150)
        self._resign()
        self.page.click("#review")
        self.page.wait_for_selector("#previous")
        for _step in range(30):
            self.page.click("#previous" if self.page.is_enabled("#previous") else "#next")
            self.times["a review"].append(self.page.evaluate("window.answered"))

    def _resign(self) -> None:
        """Unless the match has ended by itself."""
        self.page.wait_for_selector("#result, [data-step]:not([data-step=wait])")
        self.page.keyboard.press("Escape")
        for control in ("#do-menu", "[data-act=ask_resign]", "[data-act=resign]"):
            self.page.wait_for_timeout(500)  # Or this would be taken for a double tap.
            if self.page.locator(control).count():
                self.page.click(control)
        self.page.keyboard.press("Escape")


def main(throttle: float) -> None:
    with site_and_browser() as (host, browser):
        context = phone(browser)
        context.add_init_script(STOPWATCH)
        tapper = Tapper(context.new_page())
        visit(tapper.page, host.address)
        tapper.page.wait_for_timeout(8000)
        slow_down(tapper.page, processor=throttle)
        for game in GAMES:
            tapper.play(f"{host.address}#/{game}")
        for screen in (*SCREENS, *(f"{game}/{name}" for game in GAMES for name in GAME_SCREENS)):
            tapper.wander(f"{host.address}#/{screen}", 24)
    report(tapper.times)


def report(by_screen: dict[str, list[float]]) -> None:
    by_screen["all"] = [time for times in by_screen.values() for time in times]
    for screen, times in sorted(by_screen.items()):
        middle, slow = percentile(times, 0.5), percentile(times, 0.95)
        print(f"{screen:40} {len(times):4} taps   median {middle:4.0f}   95% {slow:4.0f} ms")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 1)
