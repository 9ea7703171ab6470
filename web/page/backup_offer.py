"""Offers a backup on the first screen once there is something to lose, because a browser may erase its storage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from page.locales import _
from page.markup import tag
from page.storage.cards import DECKS, SETS
from page.storage.friends import FRIENDS
from page.storage.puzzles import PUZZLES
from page.storage.store import Store
from page.widgets import icon_button, link

if TYPE_CHECKING:
    from page.app import App

FIRST_OFFER, NEXT_OFFER = 3, 15
"""How much must be at stake for the first offer, and how much more for each later one."""

_LAST_OFFER = "backup-offered-at"


async def at_stake(store: Store) -> int:
    """A past match or a puzzle counts 1. A deck, a card set or a match with a friend is enough for an offer."""
    made = len(store.texts(DECKS)) + len(store.texts(SETS))
    past_matches = max(0, await store.count_filed() - made)
    return past_matches + len(store.texts(PUZZLES)) + FIRST_OFFER * (made + len(store.texts(FRIENDS)))


async def put_off(store: Store) -> None:
    """After a backup, or a refusal of one."""
    store.prefer(_LAST_OFFER, str(await at_stake(store)))


class BackupOffer:
    def __init__(self, app: App) -> None:
        self._app = app

    async def render(self) -> Markup:
        last = self._app.store.preference(_LAST_OFFER)[:9]
        due = int(last) + NEXT_OFFER if last.isdecimal() else FIRST_OFFER
        if await at_stake(self._app.store) < due:
            return Markup()
        return tag(
            "section.backup-offer",
            tag("p", _("Browsers can erase saved games. Keep a copy of yours.")),
            link(".button", "history/back-up", _("Back up")),
            icon_button("x", "not_now", _("Not now")),
            aria_label=_("Back up"),
        )

    def on_not_now(self, argument: str) -> None:
        self._app.spawn(self._dismiss())

    async def _dismiss(self) -> None:
        await put_off(self._app.store)
        self._app.draw()
