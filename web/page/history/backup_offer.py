"""Offers a backup on the first screen once there is something to lose, because a browser may erase its storage."""

from markupsafe import Markup

from fudaba.core.markup import tag
from page.locales import _
from page.play.screen import Shell
from page.storage.cards import DECKS, SETS
from page.storage.friends import FRIENDS
from page.storage.puzzles import PUZZLE_LOGS, PUZZLES
from page.storage.reviews import REVIEWS
from page.storage.store import Store
from page.ui.widgets import icon_button, link

FIRST_OFFER, NEXT_OFFER = 3, 15
"""How much must be at stake for the first offer, and how much more for each later one."""

_LAST_OFFER = "backup-offered-at"


async def at_stake(store: Store) -> int:
    """A past match or a puzzle counts 1. A deck, a card set or a match with a friend is enough for an offer."""
    made = len(store.texts(DECKS)) + len(store.texts(SETS))
    past_matches = max(0, await store.count_filed() - await store.count_filed(REVIEWS) - made)
    tried = {f"{game}:{puzzle}" for game, log in store.items(PUZZLE_LOGS).items() for puzzle in log.marks}
    return past_matches + len({*tried, *store.texts(PUZZLES)}) + FIRST_OFFER * (made + len(store.texts(FRIENDS)))


async def put_off(store: Store) -> None:
    """After a backup, or a refusal of one."""
    store.prefer(_LAST_OFFER, str(await at_stake(store)))


class BackupOffer:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    async def render(self) -> Markup:
        last = self._shell.store.preference(_LAST_OFFER)[:9]
        due = int(last) + NEXT_OFFER if last.isdecimal() else FIRST_OFFER
        if await at_stake(self._shell.store) < due:
            return Markup()
        return tag(
            "section.backup-offer",
            tag("p", _("Browsers can erase saved games. Keep a copy of yours.")),
            link(".button", "history/back-up", _("Back up")),
            icon_button("x", self.on_not_now, _("Not now")),
            aria_label=_("Back up"),
        )

    def on_not_now(self) -> None:
        self._shell.spawn(self._dismiss())

    async def _dismiss(self) -> None:
        await put_off(self._shell.store)
        self._shell.draw()
