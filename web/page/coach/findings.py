"""A review's findings in words: the list of them, and the remark on each."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.opponents.review import Moment, SeatReview, drawn_text, line_text, reason
from fudaba.opponents.turning import TurningPoint
from page.coach.chances import percent
from page.locales import _, ngettext
from page.ui.actions import tap
from page.ui.widgets import button

MOMENTS_LISTED = 5


def mistake_remark(mistake: Moment) -> Child:
    view, played, verdict = mistake.decision.view, mistake.decision.played, mistake.verdict
    cost = _("Mistake ({best} → {played}):", best=percent(verdict.best_chance), played=percent(verdict.played_chance))
    better = _("Better: {line}.", line=line_text(view, verdict.best))
    return [
        tag("p.mistake", tag("b", cost), " ", line_text(view, played)),
        tag("p", tag("b.better", better), " ", reason(view, verdict.best, played)),
    ]


def draw_remark(draw: Moment) -> Markup:
    cards, points = drawn_text(draw.decision), abs(_points(draw.verdict.luck))
    if draw.verdict.luck > 0:
        return tag("p", _("A lucky draw: {cards}, {n} points better than average.", cards=cards, n=points))
    return tag("p", _("An unlucky draw: {cards}, {n} points worse than average.", cards=cards, n=points))


def turning_remark(turning: TurningPoint) -> Child:
    heading = _("Turning point ({before} → {after}):", before=percent(turning.before), after=percent(turning.after))
    return [tag("p", tag("b", heading), " ", turning.what_happened()), tag("p", " ".join(turning.causes()))]


def summary(review: SeatReview, turning: TurningPoint | None, on_go_to_step: Callable[[int], None]) -> Child:
    """Each total is the sum of the rows under it, as they are shown."""

    def entry(kind: str, steps: int, text: str, points: int) -> Markup:
        return button(f".moment.{kind}", tap(on_go_to_step, steps), tag("span", text), _swing(points))

    losses = [_change(each.verdict.best_chance, each.verdict.played_chance) for each in review.mistakes]
    mistakes = [
        entry("mistake", each.decision.index, line_text(each.decision.view, each.decision.played), loss)
        for each, loss in zip(review.mistakes[:MOMENTS_LISTED], losses, strict=False)
    ]
    lucks = [_points(each.verdict.luck) for each in review.draws[:MOMENTS_LISTED]]
    draws = [
        entry("luck", each.decision.index, _draw_name(each), luck)
        for each, luck in zip(review.draws, lucks, strict=False)
    ]
    more_losses, other_luck = losses[MOMENTS_LISTED:], _points(review.luck) - sum(lucks)
    return [
        tag("h3", ngettext("{n} mistake", "{n} mistakes", len(losses)), _swing(sum(losses))),
        _rows(mistakes, ngettext("{n} smaller mistake", "{n} smaller mistakes", len(more_losses)), sum(more_losses))
        if mistakes
        else tag("p.note", _("No clear mistake. Well played!")),
        turning is not None
        and [
            tag("h3", _("Turning point")),
            entry("turning", turning.steps, turning.what_happened(), _change(turning.before, turning.after)),
            tag("p.note", " ".join(turning.causes())),
        ],
        tag("h3", _("Luck of the draw"), _swing(_points(review.luck))),
        _rows(draws, _("All other draws"), other_luck),
        tag(
            "p.note", _("Figures are points of winning chance. Each move is judged only on what its player could know.")
        ),
    ]


def _rows(entries: Sequence[Markup], rest: str, points: int) -> Markup:
    return tag(".moments", entries, points != 0 and tag("p.moment.rest", tag("span", rest), _swing(points)))


def _draw_name(draw: Moment) -> str:
    cards = drawn_text(draw.decision)
    return _("Lucky: {cards}", cards=cards) if draw.verdict.luck > 0 else _("Unlucky: {cards}", cards=cards)


def _points(chance: float) -> int:
    return round(chance * 100)


def _change(before: float, after: float) -> int:
    """Of the percentages that are shown, so that it agrees with them."""
    return int(percent(after).rstrip("%")) - int(percent(before).rstrip("%"))


def _swing(points: int) -> Markup:
    return tag("b.swing", f"{points:+d}".replace("-", "−") if points else "0")
