"""All of one game's past matches, filtered and a page at a time."""

from functools import lru_cache, partial

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.history.entry import Entry
from page.history.filters import Filters, months_in
from page.history.ledger import Ledger
from page.history.locales import _
from page.history.rows import opponent_name
from page.history.screen import HistoryScreen
from page.history.tallies import deck_name, in_order
from page.play.players import Outcome
from page.play.screen import Shell
from page.storage.saves import JOURNEY
from page.ui.actions import tap
from page.ui.paging import Pager
from page.ui.widgets import button, dropdown, page

ROWS = 15


@lru_cache(maxsize=1)
def _place_in_list(shell: Shell) -> tuple[Filters, Pager]:
    """They outlast the screen, so that Back from a review finds the list as it was."""
    return Filters(), Pager(size=ROWS, top="#filters")


def show_matches(shell: Shell, game: str, *, opponent: str = "", deck: str = "") -> None:
    _start_afresh(shell, Filters(opponent=opponent, deck=deck))
    shell.go(f"history/{game}{MatchList.place}")


def _start_afresh(shell: Shell, wanted: Filters) -> None:
    filters, pager = _place_in_list(shell)
    vars(filters).update(vars(wanted))
    pager.number = 0


class MatchList(HistoryScreen):
    place = "/matches"

    def __init__(self, shell: Shell, ledger: Ledger, game: str) -> None:
        super().__init__(shell, ledger, game)
        self.filters, self.pager = _place_in_list(shell)

    def render(self) -> Markup:
        return page(_("All matches"), self.content(), back=f"history/{self.chosen}")

    def body(self) -> Child:
        entries, decks = self.listed(), self.deck_names()
        shown = self.pager.page_of(self.filters.applied_to(entries, decks))
        nothing = _("No match fits these filters.") if entries else _("Your finished matches will be here.")
        return [
            bool(entries) and tag(".filters", self._outcomes(), self._dropdowns(entries, decks), id="filters"),
            self.rows.render(shown) if shown else self.ledger.whole and tag("p.empty", nothing, role="status"),
            self.pager.render(),
            self.backups.render(),
        ]

    def _outcomes(self) -> Markup:
        names = {
            "": _("All"),
            Outcome.WON: _("Won"),
            Outcome.LOST: _("Lost"),
            Outcome.DRAWN: _("Drawn"),
            Outcome.UNFINISHED: _("Unfinished"),
        }
        choices = (
            button("", tap(self.on_filter, "outcome", outcome), name, aria_pressed=outcome == self.filters.outcome)
            for outcome, name in names.items()
        )
        return tag(".segments", choices, role="group", aria_label=_("Result"))

    def _dropdowns(self, entries: list[Entry], decks: dict[str, str]) -> Child:
        career = self.career
        opponents = {each: opponent_name(each) for each in in_order(dict(career.opponents.most_common()))}
        journey = {JOURNEY: _("Journey")} if JOURNEY in career.kinds else {}
        lists = {
            "opponent": (_("Opponent"), journey | opponents),
            "deck": (_("Deck"), {each: deck_name(each, decks) for each in career.by_named_deck(decks)}),
            "month": (_("Month"), {month: month for month in months_in(entries)}),
        }
        # A list with one entry would narrow nothing.
        chips = [
            self._chip(name, label, options)
            for name, (label, options) in lists.items()
            if len(options) > 1 or getattr(self.filters, name)
        ]
        return bool(chips) and tag(".filter-chips", chips)

    def _chip(self, name: str, label: str, options: dict[str, str]) -> Markup:
        chosen = getattr(self.filters, name)
        control = dropdown(label, name, partial(self.on_filter, name), {"": label, **options}, chosen)
        return tag("", control, when={"narrowed": chosen})

    def on_filter(self, name: str, value: str) -> None:
        setattr(self.filters, name, value)
        self.pager.number = 0

    def on_game(self, game: str) -> None:
        super().on_game(game)
        _start_afresh(self.shell, Filters(self.filters.outcome))
