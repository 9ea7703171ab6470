"""python -m benchmarks.page.startup [RUNS]: time to playable, against an empty PyScript page on the same Pyodide."""

import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserType, Page, sync_playwright

from tests.browser.visiting import PAGES_MAX_AGE, slow_down, visit
from tools.hosting import CHROMIUM, Host, launch_chromium
from tools.site.paths import CACHE, DIST, PYODIDE

PYSCRIPT = "@pyscript/core@0.7.31"
STOCK_PAGE = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css"><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>import js; js.performance.mark("playable")</script>
"""
SETTLE_MILLISECONDS = 9000
"""After a first visit: long enough for the offline cache and the snapshot."""
BYTES_BEFORE_PLAYABLE = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.responseEnd <= performance.getEntriesByName("playable")[0].startTime)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


def stock_site() -> Path:
    folder = CACHE / "stock"
    if not (folder / "index.html").exists():
        subprocess.run(
            ["npm", "install", "--silent", "--ignore-scripts", "--prefix", CACHE / "npm", PYSCRIPT], check=True
        )
        shutil.copytree(CACHE / "npm/node_modules/@pyscript/core/dist", folder / "pyscript", dirs_exist_ok=True)
        shutil.copytree(PYODIDE, folder / "pyodide", dirs_exist_ok=True)
        (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def one_run(chromium: BrowserType, address: str) -> dict[str, float]:
    """In a new profile on disk, as a real visitor's is."""
    with (
        TemporaryDirectory() as profile,
        chromium.launch_persistent_context(profile, executable_path=CHROMIUM) as context,
    ):
        page = context.new_page()
        figures = {"first visit, ms": visit(page, address), "bytes": page.evaluate(BYTES_BEFORE_PLAYABLE)}
        page.wait_for_timeout(SETTLE_MILLISECONDS)
        page.close()
        return figures | {"repeat visit, ms": visit(context.new_page(), address)}


def first_paint(page: Page, address: str) -> float:
    slow_down(page, processor=4, megabits=10)
    page.goto(address, wait_until="commit")
    painted = """() => new Promise((done) => new PerformanceObserver((list) => {
        for (const entry of list.getEntriesByName("first-contentful-paint")) done(entry.startTime);
    }).observe({ type: "paint", buffered: true }))"""
    return float(page.evaluate(painted))


def main(runs: int) -> None:
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    hosts = {
        name: Host(folder, compress=True, max_age=PAGES_MAX_AGE)
        for name, folder in (("Fudaba", DIST), ("stock", stock_site()))
    }
    with sync_playwright() as playwright:
        for run in range(runs + 1):
            for name, host in hosts.items():
                for what, figure in one_run(playwright.chromium, host.address).items():
                    if run:  # The first has the server compress each file.
                        figures[what][name].append(figure)
        browser = launch_chromium(playwright)
        paints = []
        for _run in range(runs):
            with browser.new_context() as context:
                paints.append(first_paint(context.new_page(), hosts["Fudaba"].address))
    for what, both in figures.items():
        ours, stock = median(both["Fudaba"]), median(both["stock"])
        print(f"{what}: {ours:,.0f} against {stock:,.0f} ({stock / ours:.2f}x)")
    print(f"first screen painted at 10 Mbit/s and 4x throttle: {median(paints):.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
