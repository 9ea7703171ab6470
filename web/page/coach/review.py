"""Has the worker judge a match decision by decision, keeps the verdicts, and draws their graph."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from fudaba import Match
from fudaba.core.game import SEATS
from fudaba.core.markup import Child, tag
from fudaba.opponents.review import Moment, SeatReview, Verdict, decisions, summarise
from fudaba.opponents.turning import TurningPoint, turning_point
from page.browser.worker import Worker, WorkerFailed
from page.coach import findings, jobs
from page.coach.findings import MOMENTS_LISTED
from page.coach.verdicts import rounded, to_keep, verdicts_in
from page.locales import _
from page.play.exercises import keep_review_and_exercises
from page.storage.reviews import KeptReview
from page.storage.saves import Save
from page.storage.store import Store


@lru_cache(maxsize=8)
def _verdicts_so_far(record: str) -> list[Verdict]:
    """So that coming back from practice does not start an unfinished review again."""
    return []


class Review:
    def __init__(self, save: Save, match: Match[Any], kept: KeptReview | None) -> None:
        self._save, self._match, self._verdicts = save, match, _verdicts_so_far(save.record)
        self.decisions = decisions(match)
        standing = verdicts_in(kept, self.decisions) if kept else []
        self._verdicts[: len(standing)] = standing
        self._is_kept = len(standing) == len(self.decisions)
        self.failure: WorkerFailed | None = None
        self._take_stock()

    @property
    def done(self) -> bool:
        return len(self._verdicts) == len(self.decisions)

    def _take_stock(self) -> None:
        self.seats: Sequence[SeatReview] = summarise(self._match, self.decisions, self._verdicts)
        self.turning_points: Sequence[TurningPoint | None] = [
            turning_point(self._match, self.decisions, self._verdicts, seat)
            if self.done and not self.seats[seat].mistakes
            else None
            for seat in SEATS
        ]

    async def run(self, worker: Worker, store: Store, progressed: Callable[[], None]) -> None:
        self.failure = None
        while not (self.done or self.failure):
            try:
                self._verdicts.append(rounded(await worker.call(jobs.judge, self.decisions[len(self._verdicts)])))
            except WorkerFailed as failure:
                self.failure = failure
            self._take_stock()
            progressed()
        if self.done and not self._is_kept:
            self._is_kept = True
            store.in_background(
                keep_review_and_exercises(store, self._save, to_keep(self._save.record, self.decisions, self._verdicts))
            )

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
        if (turning := self.turning_points[seat]) and turning.steps in points:
            marks.append(tag("i.turning", "!", style="left:{:.1f}%;top:{:.1f}%".format(*points[turning.steps])))
        drawing = [
            tag("polygon", points=f"0,100 {line} {right:.1f},100"),
            tag("path", d="M0 50H100"),
            tag("polyline", points=line),
        ]
        return tag(
            ".plot", tag("svg", drawing, viewBox="0 0 100 100", preserveAspectRatio="none"), marks, aria_hidden=True
        )

    def remarks(self, seat: int, steps: int) -> Child:
        """On the position after this many steps, if it is one of note."""
        if mistake := self.mistake_at(seat, steps):
            return findings.mistake_remark(mistake)
        if (turning := self.turning_points[seat]) and turning.steps == steps:
            return findings.turning_remark(turning)
        draw = next((each for each in self.draws(seat) if each.decision.index == steps), None)
        return draw is not None and findings.draw_remark(draw)

    def summary(self, seat: int, on_go_to_step: Callable[[int], None]) -> Child:
        if not self.done:
            return self.progress()
        return findings.summary(self.seats[seat], self.turning_points[seat], on_go_to_step)
