"""Someone at the page. They act only by clicking and typing, and the test fails on any console error.

Each action returns once the page has drawn its answer, and none is taken for the second half of a double press.
"""

import json
import time
from pathlib import Path

from playwright.sync_api import Error, expect

from page.storage.saves import HUMAN, Save
from tools.hosting import SUB_PATH

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
LANDSCAPE = {"width": 844, "height": 390}
SHORT = {"width": 640, "height": 280}
"""A small phone on its side, under the browser's own bars."""
SIZES = {"phone": PHONE, "desktop": DESKTOP}
PREFIX = f"fudaba:{SUB_PATH}:"
WATCH = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")

# Shortens the pauses that let a person follow the computer.
HURRY = "{const wait = setTimeout; setTimeout = (f, ms, ...a) => wait(f, ms > 200 && ms < 2000 ? 10 : ms, ...a)}"
# Sounds are put together as ever, but never rendered, which would go on for as long as the page is open.
SILENT = """window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 44100) }
    async resume() {}
}"""

expect.set_options(timeout=30_000)


def save_of(match, players=(HUMAN, "casual"), draft=()):
    game, record = match.game.name, match.record()
    return Save(id="test", game=game, players=list(players), time=0, record=record, seed="1", draft=list(draft))


class Visitor:
    def __init__(self, browser, host, size=PHONE, language="en", hurry=True, unasked=False, **options):
        """Unless `unasked`, a bout draws and ends a turn only on a tap, so that a test can look at any draft."""
        self.host, self.errors, self.elsewhere, self.dialled = host, [], [], []
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        self.context = browser.new_context(viewport=size, locale=language, **options)
        self.context.set_default_timeout(30_000)
        self.context.on("console", self._check_console)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("request", self._check_origin)
        self.context.on("page", lambda page: page.on("websocket", self._check_relay))
        self.context.add_init_script(WATCH + SILENT)
        self._has_touch = options.get("has_touch", False)
        if not unasked:
            self.keep("confirm", "tap")
        if hurry:
            self.context.add_init_script(HURRY)
        self.page = self.context.new_page()

    def _check_console(self, message):
        """The browser itself reports a relay that is down."""
        if message.type == "error" and not message.text.startswith("WebSocket connection to "):
            self.errors.append(message.text)

    def _check_origin(self, request):
        if not request.url.startswith((self.host.address, "blob:", "data:")):
            self.elsewhere.append(request.url)

    def _check_relay(self, socket):
        (self.dialled if socket.url.rstrip("/") in self.host.relays else self.elsewhere).append(socket.url)

    def open(self, address="", page=None):
        page = page or self.page
        page.goto(self.host.address + (f"#/{address}" if address else ""))
        self.wait_until_playable(page)
        return self

    def home(self):
        """The first screen, without the new start that `open()` makes."""
        self.page.goto(f"{self.host.address}#/")
        self.wait_until_playable()
        return self

    def back(self):
        self.page.go_back()
        self.settle()

    def wait_until_playable(self, page=None):
        playable = "() => performance.getEntriesByName('playable').length > 0"
        (page or self.page).wait_for_function(playable, polling=50)
        self.settle(page)

    def settle(self, page=None):
        try:
            (page or self.page).evaluate("() => window.watch?.settled()")
        except Error as error:
            if "context was destroyed" not in error.message:  # A tap may reload the page.
                raise

    def reload(self):
        self.page.reload()
        self.wait_until_playable()

    def keep(self, key, text):
        """Put something in storage before the first visit."""
        name, value = json.dumps(PREFIX + key), json.dumps(text)
        self.context.add_init_script(f"if (location.host) localStorage[{name}] ??= {value}")
        return self

    def resume(self, match, players=(HUMAN, "casual"), draft=()):
        """If the page is open already, this match takes the place of the last one, which spares a new start."""
        key, text = f"match:{match.game.name}", save_of(match, players, draft).text()
        if self.page.url.startswith(self.host.address):
            self.home().page.evaluate("([key, text]) => { localStorage[key] = text }", [PREFIX + key, text])
        else:
            self.keep(key, text)
        return self.open(match.game.name)

    def download(self, name):
        """The file that a press on this gives."""
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.path().read_bytes()

    def bring(self, content, field="#field-import", name="file.json"):
        self.settle()  # The screen that is being left may have a field of the same name.
        self[field].set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def saved(self, game):
        return Save.parse(self.page.evaluate("(key) => watch.stored(key)", f"{PREFIX}match:{game}"))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def tap(self, selector):
        self._click(self[selector])

    def tap_quickly(self, selector):
        """For the many taps of a whole match. The control must be plain CSS, lead to no other screen, and stay put."""
        self.page.mouse.click(**self.aim(selector))

    def double_click(self, selector):
        """Both clicks bear one time, so that a busy machine cannot part them."""
        mouse = self.context.new_cdp_session(self.page)
        click = {**self.aim(selector), "button": "left", "timestamp": time.time()}
        for count in (1, 2):
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": count, **click})
        self.settle()

    def key(self, name):
        self.page.keyboard.press("Shift")  # With another key between them, two presses never count as one.
        self.page.keyboard.press(name)
        self.settle()

    def aim(self, selector):
        """The middle of a control, once a tap there would reach it."""
        return self.page.evaluate("(selector) => watch.aim(selector)", selector)

    def look(self, selector, function):
        """What a JavaScript function makes of the first match of some plain CSS, once there is one."""
        return self.page.evaluate(f"(selector) => watch.first(selector).then({function})", selector)

    def press(self, name):
        """The visible button or link with this name."""
        place = self["dialog[open], body:not(:has(dialog[open]))"]
        button, link = (place.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        self._click(button.or_(link))

    def _click(self, controls):
        if self._has_touch:
            self.page.evaluate("() => watch.rested()")
        controls.first.click()
        self.settle()

    def sees(self, text):
        expect(self["#screen, #home, dialog, #notice"].get_by_text(text).locator("visible=true").first).to_be_visible()

    def misfits(self):
        """What on the table is cut off, spills out of the result's panel, or makes the screen scroll."""
        return self.page.evaluate("""() => {
            const PARTS = ".bar > *, .dock, .table :is(button:not(.term), a, p, h2)";
            const screen = document.querySelector("#screen");
            const outside = [...screen.querySelectorAll(PARTS)].filter((part) => {
                const { width, left, top, right, bottom } = part.getBoundingClientRect();
                return width && Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
            });
            const scrolls = [screen, document.documentElement].filter(
                (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
            const spills = [...screen.querySelectorAll(".result > :not(.petals)")].filter((part) => {
                const [inner, panel] = [part, part.parentElement].map((it) => it.getBoundingClientRect());
                return inner.height && Math.max(panel.top - inner.top, inner.bottom - panel.bottom) > 1;
            });
            return [...outside, ...spills, ...scrolls].map((element) => element.outerHTML.slice(0, 120));
        }""")
