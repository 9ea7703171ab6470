"""The controls of a live connection."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.friend import calls
from page.friend.friend_play import LiveConnection
from page.friend.link_controls import PasteBox, Sender, link_to
from page.friend.locales import _
from page.play.screen import Shell
from page.ui.widgets import button, icon, text_field


def setting_up(connection: LiveConnection | None) -> bool:
    return connection is not None and connection.state in ("preparing", "calling", "answering", "connecting")


def steps(connection: LiveConnection, sender: Sender, box: PasteBox, on_hang_up: Callable[[], None]) -> Child:
    """What to do next while a connection is being set up."""
    body: Child = tag("p.waiting", _("Connecting…"), role="status")
    if connection.call and connection.state == "calling":
        body = [
            tag("h2", _("1. Send your friend this live link")),
            sender.render(_("Live link"), link_to(connection.call.code()), "live-code"),
            tag("h2", _("2. Paste the code that they send back")),
            box.render(_("Their code")),
        ]
    elif connection.call and connection.state == "answering":
        body = [
            tag("h2", _("Send this code back")),
            sender.render(_("Your code"), connection.call.code(), "live-code"),
            tag("p.waiting", _("You will be connected when your friend pastes it."), role="status"),
        ]
    return [
        body,
        tag("p.note", _("Keep this page open. Use the same Wi-Fi, or set a server of your own under Friends.")),
        button(".button", on_hang_up, icon("link"), _("Play by link instead"), id="hang-up"),
    ]


def trouble(connection: LiveConnection | None) -> str:
    if connection is None:
        return ""
    return {
        "lost": _("The connection was lost. The match goes on by link."),
        "failed": _("Could not connect live. The match goes on by link."),
    }.get(connection.state, str(connection.problem or ""))


class ServerForm:
    def __init__(self, shell: Shell) -> None:
        self._store = shell.store

    def render(self) -> Markup:
        kept = calls.server(self._store)
        labels = (_("Address"), _("User name (TURN)"), _("Password (TURN)"))
        fields = (
            text_field(
                label,
                name,
                partial(calls.set_server, self._store, name),
                kept[name],
                autocapitalize="off",
                placeholder="stun:stun.example.org:3478" if name == "urls" else None,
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
