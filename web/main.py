"""The page's entry point: wires DOM events to the app, then shows the screen that the address names."""

from functools import partial

import js
from page.app.app import App
from page.browser import dom, network
from page.browser.drags import Drags
from page.browser.taps import Taps
from page.offline.offline_play import OfflinePlay
from page.ui.actions import DROP, LIFT, Common, fields


def main() -> None:
    app = App()
    offline = OfflinePlay(app, lambda: app.screen.reconnected())
    taps = Taps(app.on_tap, app.on_field, on_link=app.go, on_backdrop=lambda: app.on_tap(Common.CLOSE_SHEET))
    drags = Drags(partial(_on_drag, app, LIFT), partial(_on_drag, app, DROP), app.guarded)
    dom.listen(js.document, "pointerdown", app.guarded(drags.on_press))
    dom.listen(js.document, "click", app.guarded(lambda event: None if drags.caused(event) else taps.on_click(event)))
    dom.listen(js.document, "input", app.guarded(taps.on_input))
    dom.listen(js.document, "keydown", app.guarded(app.keys.on_key))
    dom.listen(js.document, "visibilitychange", app.guarded(lambda event: app.midnight.check()))
    dom.listen(js.window, "hashchange", app.guarded(lambda event: app.reopen()))
    dom.listen(js.window, "online", app.guarded(lambda event: offline.reconnected()))
    dom.listen(js.window, network.DOWNLOAD_FAILED, app.guarded(lambda event: offline.download_failed(event.detail)))
    dom.listen(js.window, "fudaba-language", app.guarded(lambda event: app.draw()))
    dom.listen(js.window, "fudaba-language", app.guarded(lambda event: offline.draw()))
    dom.listen(js.window.matchMedia(dom.WIDE), "change", app.guarded(lambda event: app.draw()))
    app.spawn(_become_playable(app, offline))


def _on_drag(app: App, end: str, control: str) -> None:
    if end in fields:  # The screen may have changed under the finger.
        app.on_field(end, control)


async def _become_playable(app: App, offline: OfflinePlay) -> None:
    if dom.address():  # Only the first screen can do without the player's decks and sets.
        await app.opening
    else:
        app.guarded(app.reopen)(None)
    dom.set_root_value("data-state", "ready")
    js.window.performance.mark("playable")
    app.spawn(app.warm_up())
    app.spawn(app.midnight.watch())
    app.spawn(offline.fill_cache())
