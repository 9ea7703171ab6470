"""What taps and fields do. A control is given the function itself, so the type checker sees every action.

The document can hold only a name, so each function is noted here under its own when the control is drawn.
Markup that outlives its screen, in a cache for instance, may therefore use only the `Common` actions.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple, TypeVarTuple

Arguments = TypeVarTuple("Arguments")


class Common(StrEnum):
    """The actions that the app answers on every screen."""

    CLOSE_SHEET = "close_sheet"
    COPY = "copy"
    TERM = "term"


class Tap(NamedTuple):
    name: str
    argument: str = ""


Action = Tap | Callable[[], None]

CLOSE_SHEET = Tap(Common.CLOSE_SHEET)
LIFT, DROP = "drag-lift", "drag-drop"
"""The two ends of a drag are kept among the fields, since each brings a value: a control's id."""

taps: dict[Tap, Callable[[], None]] = {}
fields: dict[str, Callable[[Any], None]] = {}


def tap(handler: Callable[[*Arguments], None], *arguments: *Arguments) -> Tap:
    """An action that calls the handler with these arguments. Their text must tell them apart from any others."""
    named = Tap(handler.__name__.removeprefix("on_"), " ".join(map(str, arguments)))
    taps[named] = partial(handler, *arguments)
    return named


def as_tap(action: Action) -> Tap:
    return action if isinstance(action, Tap) else tap(action)


def field(name: str, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """The attributes of a field whose every change goes to this function."""
    fields[name] = on_change
    return {"name": name, "data_input": name}


def drags(ids: Sequence[str], on_lift: Callable[[str], None], on_drop: Callable[[str], None]) -> str | None:
    """The `data-drags` of a table on which the cards in these controls can be dragged."""
    fields[LIFT], fields[DROP] = on_lift, on_drop
    return " ".join(ids) or None


def forget() -> None:
    """Call before another screen is shown."""
    taps.clear()
    fields.clear()


@contextmanager
def discarded() -> Iterator[None]:
    """For markup that nobody will tap. Its actions must not take the place of the screen's own."""
    kept_taps, kept_fields = dict(taps), dict(fields)
    try:
        yield
    finally:
        forget()
        taps.update(kept_taps)
        fields.update(kept_fields)
