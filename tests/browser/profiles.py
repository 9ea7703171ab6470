"""Browser profiles that are lent to one test after another, because a new one costs more than most tests do.

A profile's keeper is a tab that stays open. It holds the snapshot, the compiled wasm and a running worker, and the
tabs that it opens share its process. Between tests those tabs are closed, and all that they stored is wiped.
"""

from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from playwright.sync_api import Error

from tests.browser.snapshots import snapshot
from tools.site.paths import DIST

KEEPER, BORROW = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("keeper.js", "borrow.js"))
# These can be set for each tab. A profile with any other option but its language is used only once.
MEDIA = ("color_scheme", "reduced_motion", "forced_colors")
USUAL = {"service_workers": "block"}
# Playwright's clock and bindings, which a test can reach through a tab, show here and cannot be taken back.
GLOBALS = "() => Object.getOwnPropertyNames(window).filter((name) => /^(kept|__pw)/.test(name)).join()"


def is_usual(options):
    return options == {"locale": options["locale"], **USUAL}


class Profile:
    def __init__(self, browser, host, options):
        self.address, self.options = host.address, options
        self.context = browser.new_context(**options)
        self.keeper = self.context.new_page()
        self.keeper.goto(f"{host.address}licences.txt")
        app, runtime = (next(DIST.glob(pattern)).name for pattern in ("app-*", "pyodide-*"))
        files = {
            "wasm": f"{runtime}/pyodide.asm.wasm",
            "worker": f"{app}/worker.js",
            "snapshot": f"{app}/snapshot-usual",
        }
        headers, host.added[files["snapshot"]] = snapshot(browser, app)
        self.keeper.evaluate(KEEPER, files | {"headers": headers})
        self.context.add_init_script(BORROW)
        self._globals, self._session = self.keeper.evaluate(GLOBALS), self.context.new_cdp_session(self.keeper)

    def wipe(self):
        self.keeper.evaluate("localStorage.clear()")
        origin = self.address[: self.address.index("/", len("http://"))]
        self._session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,cookies"})

    def is_as_it_was(self):
        with suppress(Error):
            return self.keeper.evaluate(GLOBALS) == self._globals
        return False


class Loan:
    """Stands for a new context. Whatever is done to it is undone by `close`, or else the profile is thrown away."""

    def __init__(self, profile, viewport, media, give_back):
        self._profile, self._viewport, self._media, self._give_back = profile, viewport, media, give_back
        self._context, self._undo, self._is_open = profile.context, ExitStack(), True
        self._can_be_undone = is_usual(profile.options)

    def new_page(self):
        with self._context.expect_page() as opened:
            self._profile.keeper.evaluate("void open()")
        opened.value.set_viewport_size(self._viewport)
        opened.value.emulate_media(**self._media)
        return opened.value

    @property
    def pages(self):
        return [page for page in self._context.pages if page is not self._profile.keeper]

    def add_init_script(self, script):
        self._undo.enter_context(self._context.add_init_script(script))

    def on(self, event, listener):
        self._context.on(event, listener)
        self._undo.callback(self._context.remove_listener, event, listener)

    def __getattr__(self, name):
        if name not in ("new_cdp_session", "set_default_timeout"):
            self._can_be_undone = False
        return getattr(self._context, name)

    def close(self):
        if not self._is_open:
            return
        self._is_open = False
        for page in self.pages:
            page.close()
        if self._can_be_undone and self._profile.is_as_it_was():
            self._undo.close()
            self._give_back(self._profile)
        else:
            self._context.close()


class Profiles:
    """Stands for the browser, at whichever host the test has."""

    def __init__(self, browser, launch_lasting):
        """`launch_lasting` gives the browser for profiles that are lent more than once."""
        self._browser, self._lasting, self.host, self._idle = browser, cache(launch_lasting), None, []

    def new_context(self, viewport, **options):
        media = {name: options.pop(name) for name in MEDIA if name in options}
        return Loan(self._profile(options), viewport, media, self._idle.append)

    def _profile(self, options):
        for profile in reversed(self._idle):  # The last one used is the warmest.
            if (profile.address, profile.options) == (self.host.address, options):
                self._idle.remove(profile)
                profile.wipe()
                return profile
        return Profile(self._lasting() if is_usual(options) else self._browser, self.host, options)
