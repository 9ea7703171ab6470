"""python -m benchmarks.page.memory [MATCHES]: plays the beginner over and over in one page, and weighs the page."""

import sys

from playwright.sync_api import Page

from fudaba.games import GAMES
from tests.browser.visiting import phone, site_and_browser, visit

WATCH_WASM = """{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
        const made = await instantiate(module, imports);
        window.pythonMemory ??= made.exports?.memory ?? imports?.env?.memory;
        return made;
    };
}"""
REPORTS = 5


def weigh(page: Page) -> str:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    python, script = page.evaluate("pythonMemory.buffer.byteLength"), session.send("Runtime.getHeapUsage")["usedSize"]
    nodes = session.send("Memory.getDOMCounters")["nodes"]
    return f"Python {python / 1e6:.1f} MB, JavaScript {script / 1e6:.1f} MB, {nodes} nodes"


def main(matches: int = 200) -> None:
    with site_and_browser() as (host, browser):
        context = phone(browser, reduced_motion="reduce")
        context.add_init_script(WATCH_WASM)
        page = context.new_page()
        visit(page, host.address)
        page.evaluate("driver.hurry()")
        for count in range(1, matches + 1):
            page.goto(f"{host.address}#/{list(GAMES)[count % len(GAMES)]}/new")
            page.check("[value=beginner]")
            page.click("#start")
            page.evaluate("driver.playOut()")
            if count % max(1, matches // REPORTS) == 0:
                print(f"after {count} matches: {weigh(page)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
