from markupsafe import Markup

from fudaba.core.language import language
from fudaba.games import GAMES, game_named
from page.app import App
from page.browser import dom, files
from page.locales import _
from page.markup import Child, tag
from page.players import level_name, level_of, verdict
from page.saves import Save
from page.screen import Screen
from page.widgets import button, icon_button, link, page

ROWS_AT_A_TIME = 30


class HistoryScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saves: list[Save] | None = None
        self.unreadable: list[str] = []
        self.rows = ROWS_AT_A_TIME
        app.spawn(self._load(), for_screen=True)

    async def _load(self) -> None:
        saves, self.unreadable = await self.app.history.everything()
        self.saves = [save for save in saves if save.game in GAMES]
        self.unreadable += [save.text() for save in saves if save.game not in GAMES]
        self.app.draw()

    def render(self) -> Markup:
        return page(_("History"), self._list())

    def _list(self) -> Child:
        if self.saves is None:
            return None
        if not self.saves and not self.unreadable:
            return tag(
                ".empty",
                tag("p", _("Your finished matches will be here.")),
                link(".button.primary", "", _("Choose a game")),
            )
        return [
            tag("ol.history", map(_row, self.saves[: self.rows]), map(_unreadable_row, range(len(self.unreadable)))),
            len(self.saves) > self.rows and tag(".actions", button(".button", "more", _("Show more"))),
        ]

    def on_more(self, argument: str) -> None:
        self.rows += ROWS_AT_A_TIME

    def on_download(self, key: str) -> None:
        save = next(save for save in self.saves or [] if save.id == key)
        files.download(f"fudaba-{save.game}-{save.id}.json", save.record)

    def on_download_unreadable(self, index: str) -> None:
        files.download("fudaba-unreadable-save.json", self.unreadable[int(index)])


def _row(save: Save) -> Markup:
    game, level = game_named(save.game), level_of(save.players)
    kind, headline = verdict(game, save.players, save.result)
    details = [game.title(), level_name(level) if level else _("Two people"), dom.local_time(save.time, language())]
    return tag(
        f"li.{kind}",
        tag(".entry", tag("b", headline), tag("small", " · ".join(details))),
        icon_button("download", "download", _("Download the record"), arg=save.id, id=None),
    )


def _unreadable_row(index: int) -> Markup:
    return tag(
        "li.unfinished",
        tag(".entry", tag("b", _("A save that cannot be opened"))),
        icon_button("download", "download_unreadable", _("Download it"), arg=index, id=None),
    )
