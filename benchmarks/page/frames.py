"""python -m benchmarks.page.frames [THROTTLE] [SECONDS]: how smoothly each game's table moves, on a phone's screen.

It plays the beginner at a person's pace, and times every frame in the second after each redraw, the frame that
holds the redraw included. A frame is on time if it follows the one before by less than 1.5 sixtieths of a second.
These are the main thread's frames: an animation on the compositor goes on through a late one.
"""

import sys
import time

from playwright.sync_api import Page

from fudaba.games import GAMES
from tests.browser.visiting import percentile, phone, site_and_browser, slow_down, visit

ON_TIME = 1.5 * 1000 / 60
BETWEEN_TAPS = 1100
RECORDER = """() => {
    const gaps = (window.gaps = []);
    let redrawn = -Infinity, last = performance.now();
    new MutationObserver(() => (redrawn = performance.now())).observe(
        document.querySelector("#screen"), { subtree: true, childList: true, attributes: true });
    requestAnimationFrame(function frame(now) {
        if (last - redrawn < 1000) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""
# A step that comes by itself is waited for.
TAP = """() => {
    if (!document.querySelector(".countdown")) (document.querySelector("#rematch") ?? driver.onward())?.click();
}"""


def frames(page: Page, seconds: float) -> list[float]:
    """The milliseconds from each frame to the next."""
    page.evaluate("gaps.length = 0")
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        page.evaluate(TAP)
        page.wait_for_timeout(BETWEEN_TAPS)
    return list(page.evaluate("gaps"))


def main(throttle: float = 4, seconds: float = 60) -> None:
    with site_and_browser() as (host, browser):
        page = phone(browser, device_scale_factor=2).new_page()
        visit(page, host.address)
        page.wait_for_timeout(8000)  # The rest of the library, the worker and the snapshot come first.
        page.evaluate(RECORDER)
        slow_down(page, processor=throttle)
        for game in GAMES:
            page.goto(f"{host.address}#/{game}/play")
            page.wait_for_selector(".table")
            gaps = frames(page, seconds)
            on_time = sum(gap < ON_TIME for gap in gaps) / len(gaps)
            print(
                f"{game:15} {len(gaps):5} frames   {on_time:.1%} on time   95% {percentile(gaps, 0.95):3.0f} ms   "
                f"longest {max(gaps):4.0f} ms   {1000 * len(gaps) / sum(gaps):.0f} a second"
            )


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
