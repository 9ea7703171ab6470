"""Plays a set against itself in the worker, and shows the report."""

import asyncio

from markupsafe import Markup

from fudaba.arena.balance import Balance
from fudaba.arena.experiment import Experiment
from fudaba.arena.findings import ranked
from fudaba.core.markup import Child, tag
from page.browser import dom, files
from page.browser.worker import WorkerFailed
from page.play.batches import in_batches
from page.play.screen import Redirect, Shell
from page.ui.paging import Pager
from page.ui.widgets import button, choice, icon, page
from page.workshop import reports
from page.workshop.design import Designs
from page.workshop.locales import _
from page.workshop.reports import Report
from page.workshop.set_screen import SetScreen


class BalanceScreen(SetScreen):
    def __init__(self, shell: Shell, designs: Designs, set_id: str) -> None:
        super().__init__(shell, designs, set_id)
        if self.set.problems:
            raise Redirect(self.address)
        self.contest, self.pager = reports.contest_for(self.set), Pager()
        self.sizes = self.contest.balance_facts.sizes
        self.matches = self.sizes[0]
        self.run: Experiment | None = None
        """The run in hand, until it is finished."""
        self.running: asyncio.Task[None] | None = None
        self.failure: WorkerFailed | None = None
        self.report: Report | None = None
        self.known = 0
        """The size of the finished report on the present cards. A run of that size or less would add nothing."""
        self._show_kept()

    def follow_set(self) -> None:
        self.shell.reopen()

    def storage_changed(self) -> None:
        super().storage_changed()
        if self.run is None and self.box.get(self.set.id) and not self.set.problems:
            self._show_kept()
            self.shell.draw()

    def _show_kept(self) -> None:
        self.report = reports.kept_report(self.shell.store, self.set)
        self.known = self.report.balance.matches if self.report and not self.report.outdated else 0
        if self.matches <= self.known:
            self.matches = next((size for size in self.sizes if size > self.known), self.sizes[-1])

    def render(self) -> Markup:
        purpose = _(
            "The computer plays each deal twice, with and without a card, to find out what every card is worth."
        )
        return page(
            _("{name}: balance", name=self.set.title),
            not self.report and tag("p", purpose),
            self._progress(self.run) if self.run and self.running else self._start(),
            self.failure is not None and tag("p.problem", str(self.failure), role="alert"),
            self._report(self.report) if self.report and not self.running else None,
            back=self.address,
            wide=True,
        )

    def _start(self) -> Markup:
        notes = (_("A few minutes"), _("In depth"), _("Thorough"))
        sizes = {str(n): (f"{n:,}", note) for n, note in zip(self.sizes, notes, strict=True)}
        done = self.run.played if self.run and self.run.matches == self.matches else 0
        label = _("Play {n:,} more", n=self.matches - done) if done else _("Test the balance")
        return tag(
            ".run",
            choice(_("Matches"), "matches", self.on_matches, sizes, str(self.matches), ".keys-row"),
            button(
                ".button.primary",
                self.on_run,
                icon("play"),
                label,
                enabled=self.matches > self.known,
                id="run",
                data_focus=True,
            ),
        )

    def _progress(self, run: Experiment) -> Markup:
        count = _("{n:,} of {total:,} matches", n=run.played, total=run.matches)
        return tag(
            ".run",
            tag(
                "label.labelled",
                tag("span", run.purpose.words(), " · ", count),
                tag("progress", value=run.played, max=run.matches),
            ),
            button(".button", self.on_stop, icon("x"), _("Stop"), id="stop", data_focus=True),
        )

    def _report(self, report: Report) -> Child:
        outdated = _("The cards have changed since this report was made. Test them again to bring it up to date.")
        return [
            report.outdated and tag("p.problem", outdated),
            self.run is not None and tag("p.note", _("Only a finished report is saved with the set.")),
            report.body(list(self.pager.page_of(ranked(report.balance)))),
            self.pager.render(),
            button(".button", self.on_save_report, icon("download"), _("Save the report"), id="save-report"),
        ]

    def on_matches(self, count: str) -> None:
        self.matches = int(count)

    def on_run(self) -> None:
        if self.run is None or self.run.matches != self.matches:
            self.run = Experiment(self.contest, self.matches)
        self.failure = None
        self.running = self.shell.spawn(self._play(self.run), for_screen=True)

    async def _play(self, run: Experiment) -> None:
        try:
            while stage := run.next_stage():
                async for deals in in_batches(self.shell.worker, stage.play_all, stage.numbers):
                    run.add(stage, deals)
                    self.shell.draw()
        except WorkerFailed as failure:
            self.failure = failure
        dom.announce(_("{n:,} of {total:,} matches", n=run.played, total=run.matches))
        self._finish(run)
        self.shell.draw()

    def _finish(self, run: Experiment) -> None:
        self.running = None
        if run.finished:
            reports.keep(self.shell.store, self.set, Balance.of(run))
        if run.played and not run.finished:
            self.report = Report(self.contest, Balance.of(run))
        else:
            self.run = None
            self._show_kept()

    def on_stop(self) -> None:
        """What has been played so far still makes a report."""
        if self.run and self.running:
            self.running.cancel()
            self._finish(self.run)

    def on_save_report(self) -> None:
        if self.report:
            files.download(f"{self.set.file_name}.html", self.report.document(self.set.title), "text/html")
