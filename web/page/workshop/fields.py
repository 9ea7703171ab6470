"""Controls that edit one cell of a card."""

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.formats.cardfile import MAX_NAME, Cells
from page.markup import tag
from page.widgets import icon_button
from page.workshop.locales import _


def name_fields(label: str, prefix: str, cells: Cells) -> Markup:
    labels = {"ja": _("{what} in Japanese", what=label), "en": _("{what} in English", what=label)}
    codes = sorted(labels, key=lambda code: code != language())
    return tag(".pair", (_text(labels[code], f"{prefix}_{code}", cells, code) for code in codes))


def _text(label: str, column: str, cells: Cells, code: str) -> Markup:
    field = tag(
        "input",
        name=column,
        value=cells.get(column, ""),
        data_input="cell",
        id=f"field-{column}",
        maxlength=MAX_NAME,
        lang=code,
        autocomplete="off",
    )
    return tag("label.labelled", tag("span", label), field)


def stepper(label: str, act: str, name: str, value: int, allowed: range) -> Markup:
    """The action gets "NAME=VALUE"."""

    def towards(to: int, way: str) -> dict[str, object]:
        return {"arg": f"{name}={to}", "enabled": to in allowed, "id": f"{name}-{way}", "data_repeat": True}

    return tag(
        ".labelled",
        tag("span", label),
        tag(
            ".stepper",
            icon_button("minus", act, _("{what}: less", what=label), **towards(value - allowed.step, "less")),
            tag("output", value),
            icon_button("plus", act, _("{what}: more", what=label), **towards(value + allowed.step, "more")),
        ),
    )
