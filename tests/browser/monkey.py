"""A visitor who clicks, types, goes Back and reloads at random."""

from random import Random

from playwright.sync_api import BrowserContext

from fudaba.games import GAMES
from tests.browser.visiting import PLAYABLE, visit

BURST = """async ([steps, seed]) => {
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const TYPED = ["", "a", "１２", "<b>=1+1", "ほし", "0", "-5", "x".repeat(300), "\\ud800"];
    const matches = new Set();
    const deleted = [];
    driver.hurry();
    for (let step = 0; step < steps; step++) {
        const control = (random() < 0.6 && driver.onward(random)) || driver.anything(random);
        if (!control) return { matches: [...matches], deleted, stuck: location.hash };
        if (control.matches("select, input:not([type=radio], [type=checkbox])")) {
            const values = control.options ? [...control.options].map((option) => option.value) : TYPED;
            control.value = values[Math.floor(random() * values.length)];
            control.dispatchEvent(new Event("input", { bubbles: true }));
        } else if (!control.matches("[data-act=print]")) {
            if (control.matches("[data-act=delete]")) deleted.push(control.dataset.arg);
            control.click();
        }
        await driver.sleep(random() < 0.1 ? 40 : 0);
        for (const key of Object.keys(localStorage).filter((key) => /:match:/.test(key))) {
            matches.add(JSON.parse(localStorage[key]).id);
        }
    }
    return { matches: [...matches], deleted };
}"""
KEPT = """async () => {
    const request = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const shelved = Object.values(localStorage).join();
    const names = (await indexedDB.databases()).map((database) => database.name);
    if (!names.length) return shelved;
    const database = await request(indexedDB.open(names[0]));
    return shelved + (await request(database.transaction("kept").objectStore("kept").getAllKeys())).join();
}"""


def rampage(context: BrowserContext, address: str, steps: int, seed: int) -> tuple[list[str], int]:
    """What went wrong, and how many matches were started."""
    page, rng, faults, matches = context.new_page(), Random(seed), [], set()
    deleted: set[str] = set()
    page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: faults.append(str(error)))
    visit(page, f"{address}#/{rng.choice(list(GAMES))}/play")  # A short run might never find its way to a match.
    while steps > 0:
        burst = rng.randint(5, 60)
        outcome = page.evaluate(BURST, [burst, rng.randrange(1, 2**31 - 1)])
        matches.update(outcome["matches"])
        deleted.update(outcome["deleted"])
        if "stuck" in outcome:
            faults.append(f"nothing to tap at {outcome['stuck']}")
        if rng.random() < 0.07:
            page.reload()
        elif rng.random() < 0.5:
            page.go_back()
        if rng.random() < 0.3 or not page.url.startswith(address):  # Or it would seldom leave a corner.
            page.goto(f"{address}#/")
        page.evaluate(PLAYABLE)
        steps -= burst + 1
    page.wait_for_timeout(500)
    kept = page.evaluate(KEPT)
    return [*faults, *(f"match {match} is lost" for match in matches - deleted if match not in kept)], len(matches)
