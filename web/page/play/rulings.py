"""The box that names changed house rulings."""

from collections.abc import Sequence

from fudaba.core.markup import Child, tag
from page.locales import _
from page.ui.widgets import icon


def changed_rulings(lines: Sequence[str], *more: Child, quiet: bool = False) -> Child:
    return bool(lines) and tag(
        "section.changed-rulings",
        tag("strong", icon("scale"), _("The rulings here") if quiet else _("Changed house rulings")),
        tag("ul", (tag("li", line) for line in lines)),
        more,
        when={"quiet": quiet},
    )
