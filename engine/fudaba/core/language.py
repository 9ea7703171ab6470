"""The language that messages are written in. Each `locales` package holds one gettext catalog."""

import gettext
import io
import pkgutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache

LANGUAGES = ("en", "ja")

_current = "en"
_mark: Callable[[str], str] = str


def language() -> str:
    return _current


def set_language(code: str) -> None:
    """Write all later messages and card names in `code`: "en" or "ja"."""
    global _current
    if code not in LANGUAGES:
        raise ValueError(f"unknown language {code!r}; choose from {', '.join(LANGUAGES)}")
    _current = code


@contextmanager
def in_language(code: str) -> Iterator[None]:
    before = _current
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@contextmanager
def marking(mark: Callable[[str], str]) -> Iterator[None]:
    """Pass each message through `mark` before its fields are filled in, so that no name in a field is ever marked."""
    global _mark
    before, _mark = _mark, mark
    try:
        yield
    finally:
        _mark = before


def localized(*, en: str, ja: str) -> str:
    """Pick between texts that are data, not messages. Either stands in for the other if it is empty."""
    return (ja or en) if _current == "ja" else (en or ja)


def listed(words: Iterable[str], conjunction: str) -> str:
    """As in "A, B and C". Japanese repeats the conjunction in place of the commas."""
    items = list(words)
    if _current == "ja" or len(items) < 2:
        return conjunction.join(items)
    return ", ".join(items[:-1]) + conjunction + items[-1]


@cache
def _translations(package: str, code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(pkgutil.get_data(package, f"{code}.mo") or b""))


def catalog(package: str) -> tuple[Callable[..., str], Callable[..., str]]:
    """The `_` and `ngettext` of a `locales` package. Both fill in `{fields}`; `{n}` is the count, unless given."""

    def translate(message: str, /, **fields: object) -> str:
        return _mark(_translations(package, _current).gettext(message)).format(**fields)

    def translate_counted(one: str, many: str, n: int, /, **fields: object) -> str:
        return _mark(_translations(package, _current).ngettext(one, many, n)).format(**{"n": n, **fields})

    return translate, translate_counted
