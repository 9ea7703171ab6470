"""Controls for a card's form."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba.core.markup import tag
from page.ui.actions import tap
from page.ui.widgets import icon_button
from page.workshop.locales import _


def stepper(label: str, name: str, on_change: Callable[[str, int], None], value: int, allowed: range) -> Markup:
    """`on_change` gets the name and the new value."""

    def towards(to: int, way: str) -> dict[str, Any]:
        return {
            "action": tap(on_change, name, to),
            "enabled": to in allowed,
            "id": f"{name}-{way}",
            "data_repeat": True,
        }

    less = icon_button("minus", label=_("Decrease {what}", what=label), **towards(value - allowed.step, "less"))
    more = icon_button("plus", label=_("Increase {what}", what=label), **towards(value + allowed.step, "more"))
    return tag(".labelled", tag("span", label), tag(".stepper", less, tag("output", value), more))
