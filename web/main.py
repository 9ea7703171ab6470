"""The page's entry point: wires DOM events to the app, then shows the screen that the address names."""

import js
from page.app import App
from page.browser import dom, network
from page.browser.taps import Taps
from page.offline.keeper import Keeper


def main() -> None:
    app = App()
    keeper = Keeper(app)
    dom.listen(js.document, "click", app.guarded(Taps(app.act).on_click))
    dom.listen(js.document, "input", app.guarded(app.on_input))
    dom.listen(js.document, "keydown", app.guarded(app.keys.on_key))
    dom.listen(dom.by_id("sheet"), "close", app.guarded(app.on_sheet_closed))
    dom.listen(js.window, "hashchange", app.guarded(lambda event: app.open_address()))
    dom.listen(js.window, "online", app.guarded(lambda event: keeper.reconnected()))
    dom.listen(js.window, network.DOWNLOAD_FAILED, app.guarded(lambda event: keeper.download_failed(event.detail)))
    dom.listen(js.window, "fudaba-language", app.guarded(lambda event: app.draw()))
    dom.listen(js.window, "fudaba-language", app.guarded(lambda event: keeper.draw()))
    for region in keeper.regions:
        dom.listen(region.element, "click", app.guarded(keeper.on_click))
    dom.listen(js.window.matchMedia(dom.WIDE), "change", app.guarded(lambda event: app.draw()))
    app.spawn(_become_playable(app, keeper))


async def _become_playable(app: App, keeper: Keeper) -> None:
    if dom.address():  # Only the first screen can do without the player's decks and sets.
        await app.opening
    else:
        app.guarded(lambda event: app.open_address())(None)
    dom.root().setAttribute("data-state", "ready")
    js.window.performance.mark("playable")
    app.spawn(app.warm_up())
    app.spawn(keeper.fill_cache())
