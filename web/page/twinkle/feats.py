"""Twinkle Master's part of the profile."""

from collections.abc import Iterable, Sequence

from fudaba.core.events import RESIGNED, Ended, Event
from fudaba.core.game import Setup
from fudaba.twinkle import GAME, decks
from fudaba.twinkle import events as battle
from page.history.feats import Achievement, Feats
from page.storage.cards import DECKS
from page.storage.kind import digest
from page.storage.store import Store
from page.twinkle.locales import _

DAMAGE, BLOW, VANISHED, FEW_LOST, FULL_GAME = "damage", "blow", "vanished", "few lost", "full game"
_GREAT_BLOW, _MOST_LOST = 3, 2


class BattleFeats(Feats):
    look = "starry"

    def deck_of(self, setup: Setup, seat: int) -> str:
        return GAME.ready_made_deck(setup, seat) or _key(setup["decks"][seat])

    def deck_names(self, store: Store) -> dict[str, str]:
        own = {_key(deck.cards): deck.name.strip() or _("Unnamed deck") for deck in store.items(DECKS).values()}
        return {name: str(deck.name) for name, deck in decks.ready_made().items()} | own

    def figures(self, setup: Setup, events: Sequence[Event], seat: int, won: bool) -> dict[str, int]:
        most, in_action = dict.fromkeys((DAMAGE, BLOW), 0), dict.fromkeys((DAMAGE, BLOW), 0)
        acting, vanished, lost = False, 0, 0
        for event in events:
            match event:
                case battle.UsedSkill():
                    acting, in_action = event.seat == seat, dict.fromkeys(most, 0)
                case battle.ActionEnded():
                    acting = False
                case battle.Damaged() if acting and event.seat != seat:
                    in_action[DAMAGE] += event.amount
                case battle.Defeated() | battle.Vanished() if event.seat == seat:
                    lost += 1
                case battle.Defeated() | battle.Vanished() if acting:
                    in_action[BLOW] += 1
                    vanished += isinstance(event, battle.Vanished)
                case Ended() if event.ending == RESIGNED:
                    won = False  # The battle was not fought out.
                case _:
                    continue
            most = {figure: max(most[figure], in_action[figure]) for figure in most}
        of_a_win = {FEW_LOST: int(lost <= _MOST_LOST), FULL_GAME: int(not setup["beginner"])} if won else {}
        return most | {VANISHED: vanished} | of_a_win

    def bests(self) -> dict[str, str]:
        return {DAMAGE: _("Most damage with one skill"), BLOW: _("Most enemies felled at once")}

    def achievements(self) -> list[Achievement]:
        full = _("Win a full game, with abilities and round skills.")
        vanish = _("Force a fifth star on an enemy, so that it vanishes.")
        blow = _("Fell {n} enemies with one skill. Weaken them first.", n=_GREAT_BLOW)
        wall = _("Win with no more than {n} of your cards lost.", n=_MOST_LOST)
        return [
            Achievement("night-sky", _("The whole sky"), full, FULL_GAME),
            Achievement("star-swirl", _("Too bright"), vanish, VANISHED),
            Achievement("meteor-impact", _("Starfall"), blow, BLOW, _GREAT_BLOW),
            Achievement("checked-shield", _("Fixed stars"), wall, FEW_LOST),
        ]


def _key(cards: Iterable[str]) -> str:
    return digest(" ".join(sorted(cards)))
