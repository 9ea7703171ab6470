"""HTML from Python. Any text that is not already `Markup` is escaped."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import TypeAlias

from markupsafe import Markup, escape

Child: TypeAlias = "str | int | Iterable[Child] | None"
"""None and False give nothing, so that `condition and tag(...)` reads well."""
Value: TypeAlias = str | int | float | None

_VOID = frozenset({"input", "br", "hr", "img", "meta"})
_REMEMBERED = 4096

# A redraw makes thousands of tags, mostly with the same texts as the last one, and MarkupSafe is slow in a browser.
_escaped = lru_cache(_REMEMBERED, typed=True)(escape)
_as_markup: Callable[[str], Markup] = partial(str.__new__, Markup)


def tag(selector: str, /, *children: Child, when: dict[str, object] | None = None, **attributes: Value) -> Markup:
    """`tag("p.note", "Hi", when={"urgent": late}, data_arg=1)`. `when` holds classes that depend on something."""
    name, classes = _parsed(selector)
    if when:
        classes = " ".join([classes, *(_escaped(word) for word, applies in when.items() if applies)]).strip()
    parts = ["<", name, f' class="{classes}"' if classes else ""]
    parts += map(_attribute, attributes, attributes.values())
    parts.append(">")
    if name not in _VOID:
        _flatten(children, parts)
        parts.append(f"</{name}>")
    return _as_markup("".join(parts))


def join(*children: Child) -> Markup:
    parts: list[str] = []
    _flatten(children, parts)
    return _as_markup("".join(parts))


@cache
def _parsed(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name or "div", " ".join(classes)


@lru_cache(_REMEMBERED, typed=True)
def _attribute(key: str, value: Value) -> str:
    if isinstance(value, bool) and key.startswith("aria_"):
        value = str(value).lower()
    if value is None or value is False:
        return ""
    return f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'


def _flatten(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, (str, int)):
            parts.append(_escaped(child))
        else:
            _flatten(child, parts)
