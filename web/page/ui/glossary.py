"""Makes a game's terms explain themselves when tapped.

A term is marked in a message before the names of cards and players are filled in, so no part of a name is ever marked.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache

from markupsafe import Markup

from fudaba.core.language import language, marking
from fudaba.core.markup import Child, join, tag
from page.ui.actions import Common, Tap
from page.ui.widgets import button

Terms = Callable[[], Mapping[str, str]]
"""In the current language: each term, with its other forms after `|`, and what it means."""

# A marked term travels between control characters, which survive escaping and which no name can hold.
_MARKED = re.compile("([(（「]*)\x01([0-9]+)\x02([^\x03]*)\x03([.,:;!?)。、：・！？）」]*)")


def explained(terms: Terms, make: Callable[[], Child]) -> Markup:
    """What `make` gives, with each term in its messages as a button. It must not keep or reuse any text."""
    with marking(_marker(terms, language())):
        html = join(make())
    return Markup(_MARKED.sub(_term, str(html)))


def _term(found: re.Match[str]) -> str:
    """A line may break on either side of any button, which would strand a bracket or a full stop."""
    before, place, words, after = found.groups()
    term = button(".term", Tap(Common.TERM, place), Markup(words))
    return tag("span.unbroken", before, term, after) if before or after else term


def meaning(terms: Terms, place: int) -> tuple[str, Markup]:
    term, text = list(terms().items())[place]
    return term.split("|")[0], tag("p", text)


@cache
def _marker(terms: Terms, language_code: str) -> Callable[[str], str]:
    places = {form.casefold(): place for place, term in enumerate(terms()) for form in term.split("|")}
    forms = "|".join(map(re.escape, sorted(places, key=len, reverse=True)))
    field_or_term = re.compile(rf"\{{[^}}]*\}}|(?<![a-z])({forms})(?![a-z])", re.IGNORECASE | re.ASCII)

    def mark(found: re.Match[str]) -> str:
        return f"\x01{places[found[1].casefold()]}\x02{found[1]}\x03" if found[1] else found[0]

    return cache(lambda message: field_or_term.sub(mark, message))
