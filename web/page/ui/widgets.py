"""Small parts that many screens use."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from page.locales import _
from page.ui.actions import CLOSE_SHEET, Action, Common, Tap, as_tap, field

if TYPE_CHECKING:
    from page.browser.files import ChosenFile

OnChange = Callable[[str], None]


@cache
def icon(name: str) -> Markup:
    """A Lucide icon. The build finds the names by searching the source for `icon("` and `icon_button("`."""
    return tag("svg.icon", tag("use", href=f"#i-{name}"), aria_hidden=True)


def button(
    classes: str, action: Action, *children: Child, enabled: bool = True, spoken: str = "", **more: Any
) -> Markup:
    """A disabled one keeps its focus, which `disabled` would throw away. `spoken` says in words what it shows."""
    name, argument = as_tap(action)
    if spoken:
        children = (tag("span.shown", children, aria_hidden=True), tag("span.unseen", spoken))
    return tag(
        f"button{classes}",
        *children,
        type="button",
        data_act=name,
        data_arg=argument or None,
        aria_disabled=None if enabled else True,
        **more,
    )


def link(classes: str, address: str, *children: Child, **more: Any) -> Markup:
    return tag(f"a{classes}", *children, href=f"#/{address}", **more)


def icon_button(name: str, action: Action, label: str, **more: Any) -> Markup:
    named = as_tap(action)
    return button(".round", named, icon(name), aria_label=label, title=label, **{"id": f"do-{named.name}", **more})


def language_switch() -> Markup:
    code, name = ("ja", "日本語") if language() == "en" else ("en", "English")
    return tag("button.language", name, type="button", lang=code, id="language", data_switch_language=True)


def top_bar(title: str, *controls: Child, back: str = "", under_title: Child = None) -> Markup:
    label = _("Back") if back else _("Home")
    heading = tag("h1", title, tabindex=-1, id="title")
    return tag(
        "header.bar",
        link(".round", back, icon("chevron-left") if back else icon("house"), aria_label=label, title=label, id="back"),
        tag(".titled", heading, under_title) if under_title else heading,
        controls,
        language_switch(),
    )


def page(title: str, *body: Child, back: str = "", wide: bool = False) -> Markup:
    """A screen that scrolls under its top bar."""
    return tag(".page", top_bar(title, back=back), tag("main.paper", body, when={"wide": wide}))


def broken_link(headline: str, *more: Child) -> Markup:
    """Heads a screen that a link could not open."""
    return tag(".broken-link", icon("unlink"), tag("h2", headline), more, role="alert")


def sheet(title: str, *body: Child) -> Markup:
    heading = tag("h2", title, id="sheet-title", tabindex=-1)
    close = icon_button("x", CLOSE_SHEET, _("Close"))
    return tag(".sheet", tag("header", heading, close), tag(".sheet-body", body, tabindex=0))


def radio(name: str, on_change: OnChange, value: str, chosen: str, *label: Child) -> Markup:
    control = tag("input", type="radio", value=value, checked=value == chosen, **field(name, on_change))
    return tag("label", control, label)


def choice(
    legend: str,
    name: str,
    on_change: OnChange,
    options: Mapping[str, tuple[Child, Child]],
    chosen: str,
    classes: str = "",
    footnote: str = "",
) -> Markup:
    """Radio buttons. Each option's value maps to its label and a line about it."""
    radios = (
        radio(name, on_change, value, chosen, tag("b", label), note and tag("small", note))
        for value, (label, note) in options.items()
    )
    return tag(f"fieldset.choice{classes}", tag("legend", legend), radios, footnote and tag("p.note", footnote))


def labelled(label: str, control: Child) -> Markup:
    return tag("label.labelled", tag("span", label), control)


def dropdown(label: str, name: str, on_change: OnChange, options: Mapping[str, str], chosen: str) -> Markup:
    if chosen not in options:  # Or the browser would show the first option as if it were chosen.
        options = {chosen: "?", **options}
    entries = (tag("option", text, value=value, selected=value == chosen) for value, text in options.items())
    return labelled(label, tag("select", entries, id=f"field-{name}", **field(name, on_change)))


def text_field(
    label: str, name: str, on_change: OnChange, value: str, on_enter: Action | None = None, **more: Any
) -> Markup:
    more |= field(name, on_change) | {"data_enter": as_tap(on_enter).name if on_enter else None}
    return labelled(label, tag("input", value=value, id=f"field-{name}", autocomplete="off", **more))


def copyable(label: str, identity: str, text: str) -> Markup:
    shown = labelled(label, tag("input", value=text, readonly=True, id=identity))
    copy = button(".button", Tap(Common.COPY, identity), icon("copy"), _("Copy"))
    return tag("", tag(".inline-form", shown, copy), tag("small.note", id=f"{identity}-status", role="status"))


def file_button(label: str, name: str, on_file: "Callable[[ChosenFile], None]") -> Markup:
    chooser = tag("input.unseen", type="file", id=f"field-{name}", **field(name, on_file))
    return tag("label.button", icon("upload"), label, chooser)


def question(title: str, *details: Child, no: str, yes: str, act: Action) -> Markup:
    """Each of the details that is not empty gets a paragraph."""
    answers = tag(".actions", button(".button", CLOSE_SHEET, no), button(".button.primary", act, yes))
    return sheet(title, (tag("p", detail) for detail in details if detail), answers)
