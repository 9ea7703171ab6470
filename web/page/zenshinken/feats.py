"""Zenshinken's part of the profile."""

from collections.abc import Sequence

from fudaba.core.events import Event
from fudaba.core.game import Setup
from fudaba.zenshinken import GAME
from fudaba.zenshinken.cards import SET_SIZE
from fudaba.zenshinken.events import Played
from page.history.feats import Achievement, Feats
from page.storage.store import Store
from page.zenshinken.locales import _

CHAIN, MARGIN, DEFICIT = "chain", "margin", "deficit"
_SHORT_CHAIN, _LONG_CHAIN, _WIDE_MARGIN, _FAR_BEHIND = 3, 4, 6, 3


class BoutFeats(Feats):
    def deck_of(self, setup: Setup, seat: int) -> str:
        """Both seats play the same dojo deck, so what differs is who begins."""
        return f"dojo {seat}" if setup["cards"] == GAME.defaults["cards"] else "other"

    def deck_names(self, store: Store) -> dict[str, str]:
        seats = enumerate(GAME.seat_names())
        return {f"dojo {seat}": _("Dojo deck, as {seat}", seat=name) for seat, name in seats}

    def figures(self, setup: Setup, events: Sequence[Event], seat: int, won: bool) -> dict[str, int]:
        played, chain, longest, deficit = [0, 0], 0, 0, 0
        for event in events:
            if isinstance(event, Played):
                played[event.seat] += 1
                chain = chain + 1 if event.linked else 1
                longest = max(longest, chain if event.seat == seat else 0)
                deficit = max(deficit, played[1 - seat] - played[seat])
        if played[seat] < SET_SIZE:  # A win by resignation or by a stall has no margin.
            return {CHAIN: longest}
        return {CHAIN: longest, MARGIN: SET_SIZE - played[1 - seat], DEFICIT: deficit}

    def bests(self) -> dict[str, str]:
        return {CHAIN: _("Longest chain"), MARGIN: _("Widest win"), DEFICIT: _("Biggest comeback")}

    def achievements(self) -> list[Achievement]:
        short = _("Play {n} techniques in one turn, by linking on from clean hits.", n=_SHORT_CHAIN)
        long = _("Play your whole hand of {n} in one turn. It can pay to hold a card back.", n=_LONG_CHAIN)
        wide = _("Win while your opponent still has {n} cards to play.", n=_WIDE_MARGIN)
        behind = _("Fall {n} cards behind, and still win.", n=_FAR_BEHIND)
        return [
            Achievement("linked-rings", _("In the flow"), short, CHAIN, _SHORT_CHAIN),
            Achievement("triple-claws", _("Whirlwind"), long, CHAIN, _LONG_CHAIN),
            Achievement("high-kick", _("No contest"), wide, MARGIN, _WIDE_MARGIN),
            Achievement("turtle", _("The tortoise"), behind, DEFICIT, _FAR_BEHIND),
        ]
