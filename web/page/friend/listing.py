"""The matches with friends, and whose turn each is."""

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, join, tag
from fudaba.games import game_named
from page.browser import dom
from page.friend.locales import _, ngettext
from page.play.players import Player, Role
from page.storage.friends import FRIENDS, Standing, StoredFriendMatch
from page.storage.merging import COPY_MARK
from page.storage.store import Store
from page.ui.widgets import icon, link

MOST_ON_WIDE_HOME = 3

Row = tuple[str, StoredFriendMatch | None]
"""A match's id, and its entry if that can be read."""


def rows(store: Store) -> list[Row]:
    found = [(name, store.get(FRIENDS, name)) for name in store.texts(FRIENDS)]
    order = list(Standing)
    return sorted(found, key=lambda row: (order.index(row[1].standing), -row[1].time) if row[1] else (len(order), 0))


def running(found: list[Row]) -> list[Row]:
    return [(key, kept) for key, kept in found if kept and kept.runs]


def listed(found: list[Row]) -> Markup:
    return tag("ol.friend-list", (tag("li", link(".entry", f"friends/{key}", _row(key, kept))) for key, kept in found))


def on_home(store: Store) -> Markup:
    """One row, with the matches that most need the player."""
    if not (found := running(rows(store))):
        return link(".text", "friends", icon("users"), _("Play a friend again"))
    most = MOST_ON_WIDE_HOME if dom.prefers(dom.WIDE) else 1
    more = len(found) - most
    others = ngettext("{n} more match", "{n} more matches", more)
    return join(
        tag("h2.unseen", _("Matches with friends")),
        listed(found[:most]),
        more > 0 and link(".text", "friends", tag("span", f"+{more}", aria_hidden=True), tag("span.unseen", others)),
    )


def standing_words(standing: Standing) -> str:
    return _mark(standing)[1]


def _mark(standing: Standing) -> tuple[Markup, str]:
    return {
        Standing.YOURS: (icon("swords"), _("Your turn")),
        Standing.UNSENT: (icon("send"), _("Send your link")),
        Standing.ENDED: (icon("flag"), _("See the result")),
        Standing.OFFERED: (icon("repeat"), _("Rematch?")),
        Standing.CUT_OFF: (icon("unplug"), _("No connection")),
        Standing.SENDING: (icon("loader"), _("Sending…")),
        Standing.THEIRS: (icon("hourglass"), _("Their turn")),
        Standing.OFFERING: (icon("hourglass"), _("Rematch offered")),
        Standing.UNCHECKED: (icon("hourglass"), _("Awaiting last link")),
        Standing.TAKEN: (icon("user-x"), _("Seat taken")),
        Standing.VOID: (icon("shield-x"), _("Void")),
        Standing.DONE: (icon("shield-check"), _("Finished")),
    }[standing]


def _row(name: str, kept: StoredFriendMatch | None) -> Child:
    if kept is None:
        return tag("b", _("A match that cannot be opened"))
    picture, words = _mark(kept.standing)
    if kept.standing == Standing.UNCHECKED and kept.channel and kept.channel.listening:
        words = _("Not checked yet")
    details = f"{game_named(kept.game).title()} · {dom.local_time(kept.time, language())}"
    if COPY_MARK in name:
        details = f"{_('Other version')} · {details}"
    return [
        tag("span.who", tag("b", Player(Role.FRIEND, kept.friend).label), tag("small", details)),
        tag(f"span.standing.{kept.standing}", picture, words),
    ]
