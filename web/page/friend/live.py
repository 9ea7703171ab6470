"""The controls of a live connection."""

from markupsafe import Markup

from page.app import App
from page.friend import calls
from page.friend.desk import Line
from page.friend.locales import _
from page.friend.passing import PasteBox, Sender, link_to
from page.markup import Child, tag
from page.widgets import button, icon


def setting_up(line: Line | None) -> bool:
    return line is not None and line.state in ("preparing", "calling", "answering", "connecting")


def steps(line: Line, sender: Sender, box: PasteBox) -> Child:
    """What to do next while a connection is being set up."""
    body: Child = tag("p.waiting", _("Connecting…"), role="status")
    if line.call and line.state == "calling":
        body = [
            tag("h2", _("1. Send your friend this live link")),
            sender.render(_("Live link"), link_to(line.call.code()), "live-code"),
            tag("h2", _("2. Paste the code that they send back")),
            box.render(_("Their code")),
        ]
    elif line.call and line.state == "answering":
        body = [
            tag("h2", _("Send this code back")),
            sender.render(_("Your code"), line.call.code(), "live-code"),
            tag("p.waiting", _("You will be connected when your friend pastes it."), role="status"),
        ]
    return [
        body,
        tag("p.note", _("Keep this page open. Use the same Wi-Fi, or set a server of your own under Friends.")),
        button(".button", "hang_up", icon("link"), _("Play by link instead"), id="hang-up"),
    ]


def trouble(line: Line | None) -> str:
    if line is None:
        return ""
    return {
        "lost": _("The connection was lost. The match goes on by link."),
        "failed": _("Could not connect live. The match goes on by link."),
    }.get(line.state, str(line.problem or ""))


class ServerForm:
    def __init__(self, app: App) -> None:
        self._store = app.store

    def render(self) -> Markup:
        kept = calls.server(self._store)
        labels = (_("Address"), _("User name (TURN)"), _("Password (TURN)"))
        fields = (
            tag(
                "label.labelled",
                tag("span", label),
                tag(
                    "input",
                    name=name,
                    value=kept[name],
                    data_input="server",
                    id=f"field-{name}",
                    autocomplete="off",
                    autocapitalize="off",
                    placeholder="stun:stun.example.org:3478" if name == "urls" else None,
                ),
            )
            for name, label in zip(calls.SERVER_FIELDS, labels, strict=True)
        )
        about = _(
            "Links work anywhere. Live play needs the same Wi-Fi, unless you give a STUN or TURN server of your own."
        )
        problem = _("Not in use: an address starts with stun: or turn:, and TURN needs a user name and a password.")
        return tag(
            "details",
            tag("summary", _("For experts: live play across the internet")),
            tag(
                ".fields",
                tag("p.note", about),
                fields,
                tag("p.problem", problem if kept["urls"] and not calls.usable(kept) else "", role="status"),
            ),
        )

    def on_server(self, value: str, name: str) -> None:
        calls.set_server(self._store, name, value)
