"""xvfb-run python -m benchmarks.page.other_browsers [BROWSER...] [FLOW...]: the main flows in Firefox and WebKit.

Needs `pip install selenium`; Firefox, geckodriver and WebKitWebDriver on PATH; and, to print in WebKit,
the system Python's bindings to it (Debian's python3-gi and gir1.2-webkit2-4.1).
"""

import sys
import traceback
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.page.players import Firefox, Player, WebKit
from fudaba.games import GAMES
from tests.browser import paper_measures
from tools.hosting import Host

FRIEND_LINKS = 4
TUTORIAL_TAPS = 6
BUILT_IN_SETS = ("dojo", "starlight")
TO_SEND = "#send, #link"
PLAY_UNTIL = """return (async (goal) => {
    while (!document.querySelector(goal)) { driver.onward()?.click(); await driver.sleep(1); }
})(arguments[0])"""

Flow = Callable[[Player, Host], Iterator[str]]


def matches(player: Player, host: Host) -> Iterator[str]:
    for game in GAMES:
        started = player.open(f"{game}/play")
        player.run(PLAY_UNTIL, "#result")
        yield f"{game}, playable in {started:.0f} ms: {player.read('.verdict p')}"


def offline(player: Player, host: Host) -> Iterator[str]:
    player.open()
    player.run("return navigator.serviceWorker.ready.then(() => null)")
    host.stop()
    yield from matches(player, host)


def tutorials(player: Player, host: Host) -> Iterator[str]:
    for game in GAMES:
        player.open()
        player.tap(f"#{game} .learn")
        player.sees("#title", "1/")
        for _ in range(TUTORIAL_TAPS):
            player.tap("[data-pointed], #onward")
        yield f"{game}: {player.read('#title')}"


def puzzles(player: Player, host: Host) -> Iterator[str]:
    for game in GAMES:
        player.open(f"{game}/puzzles")
        player.tap(".puzzle-card")
        player.tap("#do-hint")
        player.tap("#ask-reveal")
        player.press("Show it")
        while player.sees("[data-pointed], #result") and not player.shown("#result"):
            player.tap("[data-pointed]")
        player.sees("#screen", "That is the solution")
        yield f"{game}: followed the solution"


def coach(player: Player, host: Host) -> Iterator[str]:
    for game in GAMES:
        player.open(f"{game}/play")
        player.tap("#do-hint")
        player.sees("#hint", "Winning chance")
        player.run(PLAY_UNTIL, "#result")
        player.tap("#review")
        player.sees(".dock progress")
        player.until(lambda: not player.shown(".dock progress"), "the review to end")
        player.sees(".plot")
        yield f"{game}: a hint, and a review that says “{player.read('#caption')[:60]}”"


def decks(player: Player, host: Host) -> Iterator[str]:
    _build_deck(player)
    player.reload()
    player.sees("#count-attack", "6/6")
    player.tap("[data-act=share]")
    player.follow(player.read("#deck-link", "value"))
    player.sees(".naming b")
    yield "built, kept over a reload, and opened from its link"


def workshop(player: Player, host: Host) -> Iterator[str]:
    _edit_set(player)
    player.reload()
    player.sees(".set-card", "Edited")
    yield "an edit is kept over a reload"


def backup(player: Player, host: Host) -> Iterator[str]:
    _build_deck(player)
    edited = _edit_set(player)
    player.open("zenshinken/play")
    player.run(PLAY_UNTIL, "#result")
    player.open("history")
    player.sees(".history .entry")
    with TemporaryDirectory() as folder, type(player)(host.address) as other:
        file = Path(folder, "backup.json")
        file.write_text(player.download("Back up all"), encoding="utf-8")
        other.open("history")
        other.sees(".empty")
        other.choose_file(file)
        other.sees(".history .entry")
        other.open("twinkle-master/decks")
        other.sees(".deck", "Mine")
        other.follow(edited)
        other.sees(".set-card", "Edited")
    yield "a match, a deck and a set reach another profile"


def friends(player: Player, host: Host) -> Iterator[str]:
    with type(player)(host.address) as guest:
        for game in GAMES:
            player.open(f"{game}/new")
            player.tap("#invite")
            player.type("#field-name", "Aki")
            player.tap("#start")
            guest.follow(_link_to_send(player))
            guest.type("#field-name", "Ben")
            guest.tap("#start")
            sender, receiver = guest, player
            for _ in range(FRIEND_LINKS):
                sender.run(PLAY_UNTIL, TO_SEND)
                receiver.follow(_link_to_send(sender))
                sender, receiver = receiver, sender
            sender.sees(".table")
            yield f"{game}: an invitation and {FRIEND_LINKS} links"


def printing(player: Player, host: Host) -> Iterator[str]:
    for cards, name in product(BUILT_IN_SETS, paper_measures.PAPERS):
        address = f"workshop/{cards}/print"
        player.open(address)
        player.sees(".print-sheets")
        count = player.run("return document.querySelectorAll('.print-sheet').length")
        sheets = paper_measures.sheets(player.printed(address, name))
        yield f"{cards} on {name}: {paper_measures.check(sheets, name, count)}"


def _build_deck(player: Player) -> None:
    player.open("twinkle-master/decks")
    player.press("New deck")
    player.type("#field-name", "Mine")
    player.tap("#card-regulus")
    player.press("Fill the rest")
    player.sees("#count-attack", "6/6")


def _edit_set(player: Player) -> str:
    """Gives the link to the edited copy."""
    player.open("workshop/dojo")
    player.press("Edit a copy")
    player.tap("#card-1")
    player.type("#field-name_en", " Edited")
    player.tap("#done")
    player.sees(".set-card", "Edited")
    return str(player.browser.current_url)


def _link_to_send(player: Player) -> str:
    return str(player.run("return arguments[0].dataset.arg ?? arguments[0].value", player.sees(TO_SEND)))


BROWSERS: dict[str, type[Player]] = {"firefox": Firefox, "webkit": WebKit}
FLOWS: dict[str, Flow] = {
    flow.__name__: flow
    for flow in (matches, offline, tutorials, puzzles, coach, decks, workshop, backup, friends, printing)
}


def passes(browser: str, flow: str) -> bool:
    with Host(compress=True) as host, BROWSERS[browser](host.address) as player:
        label = f"{browser} {player.browser.capabilities['browserVersion']}, {flow}"
        try:
            for finding in FLOWS[flow](player, host):
                print(f"{label}: {finding}", flush=True)
        except Exception:
            shown = player.run("return document.body.innerText")
            print(f"{label} FAILED\n{traceback.format_exc()}The page shows: {shown[:500]!r}", flush=True)
            return False
    return True


def main(names: list[str]) -> None:
    if unknown := set(names) - {*BROWSERS, *FLOWS}:
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join([*BROWSERS, *FLOWS])}.")
    browsers = [name for name in BROWSERS if name in names] or list(BROWSERS)
    flows = [name for name in FLOWS if name in names] or list(FLOWS)
    results = [passes(browser, flow) for browser, flow in product(browsers, flows)]
    print(f"{sum(results)} of {len(results)} flows passed.")
    sys.exit(not all(results))


if __name__ == "__main__":
    main(sys.argv[1:])
