"""python -m benchmarks.page.puzzles [THROTTLE]: from a click to its frame, for the first and later puzzle screens.

Beside each time is the processor time of the page's thread less style and layout, which a busy machine disturbs less.
"""

import sys

from benchmarks.page.taps import STOPWATCH
from fudaba.games import GAMES
from tests.browser.visiting import phone, site_and_browser, slow_down, visit

ROUNDS = 3
TAPS = (
    *("#daily", "#back", "#rated-mode", "#back", "#streak-mode", "#back"),
    *("#grade-3", "#page-after", ".puzzle-card", "#back"),
)


def main(throttle: float) -> None:
    with site_and_browser() as (host, browser):
        context = phone(browser)
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        visit(page, host.address)
        page.wait_for_timeout(20_000)
        slow_down(page, processor=throttle)
        meter = context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})

        def in_scripts() -> float:
            metrics = {each["name"]: float(each["value"]) for each in meter.send("Performance.getMetrics")["metrics"]}
            return 1000 * (metrics["TaskDuration"] - metrics["LayoutDuration"] - metrics["RecalcStyleDuration"])

        for game in GAMES:
            taps = (f"a[href='#/{game}/puzzles']:visible", *TAPS, "#back")
            times: list[list[str]] = [[] for _tap in taps]
            for _round in range(ROUNDS):
                for taken, control in zip(times, taps, strict=True):
                    page.locator(control).first.hover()
                    before = in_scripts()
                    page.mouse.down()
                    page.mouse.up()
                    taken.append(f"{page.evaluate('window.answered'):4.0f} ({in_scripts() - before:3.0f})")
                    page.wait_for_timeout(500)
            print(game)
            for taken, control in zip(times, taps, strict=True):
                print(f"  {control:48}", *taken, "ms")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 1)
