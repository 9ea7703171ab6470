"""python -m benchmarks.page.scale: the page with many matches kept, a large card set and a very long match."""

import json
from statistics import median

from playwright.sync_api import Page

import fudaba
from fudaba.formats.packing import pack
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from tests.browser.visiting import phone, site_and_browser, visit

TIME_TO_SHOW = """async ([address, selector]) => {
    location.hash = "#/";
    await driver.sleep(300);
    const start = performance.now();
    location.hash = address;
    while (!document.querySelector(selector)) await driver.sleep(1);
    return performance.now() - start;
}"""


def longest_battle(rounds: int) -> str:
    """Both sides only wait, until the end of this round."""
    match = fudaba.new_match("twinkle-master", 1, fifth_star="cap", beginner=True)
    while match.result is None and match.view(0).round <= rounds:
        match.play(match.legal_moves()[-1])
    return match.record()


def keep(page: Page, address: str, record: str, numbers: range) -> None:
    save = {"format": 1, "game": "twinkle-master", "players": ["human", "casual"], "result": 0, "record": record}
    history = [json.dumps(save | {"id": f"{number:x}", "time": number}) for number in numbers]
    backup = json.dumps({"fudaba-backup": 1, "shelf": {}, "history": history}).encode()
    page.goto(f"{address}#/history")
    page.set_input_files("#field-import", {"name": "backup.json", "mimeType": "application/json", "buffer": backup})
    page.wait_for_selector("text=merged", timeout=300_000)


def time_to_show(page: Page, address: str, selector: str) -> float:
    return median(float(page.evaluate(TIME_TO_SHOW, [address, selector])) for _run in range(5))


def start_up(page: Page, address: str) -> float:
    """Of a tab that has been here before."""
    starts = []
    for _run in range(5):
        page.goto("about:blank")
        starts.append(visit(page, address))
    return median(starts)


def keep_set(page: Page, copies: int) -> None:
    rows = CARD_FORMAT.rows(CARD_FORMAT.load(BUILT_IN))
    cards = [row | {"id": f"{row['id']}{copy}"} for copy in range(copies) for row in rows]
    stored = json.dumps({"format": 1, "game": "twinkle-master", "name": "", "cards": cards})
    page.evaluate("text => localStorage[document.documentElement.dataset.storagePrefix + 'set:a'] = text", stored)


def main() -> None:
    with site_and_browser() as (host, browser):
        page, kept = phone(browser).new_page(), 0
        visit(page, host.address)
        page.wait_for_timeout(9000)
        for count in (10, 100, 1000):
            keep(page, host.address, longest_battle(4), range(kept, count))
            kept = count
            history = time_to_show(page, "#/history", ".history li")
            print(
                f"{count} matches kept: history in {history:.0f} ms, start-up in {start_up(page, host.address):.0f} ms"
            )
        for copies in (1, 10):
            keep_set(page, copies)
            started = start_up(page, host.address)
            first = page.evaluate(TIME_TO_SHOW, ["#/workshop/a", "#screen .character"])
            print(f"a set of {36 * copies} cards: editor in {first:.0f} ms, start-up in {started:.0f} ms")
        for rounds in (3, 30):
            record = longest_battle(rounds)
            opened = time_to_show(page, f"#/record/{pack(record)}", ".dock.replay")
            print(f"a battle of {len(json.loads(record)['moves'])} steps: replay in {opened:.0f} ms")


if __name__ == "__main__":
    main()
