"""A past match as a row of a list, and what can be done with it."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.games import game_named
from page.browser import dom, files
from page.history.entry import Entry
from page.history.ledger import Ledger
from page.history.locales import _, ngettext
from page.play.faces import face, rival_face
from page.play.players import Outcome, Role, pairing, player_from, verdict
from page.play.results import rating_change
from page.play.screen import Shell
from page.storage.saves import HISTORY, HUMAN, IMPORTED, JOURNEY, PRACTICE
from page.storage.slots import Slot, remove_from_history
from page.ui.actions import tap
from page.ui.widgets import button, icon, icon_button, link, question, sheet


def opponent_name(opponent: str) -> str:
    """Of an entry's `opponent`."""
    others = {HUMAN: _("Two people"), PRACTICE: _("Practice"), IMPORTED: _("Imported")}
    return others.get(opponent) or player_from(opponent).label


def opponent_face(opponent: str) -> Markup:
    player = player_from(opponent)
    if rival := player.rival:
        return rival_face(rival)
    if player.role is Role.COMPUTER and not player.choice:
        return tag("span.visage.plain", icon("upload") if opponent == IMPORTED else icon("history"))
    return face(player.choice or HUMAN)


class Rows:
    def __init__(self, shell: Shell, ledger: Ledger, gone: Callable[[str], None]) -> None:
        """`gone` is told the name of a match that is no longer as it was listed."""
        self._shell, self._ledger, self._gone = shell, ledger, gone

    def render(self, entries: Iterable[Entry]) -> Markup:
        return tag("ol.history", (self._row(entry) if entry.game else self._unreadable(entry) for entry in entries))

    def _row(self, entry: Entry) -> Markup:
        name, change = entry.name, self._ledger.careers[entry.game].shown_change(entry.name)
        marks = [
            change is not None and tag("span", tag("span.unseen", _("Rating"), " "), rating_change(change)),
            entry.hints > 0 and tag("small.hinted", icon("lightbulb"), _("Hints")),
            entry.accuracy is not None
            and not entry.hints
            and tag("small", icon("target"), tag("span.unseen", _("Accuracy"), " "), f"{entry.accuracy}%"),
        ]
        words = tag("span.words", tag("b", _headline(entry)), tag("small", _details(entry)))
        can_go_on = entry.result is None and entry.kind in ("", PRACTICE)
        return tag(
            f"li.{entry.outcome}",
            link(".entry", f"replay/{name}", opponent_face(entry.opponent), words, tag("span.marks", marks)),
            can_go_on and icon_button("play", tap(self.on_continue, name), _("Continue"), id=None),
            icon_button("ellipsis-vertical", tap(self.on_more, name), _("More"), id=None),
        )

    def _unreadable(self, entry: Entry) -> Markup:
        return tag(
            "li.unfinished",
            tag(".entry", tag("b", _("A save that cannot be opened"))),
            icon_button("download", tap(self.on_download, entry.name), _("Download it"), id=None),
            icon_button("trash-2", tap(self.on_ask_delete, entry.name), _("Delete"), id=None),
        )

    def _how_it_counts(self, entry: Entry) -> str:
        if entry.name in self._ledger.careers[entry.game].changes:
            return _("Rated, against an opponent of {rating}.", rating=entry.against)
        if entry.against and entry.result is None:
            return _("It is rated once you finish it.")
        if entry.against and entry.hints and entry.outcome != Outcome.LOST:
            return _("Not rated, because of the hints.")
        if entry.against:
            return _("Not rated, because another copy of this match was finished first.")
        return _("Not rated. Only matches against the computer’s levels and Even match are, on the usual terms.")

    def on_more(self, name: str) -> None:
        if (entry := self._ledger.entry_named(name)) is None:
            return

        def details() -> Markup:
            hints = entry.hints > 0 and ngettext("You took {n} hint.", "You took {n} hints.", entry.hints)
            menu = [
                link("", f"replay/{name}", icon("target"), _("Review")),
                button("", tap(self.on_download, name), icon("download"), _("Download the record")),
                button("", tap(self.on_ask_delete, name), icon("trash-2"), _("Delete")),
            ]
            notes = tag("p.note", hints and f"{hints} ", self._how_it_counts(entry))
            return sheet(_headline(entry), tag("p", _details(entry)), notes, tag("nav.menu", menu))

        self._shell.open_sheet(details)

    def on_continue(self, name: str) -> None:
        self._shell.spawn(self._continue(name), for_screen=True)

    async def _continue(self, name: str) -> None:
        if (save := await self._ledger.save_named(name)) and save.can_go_on:
            Slot.of(self._shell.store, save).replace(save)
            self._shell.go(f"{save.game}/{PRACTICE}" if save.kind == PRACTICE else save.game)
        else:
            self._gone(name)

    def on_download(self, name: str) -> None:
        self._shell.open_sheet(None)
        self._shell.spawn(self._download(name))

    async def _download(self, name: str) -> None:
        text, entry = await self._ledger.text_named(name), self._ledger.entry_named(name)
        if (save := HISTORY.read(text)) and entry and entry.game:
            files.download(f"fudaba-{save.game}-{save.id}.json", save.record)
        elif text:
            files.download("fudaba-unreadable-save.json", text)
        else:
            self._gone(name)

    def on_ask_delete(self, name: str) -> None:
        entry = self._ledger.entry_named(name)

        def asking() -> Markup:
            details: list[Child] = []
            if entry and entry.game:
                counts = entry.seat is not None and entry.result is not None
                details = [
                    f"{_headline(entry)} · {_details(entry)}",
                    counts and _("It will no longer count in your profile."),
                ]
            return question(
                _("Delete this match?"), *details, no=_("Keep it"), yes=_("Delete"), act=tap(self.on_delete, name)
            )

        self._shell.open_sheet(asking)

    def on_delete(self, name: str) -> None:
        self._shell.open_sheet(None)
        remove_from_history(self._shell.store, name)
        self._gone(name)


def _headline(entry: Entry) -> str:
    return verdict(game_named(entry.game), [player_from(each) for each in entry.players], entry.result)


def _details(entry: Entry) -> str:
    against = opponent_name(entry.opponent)
    if entry.opponent == HUMAN:
        against = pairing(game_named(entry.game), [player_from(each) for each in entry.players])
    when = dom.local_time(entry.time, language())
    return " · ".join([_("Journey"), against, when] if entry.kind == JOURNEY else [against, when])
