"""A review's verdicts as they are kept, and back."""

from collections.abc import Sequence
from dataclasses import replace

from fudaba import IllegalMove
from fudaba.opponents.review import Decision, Verdict, checked_line
from page.play.exercises import verdict_of
from page.storage.reviews import KeptReview, KeptVerdict, checks

_DECIMALS = 4


def rounded(verdict: Verdict) -> Verdict:
    """It is shown as it will be kept, so that a reload cannot tip a figure."""
    figures = {name: getattr(verdict, name) for name in ("best_chance", "played_chance", "doubt", "luck")}
    return replace(verdict, **{name: round(figure, _DECIMALS) for name, figure in figures.items()})


def to_keep(record: str, found: Sequence[Decision], verdicts: Sequence[Verdict]) -> KeptReview:
    sums = checks(record)
    return KeptReview(
        [
            KeptVerdict(
                made.end,
                sums[made.end],
                made.seat,
                [*said.best],
                said.best_chance,
                said.played_chance,
                said.doubt,
                said.luck,
            )
            for made, said in zip(found, verdicts, strict=True)
        ]
    )


def verdicts_in(kept: KeptReview, found: Sequence[Decision]) -> list[Verdict]:
    """As far as they fit the decisions. A backup may hold anything."""
    verdicts = []
    for made, said in zip(found, kept.verdicts, strict=False):
        best = tuple(said.best)
        if (said.steps, said.seat) != (made.end, made.seat) or not _can_be_played(made, best):
            break
        verdicts.append(verdict_of(said))
    return verdicts


def _can_be_played(made: Decision, line: tuple[str, ...]) -> bool:
    try:
        return line == made.played or bool(checked_line(made.view, line))
    except IllegalMove:
        return False
