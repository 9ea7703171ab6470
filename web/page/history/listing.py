"""Scores by game and level, and past matches."""

from collections import Counter

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.games import GAMES, game_named
from page.browser import dom, files
from page.history.backups import Backups
from page.locales import _
from page.play.players import Outcome, level_name, outcome, pairing, players_in, rival_among, rival_in, verdict
from page.play.results import counted_level, level_to_try, scores
from page.play.screen import Screen, Shell
from page.storage.saves import HISTORY, IMPORTED, JOURNEY, PRACTICE, Save
from page.storage.slots import Slot, remove_from_history
from page.ui.actions import tap
from page.ui.widgets import button, icon_button, link, page, question

ROWS_AT_A_TIME = 30


class HistoryScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.saves: dict[str, Save] | None = None
        """By name, newest first."""
        self.unreadable: dict[str, str] = {}
        self.whole = True
        self.scores: dict[str, dict[str, Counter[Outcome]]] = {}
        self.rows = ROWS_AT_A_TIME
        self.backups = Backups(shell, self._load)
        self.storage_changed()

    def storage_changed(self) -> None:
        self.shell.spawn(self._load(), for_screen=True)

    async def _load(self) -> None:
        texts, self.whole = await self.shell.store.fetch(HISTORY)
        saves = {name: save for name, text in texts.items() if (save := HISTORY.read(text)) and save.game in GAMES}
        self.unreadable = {name: text for name, text in texts.items() if name not in saves}
        slots = Slot.all(self.shell.store)
        self.saves = {
            name: save
            for name, save in sorted(saves.items(), key=lambda entry: -entry[1].time)
            if not (save.can_go_on and any(slot.is_playing(save) for slot in slots))
        }
        self.scores = {game: scores(saves.values(), game) for game in GAMES}
        self.shell.draw()

    def render(self) -> Markup:
        return page(
            _("History"),
            tag(
                ".scores",
                (self._score_table(game, table) for game, table in self.scores.items() if any(table.values())),
            ),
            self.backups.render(),
            not self.whole and self._unavailable(),
            self._list(),
        )

    def _list(self) -> Child:
        if self.saves is None:
            return None
        if self.whole and not self.saves and not self.unreadable:
            return tag(
                ".empty",
                tag("p", _("Your finished matches will be here.")),
                link(".button.primary", "", _("Choose a game")),
            )
        rows = [self._row(name, self.saves[name]) for name in list(self.saves)[: self.rows]]
        return [
            tag("ol.history", rows, map(self._unreadable_row, self.unreadable)),
            len(self.saves) > self.rows and tag(".actions", button(".button", self.on_more, _("Show more"))),
        ]

    def _unavailable(self) -> Markup:
        return tag(
            ".notice-card",
            tag("h2", _("Your history cannot be read just now.")),
            tag("p", _("The browser is not answering, or blocks storage. Closing and reopening it may help.")),
            button(".button", self.storage_changed, _("Try again")),
            role="alert",
        )

    def _score_table(self, game: str, table: dict[str, Counter[Outcome]]) -> Markup:
        columns = {Outcome.WON: _("Won"), Outcome.LOST: _("Lost"), Outcome.DRAWN: _("Drawn")}
        rows = (
            tag("tr", tag("th", level_name(level), scope="row"), (tag("td", counts[kind] or "·") for kind in columns))
            for level, counts in table.items()
        )
        head = tag("tr", (tag("th", name, scope="col") for name in (game_named(game).title(), *columns.values())))
        higher = level_to_try(table)
        nudge = higher and button(
            ".text",
            tap(self.on_try_level, game, higher),
            _("You are ready for {level}", level=level_name(higher)),
            " →",
        )
        return tag("section", tag("table", tag("thead", head), tag("tbody", rows)), nudge)

    def _row(self, name: str, save: Save) -> Markup:
        headline = verdict(game_named(save.game), players_in(save), save.result)
        return tag(
            f"li.{outcome(players_in(save), save.result)}",
            link(".entry", f"replay/{name}", _face(save), tag("b", headline), tag("small", _details(save))),
            save.can_go_on and icon_button("play", tap(self.on_continue, name), _("Continue"), id=None),
            icon_button("download", tap(self.on_download, name), _("Download the record"), id=None),
            icon_button("trash-2", tap(self.on_ask_delete, name), _("Delete"), id=None),
        )

    def _unreadable_row(self, name: str) -> Markup:
        return tag(
            "li.unfinished",
            tag(".entry", tag("b", _("A save that cannot be opened"))),
            icon_button("download", tap(self.on_download_unreadable, name), _("Download it"), id=None),
            icon_button("trash-2", tap(self.on_ask_delete, name), _("Delete"), id=None),
        )

    def _save(self, name: str) -> Save | None:
        return (self.saves or {}).get(name)

    def on_more(self) -> None:
        self.rows += ROWS_AT_A_TIME

    def on_try_level(self, game: str, level: str) -> None:
        self.shell.trying.choices(game).opponent = level
        self.shell.go(f"{game}/new")

    def on_continue(self, name: str) -> None:
        if save := self._save(name):
            Slot.of(self.shell.store, save).replace(save)
            self.shell.go(f"{save.game}/{PRACTICE}" if save.kind == PRACTICE else save.game)

    def on_download(self, name: str) -> None:
        if save := self._save(name):
            files.download(f"fudaba-{save.game}-{save.id}.json", save.record)

    def on_download_unreadable(self, name: str) -> None:
        files.download("fudaba-unreadable-save.json", self.unreadable[name])

    def on_ask_delete(self, name: str) -> None:
        def asking() -> Markup:
            details = []
            if save := self._save(name):
                details.append(f"{verdict(game_named(save.game), players_in(save), save.result)} · {_details(save)}")
                details.append(_("It will no longer count in your scores.") if counted_level(save) else "")
            return question(
                _("Delete this match?"), *details, no=_("Keep it"), yes=_("Delete"), act=tap(self.on_delete, name)
            )

        self.shell.open_sheet(asking)

    def on_delete(self, name: str) -> None:
        self.shell.open_sheet(None)
        remove_from_history(self.shell.store, name)
        self.storage_changed()


def back_up_at_once(shell: Shell) -> Screen:
    """Where the first screen's offer leads. A reload or Back must not make another backup."""
    dom.set_address("history", replace=True)
    screen = HistoryScreen(shell)
    screen.backups.on_back_up()
    return screen


def _face(save: Save) -> Child:
    if (rival := rival_in(save)) is None:
        return None
    portrait = tag("use", href=f"{dom.asset('journeys.svg')}#j-{rival.portrait}")
    return tag("svg.face", portrait, style=f"--tone:{rival.colour}", aria_hidden=True)


def _details(save: Save) -> str:
    rival = rival_among(players_in(save))
    against = rival.label if rival else pairing(game_named(save.game), players_in(save))
    kinds = {PRACTICE: _("Practice"), IMPORTED: _("Imported"), JOURNEY: f"{_('Journey')} · {against}"}
    kind = kinds.get(save.kind, against)
    return " · ".join([game_named(save.game).title(), kind, dom.local_time(save.time, language())])
