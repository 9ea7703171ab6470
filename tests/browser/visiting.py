"""Visiting the built site with `driver.js` in the page, for the monkey and the page benchmarks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from tools.hosting import Host, launch_chromium

DRIVER = Path(__file__).with_name("driver.js").read_text(encoding="utf-8")
PAGES_MAX_AGE = 600
PLAYABLE = """async () => {
    while (!performance.getEntriesByName("playable").length) await new Promise((done) => setTimeout(done, 50));
    return performance.getEntriesByName("playable")[0].startTime;
}"""
BYTES_BEFORE_PLAYABLE = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.responseEnd <= performance.getEntriesByName("playable")[0].startTime)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


@contextmanager
def site_and_browser() -> Iterator[tuple[Host, Browser]]:
    with Host(compress=True, max_age=PAGES_MAX_AGE) as host, sync_playwright() as playwright:
        yield host, launch_chromium(playwright)


def phone(browser: Browser, **options: Any) -> BrowserContext:
    context = browser.new_context(viewport={"width": 360, "height": 640}, **options)
    context.add_init_script(DRIVER)
    return context


def visit(page: Page, address: str) -> float:
    """Milliseconds until it is playable."""
    page.goto(address, wait_until="commit")
    return float(page.evaluate(PLAYABLE))


def slow_down(page: Page, processor: float = 1, megabits: float = 0) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": processor})
    if megabits:
        rate = megabits * 1e6 / 8
        session.send("Network.enable")
        conditions = {"offline": False, "latency": 40, "downloadThroughput": rate, "uploadThroughput": rate}
        session.send("Network.emulateNetworkConditions", conditions)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
