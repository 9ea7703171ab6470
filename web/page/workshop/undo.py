"""Undo for a set's cards. It lasts for the visit, whichever of the workshop's screens the player goes to."""

from collections import defaultdict, deque
from dataclasses import dataclass

from fudaba.formats.cardfile import Cells
from page.play.card_sets import NamedSet

MOST_STEPS = 200


@dataclass
class Step:
    before: list[Cells]
    after: list[Cells]
    card: int | None
    """The place of the card that was edited, if it was just one."""
    typed_into: str


_steps: dict[str, deque[Step]] = defaultdict(lambda: deque(maxlen=MOST_STEPS))


def note(kept: NamedSet, rows: list[Cells], card: int | None = None, typed_into: str = "") -> None:
    """Call before the set's rows become these. All that is typed into one field is one step."""
    steps = _steps[kept.id]
    if not is_possible(kept):
        steps.clear()
    if typed_into and steps and (steps[-1].card, steps[-1].typed_into) == (card, typed_into):
        steps[-1].after = rows
    elif rows != kept.rows:
        steps.append(Step(kept.rows, rows, card, typed_into))


def is_possible(kept: NamedSet) -> bool:
    """It is not once another tab or an import has changed the set, because their work would be undone too."""
    steps = _steps[kept.id]
    return bool(steps) and steps[-1].after == kept.rows


def take_back(kept: NamedSet) -> Step | None:
    return _steps[kept.id].pop() if is_possible(kept) else None
