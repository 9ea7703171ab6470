"""The parts of a printed rule summary."""

from markupsafe import Markup

from fudaba.core.markup import tag


def section(title: str, *points: str, ordered: bool = False) -> Markup:
    return tag("section", tag("h3", title), tag("ol" if ordered else "ul", (tag("li", point) for point in points)))
