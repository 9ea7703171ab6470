"""Parts of the panels that sit above a table."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.locales import _
from page.ui.widgets import button, icon


def take_button(moves: Sequence[str] | None, draft: Sequence[str], on_take_hint: Callable[[], None]) -> Child:
    """Nothing once the moves are drafted: all that is left is to confirm them."""
    label = _("Make this move")
    return (
        moves is not None
        and list(moves) != list(draft)
        and button(".round.filled", on_take_hint, icon("play"), aria_label=label, title=label, id="take-hint")
    )


def task_dock(mood: str, task: Child, message: str, *controls: Child, **more: Any) -> Markup:
    """A task, and how it is going: "open", "right" or "wrong"."""
    sign = {"right": icon("check"), "wrong": icon("x")}.get(mood)
    words = tag(".words", tag("p.goal", task), tag("p", sign, message), role="status")
    return tag(f"section.dock.above.puzzle.{mood}", words, controls, **more)
