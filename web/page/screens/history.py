"""Scores by game and level, past matches, and importing records."""

from collections import Counter
from typing import Any

from markupsafe import Markup

from fudaba import BadRecord
from fudaba.core.language import language
from fudaba.games import GAMES, game_named
from page import backup
from page.app import App
from page.browser import dom, files
from page.choices import Choices
from page.imports import imported
from page.locales import _
from page.markup import Child, tag
from page.players import level_name, level_of, outcome, verdict
from page.results import level_to_try, scores
from page.saves import IMPORTED, PRACTICE, Save
from page.screen import Screen
from page.widgets import button, file_button, icon, icon_button, link, page

ROWS_AT_A_TIME = 30


class HistoryScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saves: list[Save] | None = None
        self.unreadable: list[str] = []
        self.scores: dict[str, dict[str, Counter[str]]] = {}
        self.rows = ROWS_AT_A_TIME
        self.news = ""
        app.spawn(self._load(), for_screen=True)

    async def _load(self) -> None:
        saves, self.unreadable = await self.app.history.everything()
        self.saves = [save for save in saves if save.game in GAMES]
        self.unreadable += [save.text() for save in saves if save.game not in GAMES]
        self.scores = {game: scores(saves, game) for game in GAMES}
        self.app.draw()

    def render(self) -> Markup:
        return page(
            _("History"),
            tag(".scores", (_score_table(game, table) for game, table in self.scores.items() if any(table.values()))),
            tag(
                ".actions.quiet",
                file_button(_("Import"), "import"),
                button(".button", "back_up", icon("download"), _("Back up all")),
            ),
            tag("p.problem", self.news, role="alert"),
            self._list(),
        )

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

    def on_try_level(self, argument: str) -> None:
        game, level = argument.split()
        choices = Choices.last(self.app.shelf, game)
        choices.opponent = level
        choices.remember(self.app.shelf, game)
        self.app.go(f"{game}/new")

    def on_import(self, field: Any) -> None:
        self.app.spawn(self._import(field), for_screen=True)

    async def _import(self, field: Any) -> None:
        if (content := await files.chosen(field, backup.MAX_BYTES)) is None:
            return
        try:
            if backup.is_backup(content):
                await backup.restore(content, self.app.shelf, self.app.history)
                self.news = _("The backup has been merged with what was here.")
                await self._load()
            else:
                self._open(imported(content.decode(errors="replace")))
        except BadRecord as error:
            self.news = str(error)
            self.app.draw()

    def _open(self, save: Save) -> None:
        known = next((each for each in self.saves or [] if each.record == save.record), None)
        if known is None:
            self.app.keep_in_history(save.text())
        self.app.go(f"replay/{(known or save).id}")

    def on_back_up(self, argument: str) -> None:
        self.app.spawn(self._back_up())

    async def _back_up(self) -> None:
        files.download("fudaba-backup.json", await backup.back_up(self.app.shelf, self.app.history))

    def on_download(self, key: str) -> None:
        save = next(save for save in self.saves or [] if save.id == key)
        files.download(f"fudaba-{save.game}-{save.id}.json", save.record)

    def on_download_unreadable(self, index: str) -> None:
        files.download("fudaba-unreadable-save.json", self.unreadable[int(index)])


def _score_table(game: str, table: dict[str, Counter[str]]) -> Markup:
    columns = {"won": _("Won"), "lost": _("Lost"), "drawn": _("Drawn")}
    rows = (
        tag("tr", tag("th", level_name(level), scope="row"), (tag("td", counts[kind] or "·") for kind in columns))
        for level, counts in table.items()
    )
    head = tag("tr", (tag("th", name, scope="col") for name in (game_named(game).title(), *columns.values())))
    higher = level_to_try(table)
    nudge = higher and button(
        ".text", "try_level", _("You are ready for {level}", level=level_name(higher)), " →", arg=f"{game} {higher}"
    )
    return tag("section", tag("table", tag("thead", head), tag("tbody", rows)), nudge)


def _row(save: Save) -> Markup:
    game, level = game_named(save.game), level_of(save.players)
    kind = {PRACTICE: _("Practice"), IMPORTED: _("Imported")}.get(save.kind) or (
        level_name(level) if level else _("Two people")
    )
    details = " · ".join([game.title(), kind, dom.local_time(save.time, language())])
    return tag(
        f"li.{outcome(save.players, save.result)}",
        link(".entry", f"replay/{save.id}", tag("b", verdict(game, save.players, save.result)), tag("small", details)),
        icon_button("download", "download", _("Download the record"), arg=save.id, id=None),
    )


def _unreadable_row(index: int) -> Markup:
    return tag(
        "li.unfinished",
        tag(".entry", tag("b", _("A save that cannot be opened"))),
        icon_button("download", "download_unreadable", _("Download it"), arg=index, id=None),
    )
