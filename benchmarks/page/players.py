"""Someone at the page in Firefox or WebKit, through Selenium. They act only on what the page shows."""

import base64
import shutil
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.print_page_options import PrintOptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.paper_measures import PAPERS, PRINTER_MARGIN
from tests.browser.visiting import DRIVER, PLAYABLE

PATIENCE_SECONDS = 300
# Any sooner, and the page takes a tap for the second half of a double click.
BETWEEN_TAPS_SECONDS = 0.4
SYSTEM_PYTHON = "/usr/bin/python3"
# The page may redraw a control between our finding it and using it.
_REDRAWN = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
_FIND = "return driver.shown(arguments[0]).find((found) => found.textContent.includes(arguments[1]))"
# WebKit's driver has no downloads, so the file is taken as the page hands it to the browser.
_CATCH_DOWNLOAD = """window.downloaded = new Promise((done) => {
    URL.createObjectURL = (blob) => { done(blob.text()); return "blob:"; };
    HTMLAnchorElement.prototype.click = () => {};
})"""


class Player(ABC):
    """Each has a new profile."""

    def __init__(self, site: str) -> None:
        self.site = site
        self.browser = self._launch()
        self.browser.set_script_timeout(PATIENCE_SECONDS)
        self.browser.set_window_size(1200, 900)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.browser.quit()

    @abstractmethod
    def _launch(self) -> Any: ...

    @abstractmethod
    def printed(self, address: str, paper: str) -> bytes:
        """A print screen as a PDF, from a printer that has margins of its own."""

    def follow(self, link: str) -> float:
        """Loads the page anew, and gives the milliseconds until it was playable."""
        if self.browser.current_url.startswith(self.site):
            # Only the part after the # differs, so going there would not load anything.
            self.run("history.replaceState(null, '', arguments[0])", link)
            self.browser.refresh()
        else:
            self.browser.get(link)
        started: float = self.run(f"return ({PLAYABLE})()")
        self.run(f"{DRIVER}; driver.hurry()")
        return started

    def open(self, address: str = "") -> float:
        return self.follow(f"{self.site}#/{address}")

    def reload(self) -> None:
        self.follow(self.browser.current_url)

    def run(self, script: str, *arguments: object) -> Any:
        return self.browser.execute_script(script, *arguments)

    def shown(self, selector: str, text: str = "") -> Any:
        """The first such element on show, or None."""
        return self.run(_FIND, selector, text)

    def sees(self, selector: str, text: str = "") -> Any:
        return self.until(lambda: self.shown(selector, text), f"{selector} {text}")

    def read(self, selector: str, attribute: str = "textContent") -> str:
        value: str = self.run("return arguments[0][arguments[1]]", self.sees(selector), attribute)
        return value

    def tap(self, selector: str, text: str = "") -> None:
        def click(control: Any) -> None:
            self.run("arguments[0].scrollIntoView({ block: 'center' })", control)
            control.click()
            time.sleep(BETWEEN_TAPS_SECONDS)

        self._use(selector, text, click)

    def press(self, label: str) -> None:
        self.tap("button, a", label)

    def type(self, selector: str, text: str) -> None:
        self._use(selector, "", lambda field: field.send_keys(text))

    def choose_file(self, file: Path) -> None:
        self.browser.find_element("css selector", "input[type=file]").send_keys(str(file))

    def download(self, label: str) -> str:
        self.run(_CATCH_DOWNLOAD)
        self.press(label)
        text: str = self.run("return downloaded")
        return text

    def until(self, attempt: Callable[[], Any], wanted: str) -> Any:
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.1, _REDRAWN)
        return wait.until(lambda _browser: attempt(), f"waited in vain for {wanted}")

    def _use(self, selector: str, text: str, action: Callable[[Any], None]) -> None:
        def attempt() -> bool:
            if control := self.shown(selector, text):
                action(control)
            return bool(control)

        self.until(attempt, f"{selector} {text}")


class Firefox(Player):
    def follow(self, link: str) -> float:
        """Its driver's refresh is a forced reload, which would go round the service worker."""
        self.browser.get("about:blank")
        return super().follow(link)

    def _launch(self) -> Any:
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
        return webdriver.Firefox(options=options, service=webdriver.FirefoxService(shutil.which("geckodriver")))

    def printed(self, address: str, paper: str) -> bytes:
        self.open(address)
        self.tap(f"label:has([name=paper][value={paper}])")
        self.sees(f".print-sheets.{paper}")
        options = PrintOptions()  # It counts in centimetres.
        options.page_width, options.page_height = (side / 10 for side in PAPERS[paper])
        options.margin_top = options.margin_right = options.margin_bottom = options.margin_left = PRINTER_MARGIN / 10
        return base64.b64decode(self.browser.print_page(options))


class WebKit(Player):
    def _launch(self) -> Any:
        return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))

    def printed(self, address: str, paper: str) -> bytes:
        script = Path(__file__).with_name("print_in_webkit.py")
        with TemporaryDirectory() as folder:
            file = Path(folder, "sheets.pdf")
            arguments = [f"{self.site}#/{address}", paper, str(PRINTER_MARGIN), str(file)]
            subprocess.run([SYSTEM_PYTHON, "-I", str(script), *arguments], check=True, timeout=PATIENCE_SECONDS)
            return file.read_bytes()
