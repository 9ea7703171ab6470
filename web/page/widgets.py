"""Small parts that many screens use. A control names the `on_NAME` method that a tap on it calls."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from markupsafe import Markup

from fudaba.core.language import language
from page.locales import _
from page.markup import Child, Value, tag


@cache
def icon(name: str) -> Markup:
    """A Lucide icon. The build finds the names by searching the source for `icon("` and `icon_button("`."""
    return tag("svg.icon", tag("use", href=f"#i-{name}"), aria_hidden=True)


def button(
    classes: str, act: str, *children: Child, arg: Value = None, enabled: bool = True, spoken: str = "", **more: Any
) -> Markup:
    """A disabled one keeps its focus, which `disabled` would throw away. `spoken` says in words what it shows."""
    if spoken:
        children = (tag("span.shown", children, aria_hidden=True), tag("span.unseen", spoken))
    return tag(
        f"button{classes}",
        *children,
        type="button",
        data_act=act,
        data_arg=arg,
        aria_disabled=None if enabled else True,
        **more,
    )


def link(classes: str, address: str, *children: Child, **more: Any) -> Markup:
    return tag(f"a{classes}", *children, href=f"#/{address}", **more)


def icon_button(name: str, act: str, label: str, **more: Any) -> Markup:
    return button(".round", act, icon(name), aria_label=label, title=label, **{"id": f"do-{act}", **more})


def language_switch() -> Markup:
    code, name = ("ja", "日本語") if language() == "en" else ("en", "English")
    return tag("button.language", name, type="button", lang=code, id="language", data_switch_language=True)


def top_bar(title: str, *controls: Child, back: str = "") -> Markup:
    label = _("Back") if back else _("Home")
    return tag(
        "header.bar",
        link(".round", back, icon("chevron-left") if back else icon("house"), aria_label=label, title=label, id="back"),
        tag("h1", title, tabindex=-1, id="title"),
        controls,
        language_switch(),
    )


def page(title: str, *body: Child, back: str = "", wide: bool = False) -> Markup:
    """A screen that scrolls under its top bar."""
    return tag(".page", top_bar(title, back=back), tag("main.paper", body, when={"wide": wide}))


def sheet(title: str, *body: Child) -> Markup:
    heading = tag("h2", title, id="sheet-title")
    close = icon_button("x", "close_sheet", _("Close"))
    return tag(".sheet", tag("header", heading, close), tag(".sheet-body", body, tabindex=0))


def choice(
    legend: str, act: str, options: Mapping[str, tuple[str, str]], chosen: str, name: str = "", classes: str = ""
) -> Markup:
    """Radio buttons. Each option's value maps to its label and a line about it.

    The action gets the value, and then `name` if there is one.
    """
    return tag(
        f"fieldset.choice{classes}",
        tag("legend", legend),
        (
            tag(
                "label",
                tag("input", type="radio", name=name or act, value=value, checked=value == chosen, data_input=act),
                tag("b", label),
                note and tag("small", note),
            )
            for value, (label, note) in options.items()
        ),
    )


def dropdown(label: str, act: str, options: Mapping[str, str], chosen: str, name: str = "") -> Markup:
    if chosen not in options:  # Or the browser would show the first option as if it were chosen.
        options = {chosen: "?", **options}
    entries = (tag("option", text, value=value, selected=value == chosen) for value, text in options.items())
    return tag(
        "label.labelled",
        tag("span", label),
        tag("select", entries, name=name or act, data_input=act, id=f"field-{name or act}"),
    )


def text_field(label: str, act: str, value: str, enter: str | None = None, **more: Any) -> Markup:
    """`act` gets every change, and `enter` is the action for the Enter key."""
    field = tag(
        "input", name=act, value=value, data_input=act, data_enter=enter, id=f"field-{act}", autocomplete="off", **more
    )
    return tag("label.labelled", tag("span", label), field)


def copyable(label: str, identity: str, text: str) -> Markup:
    field = tag("label.labelled", tag("span", label), tag("input", value=text, readonly=True, id=identity))
    copy = button(".button", "copy", icon("copy"), _("Copy"), arg=identity)
    return tag("", tag(".inline-form", field, copy), tag("small.note", id=f"{identity}-status", role="status"))


def file_button(label: str, act: str, accept: str | None = None) -> Markup:
    """The action gets the field, for `files.chosen`."""
    field = tag("input.unseen", type="file", name=act, data_input=act, accept=accept, id=f"field-{act}")
    return tag("label.button", icon("upload"), label, field)


def question(title: str, *details: Child, no: str, yes: str, act: str, arg: Value = None) -> Markup:
    """Each of the details that is not empty gets a paragraph."""
    answers = tag(".actions", button(".button", "close_sheet", no), button(".button.primary", act, yes, arg=arg))
    return sheet(title, (tag("p", detail) for detail in details if detail), answers)
