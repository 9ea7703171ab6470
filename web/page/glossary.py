"""Makes a game's terms explain themselves when tapped."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from page.markup import tag
from page.widgets import button

Terms = Callable[[], Mapping[str, str]]
"""In the current language: each term, with its other forms after `|`, and what it means."""


@cache
def _finder(terms: Terms, code: str) -> tuple[re.Pattern[str], dict[str, int]]:
    places = {form.casefold(): place for place, term in enumerate(terms()) for form in term.split("|")}
    forms = "|".join(map(re.escape, sorted(places, key=len, reverse=True)))
    return re.compile(rf"<[^>]*>|(?<![a-z])({forms})(?![a-z])", re.IGNORECASE | re.ASCII), places


def explained(terms: Terms, html: Markup) -> Markup:
    """The same HTML, with each term outside its tags made a button."""
    return _explained(terms, html, language())


@lru_cache(maxsize=256)
def _explained(terms: Terms, html: Markup, code: str) -> Markup:
    finder, places = _finder(terms, code)

    def link(found: re.Match[str]) -> str:
        return button(".term", "term", found[1], arg=places[found[1].casefold()]) if found[1] else found[0]

    return Markup(finder.sub(link, str(html)))


def meaning(terms: Terms, place: int) -> tuple[str, Markup]:
    term, text = list(terms().items())[place]
    return term.split("|")[0], tag("p", text)
