"""python -m tools.preview: photographs the built site for web/images/preview.jpg, the README's and links' picture."""

import base64
import json
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import fudaba
from tools.hosting import SUB_PATH, Host, launch_chromium
from tools.site.paths import WEB

SHEET = """<body style="display: flex; justify-content: center; align-items: center; gap: 44px;
    height: 100vh; margin: 0; background: linear-gradient(100deg, #bf3419, #7a2a3c 50%, #141738)">{}"""
PHONE = '<img src="data:image/png;base64,{}" style="height: 580px; border-radius: 16px; box-shadow: 0 8px 30px #0008">'


def _save(game: str, wanted: Callable[[Any], bool], moves_drafted: int) -> dict[str, object]:
    """The first position between greedy players at which seat 0's next moves lead to a view that is wanted."""
    for seed in range(1, 100):
        match, player = fudaba.new_match(game, seed), fudaba.opponent("greedy", 1)
        while match.result is None:
            draft: list[str] = []
            while len(draft) < moves_drafted and (view := match.preview(draft).view).moves:
                draft.append(player.choose(view))
            if match.to_move == 0 and len(draft) == moves_drafted and wanted(match.preview(draft).view):
                players = ["human", "casual"]
                return {
                    "format": 1,
                    "id": "a",
                    "game": game,
                    "players": players,
                    "time": 0,
                    "record": match.record(),
                    "draft": draft,
                }
            match.play(player.choose(match.view(match.to_move)))
    raise LookupError(game)


def _photograph(browser: Browser, address: str, save: dict[str, object] | None) -> str:
    page = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2, reduced_motion="reduce")
    if save:
        page.add_init_script(f"localStorage['fudaba:{SUB_PATH}:match:{save['game']}'] = {json.dumps(json.dumps(save))}")
    page.goto(f"{address}#/{save['game'] if save else ''}")
    page.wait_for_selector("[data-state=ready]")
    page.wait_for_timeout(500)
    return PHONE.format(base64.b64encode(page.screenshot()).decode())


def main() -> None:
    bout = _save("zenshinken", lambda view: view.phase == "link" and len(view.moves) > 1 and len(view.hand) == 2, 2)
    battle = _save("twinkle-master", lambda view: view.phase == "target" and min(map(len, view.graveyards)) > 1, 3)
    with Host() as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(
            SHEET.format("".join(_photograph(browser, host.address, save) for save in (bout, None, battle)))
        )
        page.screenshot(path=WEB / "images" / "preview.jpg", quality=88)


if __name__ == "__main__":
    main()
