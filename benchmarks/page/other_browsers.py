"""xvfb-run python -m benchmarks.page.other_browsers: both games to the end, and again offline, in Firefox and WebKit.

Needs `pip install selenium`, Firefox with geckodriver, and WebKitWebDriver, all on PATH.
"""

import shutil
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from benchmarks.page.visiting import DRIVER, PLAYABLE
from fudaba.games import GAMES
from tools.hosting import Host

SETTLE_SECONDS = 20


def firefox(webdriver: Any) -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options=options, service=webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(webdriver: Any) -> Any:
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


BROWSERS: dict[str, Callable[[Any], Any]] = {"firefox": firefox, "webkit": webkit}


def play_both(browser: Any, address: str, label: str) -> None:
    browser.get("about:blank")
    browser.get(address)
    started = browser.execute_script(f"return ({PLAYABLE})()")
    browser.execute_script(f"{DRIVER}; driver.hurry()")
    for game in GAMES:
        ending = browser.execute_script(f"""location.hash = "#/{game}/play";
            return driver.sleep(1000).then(() => driver.playOut())
                .then(() => document.querySelector(".verdict p").textContent)""")
        print(f"{label}, playable in {started:.0f} ms, {game}: {ending}", flush=True)


def main(names: list[str]) -> None:
    for name in names or BROWSERS:
        host = Host(compress=True)
        with BROWSERS[name](import_module("selenium.webdriver")) as browser:
            browser.set_script_timeout(300)
            label = f"{name} {browser.capabilities['browserVersion']}"
            play_both(browser, host.address, label)
            time.sleep(SETTLE_SECONDS)
            host.stop()
            play_both(browser, host.address, f"{label} offline")


if __name__ == "__main__":
    main(sys.argv[1:])
