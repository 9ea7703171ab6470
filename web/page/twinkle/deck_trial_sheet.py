"""Runs a deck's trial in the worker, and shows the score with its margin of error."""

import asyncio

from markupsafe import Markup

from fudaba.arena.scores import Score
from fudaba.core.markup import Child, tag
from page.browser import dom
from page.browser.worker import WorkerFailed
from page.play.batches import in_batches
from page.play.players import level_name
from page.play.screen import Shell
from page.twinkle.deck_trial import LEVEL, Trial, score_of
from page.twinkle.locales import _, ngettext
from page.twinkle.own_decks import Deck, Decks
from page.ui.widgets import button, icon, sheet

BATTLES = 60
"""In one run. Two, three or four rivals share them equally."""


class TrialSheet:
    """For one list of cards. A run goes on while the sheet is closed."""

    def __init__(self, shell: Shell, box: Decks, deck: Deck) -> None:
        self._shell, self._box = shell, box
        self._trial = Trial(box.set.for_setup, deck.cards, tuple(rival.cards for rival in box.ready_made()))
        self._points: list[float] = []
        self._goal = 0
        self._running: asyncio.Task[None] | None = None
        self._failure: WorkerFailed | None = None

    def summary(self) -> str:
        """Empty until a run has ended."""
        if self._running or (score := score_of(self._points)) is None:
            return ""
        return _("Test score: {score:.0%} ({range})", score=score.mean, range=_range(score))

    def render(self) -> Markup:
        overall, each = score_of(self._points), self._trial.scores(self._points)
        return sheet(
            _("Test battles"),
            tag(
                "ul.trial",
                _row(_("Against all"), overall),
                (_row(rival.title, score) for rival, score in zip(self._box.ready_made(), each, strict=True)),
            ),
            self._failure is not None and tag("p.problem", str(self._failure), role="alert"),
            tag(".trial-run", self._progress() if self._running else self._conclusion(overall)),
            tag(
                "small.note",
                _(
                    "The computer ({level}) plays both sides under the full rules, and a draw counts as half a "
                    "win. The range is a 95% interval. People may do better or worse with the same deck.",
                    level=level_name(LEVEL),
                ),
            ),
        )

    def _progress(self) -> Child:
        done = len(self._points)
        count = tag("span", _("{n} of {total} battles", n=done, total=self._goal))
        return [
            tag("label.labelled", count, tag("progress", value=done, max=self._goal)),
            button(".button", self.on_stop_trial, icon("x"), _("Stop"), id="run-trial"),
        ]

    def _conclusion(self, overall: Score | None) -> Child:
        label = _("Play more") if overall else _("Test")
        return [
            tag("p", _verdict(overall) if overall else ""),
            button(".button", self.on_run_trial, icon("play"), label, id="run-trial"),
        ]

    def open(self) -> None:
        if not (self._points or self._running):
            self.on_run_trial()
        self._shell.open_sheet(self.render)

    def discard(self) -> None:
        self.on_stop_trial()
        if dom.has("dialog .trial"):  # Another tab has changed the deck.
            self._shell.open_sheet(None)

    def on_run_trial(self) -> None:
        self._failure, self._goal = None, (len(self._points) // BATTLES + 1) * BATTLES
        self._running = self._shell.spawn(self._play(), for_screen=True)

    def on_stop_trial(self) -> None:
        if self._running:
            self._running.cancel()
        self._running = None

    async def _play(self) -> None:
        try:
            async for points in in_batches(self._shell.worker, self._trial.play, range(len(self._points), self._goal)):
                self._points += points
                self._shell.draw()
        except WorkerFailed as failure:
            self._failure = failure
        self._running = None
        dom.announce(self.summary())
        self._shell.draw()


def _row(name: str, score: Score | None) -> Markup:
    """The bar spans the range, on a track whose middle is an even score."""
    if score is None:
        return tag("li", tag("span", name), tag("b", "–"), tag("small"), tag("span.track"))
    places = f"--low:{score.low:.1%};--mean:{score.mean:.1%};--high:{score.high:.1%}"
    return tag(
        "li",
        tag("span", name),
        tag("b", f"{score.mean:.0%}"),
        tag("small", _range(score)),
        tag("span.track", tag("i"), tag("b"), style=places),
    )


def _range(score: Score) -> str:
    return _("{low}–{high}%", low=round(100 * score.low), high=round(100 * score.high))


def _verdict(score: Score) -> str:
    n = score.matches
    if score.low > 0.5:
        return ngettext("Ahead after {n} battle.", "Ahead after {n} battles.", n)
    if score.high < 0.5:
        return ngettext("Behind after {n} battle.", "Behind after {n} battles.", n)
    return ngettext("Too close to call after {n} battle.", "Too close to call after {n} battles.", n)
