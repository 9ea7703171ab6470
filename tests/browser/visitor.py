"""Someone at the page. They act only by clicking and typing, and the test fails on any console error."""

import json

from playwright.sync_api import expect

from page.storage.saves import HUMAN, Save
from tools.hosting import SUB_PATH

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
LANDSCAPE = {"width": 844, "height": 390}
SIZES = {"phone": PHONE, "desktop": DESKTOP}
PREFIX = f"fudaba:{SUB_PATH}:"

# Shortens the pauses that let a person follow the computer.
HURRY = "{const wait = setTimeout; setTimeout = (f, ms, ...a) => wait(f, ms > 200 && ms < 2000 ? 10 : ms, ...a)}"

expect.set_options(timeout=30_000)


def save_of(match, players=(HUMAN, "casual"), draft=()):
    game, record = match.game.name, match.record()
    return Save(id="test", game=game, players=list(players), time=0, record=record, seed="1", draft=list(draft))


class Visitor:
    def __init__(self, browser, host, size=PHONE, language="en", hurry=True, **options):
        self.host, self.errors, self.elsewhere = host, [], []
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        self.context = browser.new_context(viewport=size, locale=language, **options)
        self.context.set_default_timeout(30_000)
        self.context.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("request", self._check_origin)
        if hurry:
            self.context.add_init_script(HURRY)
        self.page = self.context.new_page()

    def _check_origin(self, request):
        if not request.url.startswith((self.host.address, "blob:", "data:")):
            self.elsewhere.append(request.url)

    def open(self, address="", page=None):
        page = page or self.page
        page.goto(self.host.address + (f"#/{address}" if address else ""))
        self.wait_until_playable(page)
        return self

    def wait_until_playable(self, page=None):
        (page or self.page).wait_for_function("() => performance.getEntriesByName('playable').length > 0")

    def reload(self):
        self.page.reload()
        self.wait_until_playable()

    def keep(self, key, text):
        """Put something in storage before the first visit."""
        name, value = json.dumps(PREFIX + key), json.dumps(text)
        self.context.add_init_script(f"if (location.host) localStorage[{name}] ??= {value}")
        return self

    def resume(self, match, players=(HUMAN, "casual"), draft=()):
        return self.keep(f"match:{match.game.name}", save_of(match, players, draft).text()).open(match.game.name)

    def download(self, name):
        """The file that a press on this gives."""
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.path().read_bytes()

    def bring(self, content, field="#field-import", name="file.json"):
        self[field].set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def saved(self, game):
        """After a moment, since a link that was just clicked takes effect in a later task."""
        key = f"{PREFIX}match:{game}"
        self.page.evaluate("() => new Promise((done) => setTimeout(done, 20))")
        return Save.parse(self.page.wait_for_function("key => localStorage[key]", arg=key).json_value())

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def tap(self, selector):
        self[selector].first.click()

    def press(self, name):
        """The visible button or link with this name."""
        place = self["dialog[open], body:not(:has(dialog[open]))"]
        place.get_by_role("button", name=name, exact=True).or_(
            place.get_by_role("link", name=name, exact=True)
        ).first.click()

    def sees(self, text):
        expect(self["#screen, #home, dialog, #notice"].get_by_text(text).locator("visible=true").first).to_be_visible()

    def misfits(self):
        """What on the table is cut off, or makes the screen scroll."""
        return self.page.evaluate("""() => {
            const PARTS = ".bar > *, .dock, .table :is(button:not(.term), a, p, h2)";
            const screen = document.querySelector("#screen");
            const outside = [...screen.querySelectorAll(PARTS)].filter((part) => {
                const { width, left, top, right, bottom } = part.getBoundingClientRect();
                return width && Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
            });
            const scrolls = [screen, document.documentElement].filter(
                (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
            return [...outside, ...scrolls].map((element) => element.outerHTML.slice(0, 120));
        }""")
