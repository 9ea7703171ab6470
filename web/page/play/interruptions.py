"""What stands in place of a table: the curtain between two players, or a message."""

from collections.abc import Callable

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.locales import _
from page.play.session import Session
from page.ui.actions import tap
from page.ui.widgets import button

RECAP_LINES = 6


def message(headline: str, *body: Child) -> Markup:
    return tag(".message", tag("h2", headline), body, role="alert")


def way_on(action: Callable[[], None], label: str) -> Markup:
    named = tap(action)
    return button(".button.primary", named, label, id=named.name, data_focus=True, aria_keyshortcuts="E")


def curtain(session: Session, on_uncover: Callable[[], None]) -> Markup:
    scene = session.scene()
    other = session.match.events(1 - scene.view.seat)
    # Both players may be looking, so only what both were told.
    public = [mine for mine, theirs in zip(scene.events, other, strict=False) if mine == theirs]
    recap: list[str] = []
    while public and len(recap) < RECAP_LINES and getattr(public[-1], "seat", None) != scene.view.seat:
        recap.append(scene.tell(public.pop()))
    who = scene.names[scene.view.seat]
    by_role = who == scene.game.seat_names()[scene.view.seat]
    return message(
        _("Pass the device to the {who}", who=who) if by_role else _("Pass the device to {name}", name=who),
        tag("ol.recap", (tag("li", line) for line in reversed(recap))),
        way_on(on_uncover, _("Show my hand")),
    )
