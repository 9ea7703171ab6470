"""Plays a set against itself in the worker, and shows the report."""

import asyncio
from dataclasses import replace

from markupsafe import Markup

from fudaba.arena import report
from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest, Outcome
from fudaba.core.game import SEATS
from fudaba.core.markup import Child, tag
from page.browser import dom, files
from page.browser.worker import WorkerFailed
from page.play.batches import in_batches
from page.play.players import level_name
from page.play.screen import Redirect, Shell
from page.ui.paging import Pager
from page.ui.widgets import button, choice, icon, page
from page.workshop.design import Designs
from page.workshop.locales import _
from page.workshop.set_screen import SetScreen

LEVEL = "strong"


class BalanceScreen(SetScreen):
    def __init__(self, shell: Shell, designs: Designs, set_id: str) -> None:
        super().__init__(shell, designs, set_id)
        if self.set.problems:
            raise Redirect(self.address)
        self.matches, self.pager = self.design.matches[0], Pager()
        self.contest = Contest.for_balance(self.game, self.set.for_setup, LEVEL)
        self.outcomes: list[Outcome] = []
        self.balance: Balance | None = None
        self.running: asyncio.Task[None] | None = None
        self.failure: WorkerFailed | None = None

    @property
    def _as_told(self) -> Contest:
        return replace(self.contest, players=(level_name(LEVEL), level_name(LEVEL)))

    def follow_set(self) -> None:
        self.shell.reopen()

    def render(self) -> Markup:
        return page(
            _("{name}: balance", name=self.set.title),
            not self.balance and tag("p", _("The computer plays this set against itself, and charts how fair it is.")),
            self._progress() if self.running else self._start(),
            self.failure is not None and tag("p.problem", str(self.failure), role="alert"),
            self._report(self.balance) if self.balance and not self.running else None,
            back=self.address,
            wide=True,
        )

    def _start(self) -> Markup:
        notes = (_("A quick look"), _("Closer"), _("Thorough"))
        sizes = {str(n): (f"{n:,}", note) for n, note in zip(self.design.matches, notes, strict=True)}
        done = len(self.outcomes)
        label = _("Play {n:,} more", n=self.matches - done) if 0 < done < self.matches else _("Test the balance")
        return tag(
            ".run",
            choice(_("Matches"), "matches", self.on_matches, sizes, str(self.matches), ".keys-row"),
            button(
                ".button.primary",
                self.on_run,
                icon("play"),
                label,
                enabled=done < self.matches,
                id="run",
                data_focus=True,
            ),
        )

    def _progress(self) -> Markup:
        done = len(self.outcomes)
        return tag(
            ".run",
            tag(
                "label.labelled",
                tag("span", _("{n:,} of {total:,} matches", n=done, total=self.matches)),
                tag("progress", value=done, max=self.matches),
            ),
            button(".button", self.on_stop, icon("x"), _("Stop"), id="stop", data_focus=True),
        )

    def _report(self, balance: Balance) -> Child:
        shown = self.pager.page_of(report.ranked(balance))
        return [
            report.body(self._as_told, balance, shown),
            self.pager.render(),
            button(".button", self.on_save_report, icon("download"), _("Save the report"), id="save-report"),
        ]

    def on_matches(self, count: str) -> None:
        self.matches = int(count)

    def on_run(self) -> None:
        self.failure = None
        self.running = self.shell.spawn(self._play(), for_screen=True)

    async def _play(self) -> None:
        numbers = range(len(self.outcomes), self.matches)
        try:
            async for outcomes in in_batches(self.shell.worker, self.contest.play_all, numbers, len(SEATS)):
                self.outcomes += outcomes
                self.shell.draw()
        except WorkerFailed as failure:
            self.failure = failure
        dom.announce(_("{n:,} of {total:,} matches", n=len(self.outcomes), total=self.matches))
        self._finish()
        self.shell.draw()

    def _finish(self) -> None:
        self.running = None
        self.matches = next(
            (n for n in self.design.matches if n >= self.matches and n > len(self.outcomes)), self.matches
        )
        self.balance = Balance.of(self.outcomes, self.contest) if self.outcomes else None

    def on_stop(self) -> None:
        """What has been played so far still makes a report."""
        if self.running:
            self.running.cancel()
            self._finish()

    def on_save_report(self) -> None:
        if self.balance:
            html = report.document(self.set.title, self._as_told, self.balance)
            files.download(f"{self.set.file_name}.html", html, "text/html")
