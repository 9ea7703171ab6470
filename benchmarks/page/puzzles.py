"""python -m benchmarks.page.puzzles [THROTTLE]: from a click to its frame, for the first and later puzzle screens."""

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
        page.wait_for_timeout(15_000)
        slow_down(page, processor=throttle)
        for game in GAMES:
            taps = (f"a[href='#/{game}/puzzles']:visible", *TAPS, "#back")
            times: list[list[float]] = [[] for _tap in taps]
            for _round in range(ROUNDS):
                for taken, control in zip(times, taps, strict=True):
                    page.locator(control).first.click()
                    taken.append(page.evaluate("window.answered"))
                    page.wait_for_timeout(500)
            print(game)
            for taken, control in zip(times, taps, strict=True):
                print(f"  {control:48}", *(f"{time:4.0f}" for time in taken), "ms")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 1)
