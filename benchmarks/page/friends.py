"""python -m benchmarks.page.friends: taps in whole matches by link, and how long a pasted link takes to open."""

from benchmarks.page.taps import STOPWATCH, Tapper, report
from fudaba.games import GAMES
from tests.browser.visiting import phone, site_and_browser, visit

PASTE = """async (link) => {
    const field = document.querySelector("#field-paste"), start = performance.now();
    field.value = link;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
NEXT = ".table:not([data-step=wait]), #send, #link, #review"


def play(sender: Tapper, receiver: Tapper, game: str) -> None:
    while True:
        while sender.page.locator(NEXT).first.evaluate("found => found.matches('.table')"):
            sender.tap("onward", f" {game}")
        if not (link := sender.page.locator("#send, #link")).count():
            return
        if not receiver.page.locator("#field-paste").count():
            receiver.page.click("#do-exchange")
        text = link.evaluate("found => found.dataset.arg ?? found.value")
        receiver.times[f"a pasted link, {game}"].append(receiver.page.evaluate(PASTE, text))
        sender, receiver = receiver, sender


def main() -> None:
    with site_and_browser() as (site, browser):
        contexts = phone(browser), phone(browser)
        for context in contexts:
            context.add_init_script(STOPWATCH)
        host, guest = (Tapper(context.new_page()) for context in contexts)
        guest.times = host.times
        for game in GAMES:
            visit(host.page, f"{site.address}#/{game}/invite")
            host.page.click("#start")
            visit(guest.page, host.page.input_value("#link"))
            guest.page.click("#start")
            play(guest, host, game)
    report(host.times)


if __name__ == "__main__":
    main()
