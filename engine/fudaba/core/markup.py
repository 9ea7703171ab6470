"""HTML from Python. Any text that is not already `Markup` is escaped."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from markupsafe import Markup, escape

Child: TypeAlias = "str | int | Iterable[Child] | None"
"""None and False give nothing, so that `condition and tag(...)` reads well."""
Value: TypeAlias = str | int | float | None

_VOID = frozenset({"input", "br", "hr", "img", "meta"})


def tag(selector: str, /, *children: Child, when: dict[str, object] | None = None, **attributes: Value) -> Markup:
    """`tag("p.note", "Hi", when={"urgent": late}, data_arg=1)`. `when` holds classes that depend on something."""
    name, classes = _parsed(selector)
    if when:
        classes = " ".join([classes, *(escape(word) for word, applies in when.items() if applies)]).strip()
    parts = ["<", name, f' class="{classes}"' if classes else ""]
    for key, value in attributes.items():
        if isinstance(value, bool) and key.startswith("aria_"):
            value = str(value).lower()
        if value is not None and value is not False:
            parts.append(f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"')
    parts.append(">")
    if name not in _VOID:
        _flatten(children, parts)
        parts.append(f"</{name}>")
    return Markup("".join(parts))


def join(*children: Child) -> Markup:
    parts: list[str] = []
    _flatten(children, parts)
    return Markup("".join(parts))


@cache
def _parsed(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name or "div", " ".join(classes)


def _flatten(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, str | int):
            parts.append(escape(child))
        else:
            _flatten(child, parts)
