"""Has the worker judge a match decision by decision, and puts the findings into words and a graph."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from fudaba import Match
from fudaba.core.markup import Child, tag
from fudaba.opponents.review import Moment, SeatReview, Verdict, decisions, line_text, reason, summarise
from page.browser.worker import Worker, WorkerFailed
from page.coach import jobs
from page.coach.hints import percent
from page.locales import _, ngettext
from page.ui.actions import tap
from page.ui.widgets import button

MOMENTS_LISTED = 5


@lru_cache(maxsize=8)
def _verdicts_so_far(record: str) -> list[Verdict]:
    """So that coming back from practice does not start the review again."""
    return []


class Review:
    def __init__(self, match: Match[Any]) -> None:
        self._match, self._verdicts = match, _verdicts_so_far(match.record())
        self.decisions = decisions(match)
        self.failure: WorkerFailed | None = None
        self.seats: Sequence[SeatReview] = summarise(match, self.decisions, self._verdicts)

    @property
    def done(self) -> bool:
        return len(self._verdicts) == len(self.decisions)

    async def run(self, worker: Worker, progressed: Callable[[], None]) -> None:
        self.failure = None
        while not (self.done or self.failure):
            try:
                self._verdicts.append(await worker.call(jobs.judge, self.decisions[len(self._verdicts)]))
            except WorkerFailed as failure:
                self.failure = failure
            self.seats = summarise(self._match, self.decisions, self._verdicts)
            progressed()

    def progress(self) -> Child:
        if self.failure:
            return tag("p.problem", str(self.failure))
        bar = tag("progress", value=len(self._verdicts), max=len(self.decisions))
        return not self.done and tag("label.reviewing", _("Reviewing…"), bar)

    def mistakes(self, seat: int) -> Sequence[Moment]:
        return self.seats[seat].mistakes[:MOMENTS_LISTED]

    def mistake_at(self, seat: int, steps: int) -> Moment | None:
        return next((each for each in self.mistakes(seat) if each.decision.index == steps), None)

    def draws(self, seat: int) -> Sequence[Moment]:
        return self.seats[seat].draws[:MOMENTS_LISTED]

    def graph(self, seat: int, stops: Sequence[int]) -> Markup:
        """The seat's winning chance at each of these numbers of steps."""
        chances, last = self.seats[seat].chances, max(1, len(stops) - 1)
        judged = len(self._match.steps) if self.done else self.decisions[len(self._verdicts)].index
        points = {
            steps: (100 * place / last, 100 - 100 * chances[steps])
            for place, steps in enumerate(stops)
            if steps <= judged
        }
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points.values())
        right = max((x for x, _y in points.values()), default=0)
        marks = [
            tag(f"i.{kind}", sign, style="left:{:.1f}%;top:{:.1f}%".format(*points[moment.decision.index]))
            for kind, moments in (("luck", self.draws(seat)), ("mistake", self.mistakes(seat)))
            for moment in moments
            if moment.decision.index in points
            and (sign := "?" if kind == "mistake" else "+" if moment.verdict.luck > 0 else "−")
        ]
        drawing = [
            tag("polygon", points=f"0,100 {line} {right:.1f},100"),
            tag("path", d="M0 50H100"),
            tag("polyline", points=line),
        ]
        return tag(
            ".plot", tag("svg", drawing, viewBox="0 0 100 100", preserveAspectRatio="none"), marks, aria_hidden=True
        )

    def remarks(self, seat: int, steps: int) -> Child:
        """On the decision that the seat faces after this many steps, if it is one of note."""
        mistake = self.mistake_at(seat, steps)
        draw = next((each for each in self.draws(seat) if each.decision.index == steps), None)
        if mistake is None:
            return draw is not None and tag("p", _luck(draw))
        view, verdict = mistake.decision.view, mistake.verdict
        cost = _(
            "Mistake ({best} → {played}):", best=percent(verdict.best_chance), played=percent(verdict.played_chance)
        )
        return [
            tag("p.mistake", tag("b", cost), " ", line_text(view, mistake.decision.played)),
            tag(
                "p",
                tag("b.better", _("Better: {line}.", line=line_text(view, verdict.best))),
                " ",
                reason(view, verdict.best, mistake.decision.played),
            ),
        ]

    def summary(self, seat: int, on_go_to_step: Callable[[int], None]) -> Child:
        if not self.done:
            return self.progress()
        review = self.seats[seat]

        def entry(moment: Moment, kind: str, text: str, change: float) -> Markup:
            return button(
                f".moment.{kind}", tap(on_go_to_step, moment.decision.index), tag("span", text), _swing(change)
            )

        mistakes = [
            entry(each, "mistake", line_text(each.decision.view, each.decision.played), _shown_loss(each))
            for each in self.mistakes(seat)
        ]
        draws = [
            entry(each, "luck", _("A lucky draw") if each.verdict.luck > 0 else _("An unlucky draw"), each.verdict.luck)
            for each in self.draws(seat)
        ]
        return [
            tag(
                "h3",
                ngettext("Play: {n} mistake", "Play: {n} mistakes", len(review.mistakes)),
                _swing(sum(map(_shown_loss, review.mistakes))),
            ),
            tag(".moments", mistakes) if mistakes else tag("p.note", _("No clear mistake. Well played!")),
            tag("h3", _("Luck of the draws"), _swing(review.luck)),
            tag(".moments", draws),
            tag(
                "p.note",
                _(
                    "Figures are points of winning chance, and a total includes smaller ones. "
                    "Each move is judged only on what its player could know."
                ),
            ),
        ]


def _shown_loss(mistake: Moment) -> float:
    """Of the rounded figures, so that it agrees with them."""
    return round(mistake.verdict.played_chance, 2) - round(mistake.verdict.best_chance, 2)


def _swing(change: float) -> Markup:
    return tag("b.swing", f"{round(change * 100):+d}".replace("-", "−").replace("+0", "0"))


def _luck(moment: Moment) -> str:
    points = abs(round(moment.verdict.luck * 100))
    if moment.verdict.luck > 0:
        return _("A lucky draw: {n} points better than an average one.", n=points)
    return _("An unlucky draw: {n} points worse than an average one.", n=points)
