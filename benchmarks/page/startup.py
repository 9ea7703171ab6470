"""Time to playable and bytes downloaded, against an empty PyScript page on the same Pyodide."""

import shutil
import subprocess
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserType, sync_playwright

from tests.browser.visiting import BYTES_BEFORE_PLAYABLE, PAGES_MAX_AGE, slow_down, visit
from tools.hosting import CHROMIUM, ONLY_LOOPBACK, Host, launch_chromium
from tools.site.paths import CACHE, DIST, PYODIDE

PYSCRIPT = "@pyscript/core@0.7.31"
STOCK_PAGE = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css"><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>import js; js.performance.mark("playable")</script>
"""
OURS, STOCK = "Fudaba", "empty PyScript"
SNAPSHOT_IS_MADE = """async () => {
    const key = new URL("snapshot-usual", document.getElementById("boot").src);
    while (!(await caches.match(key))) await new Promise((done) => setTimeout(done, 100));
}"""
FIRST_PAINT = """() => new Promise((done) => new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName("first-contentful-paint")) done(entry.startTime);
}).observe({ type: "paint", buffered: true }))"""
SETTLE_MILLISECONDS = 1000
"""For the browser to write its caches."""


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


def one_run(chromium: BrowserType, address: str, megabits: int, *, come_back: bool) -> dict[str, float]:
    """In a new profile on disk, as a real visitor's is."""
    with (
        TemporaryDirectory() as profile,
        chromium.launch_persistent_context(profile, executable_path=CHROMIUM, args=ONLY_LOOPBACK) as context,
    ):
        slow_down(page := context.new_page(), megabits=megabits)
        figures = {f"first visit at {megabits} Mbit/s, ms": visit(page, address)}
        if not come_back:
            return figures | {"bytes before playable": page.evaluate(BYTES_BEFORE_PLAYABLE)}
        if page.locator("#boot").count():
            page.evaluate(SNAPSHOT_IS_MADE)
        page.wait_for_timeout(SETTLE_MILLISECONDS)
        page.close()
        return figures | {"repeat visit, ms": visit(context.new_page(), address)}


def main(runs: int, other: Path | None) -> None:
    folders = {OURS: DIST, STOCK: stock_site()} | ({str(other): other} if other else {})
    hosts = {name: Host(folder, compress=True, max_age=PAGES_MAX_AGE) for name, folder in folders.items()}
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    paints = []
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for host in hosts.values():  # The server compresses each file when it is first asked for.
            with browser.new_page() as page:
                visit(page, host.address)
        for _run in range(runs):
            for megabits in (10, 50):
                for name, host in hosts.items():
                    run = one_run(playwright.chromium, host.address, megabits, come_back=megabits == 50)
                    for what, figure in run.items():
                        figures[what][name].append(figure)
            with browser.new_page() as page:
                slow_down(page, processor=4, megabits=10)
                page.goto(hosts[OURS].address, wait_until="commit")
                paints.append(page.evaluate(FIRST_PAINT))
    for what, sites in figures.items():
        print(what)
        for name, values in sites.items():
            ratio = "" if name == OURS else f", {median(values) / median(sites[OURS]):.2f} times ours"
            print(f"  {name}: {median(values):,.0f} ({min(values):,.0f} to {max(values):,.0f}){ratio}")
    print(f"first screen painted at 10 Mbit/s and 4x throttle: {median(paints):.0f} ms")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="?", type=int, default=3)
    parser.add_argument("--against", type=Path, help="another built site, to time beside dist")
    arguments = parser.parse_args()
    main(arguments.runs, arguments.against)
