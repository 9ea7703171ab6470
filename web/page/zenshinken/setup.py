"""Choosing the cards for a bout."""

from collections.abc import Callable

from fudaba.core.game import Setup
from fudaba.core.markup import Child, tag
from fudaba.zenshinken import GAME
from page.play.card_sets import CardSets
from page.play.choices import SetupForm
from page.play.journeys import collected
from page.play.set_picker import set_picker, set_stand_in
from page.storage.cards import StoredDeck
from page.storage.journeys import FOUND_DECKS
from page.storage.saves import FRIEND
from page.ui.widgets import choice, dropdown, link
from page.zenshinken.locales import _

DECK = "deck"
"""Where `Choices.picks` names a deck of found techniques."""


class BoutForm(SetupForm):
    @property
    def _uses_found(self) -> bool:
        """Found techniques and rivals' decks go only with the built-in set, and only on this device."""
        return self.choices.opponent != FRIEND and CardSets(self.store).chosen(GAME.name, self.choices).ours

    def _deck(self) -> StoredDeck | None:
        """The deck of found techniques that was picked, if it can be played."""
        picked = self.choices.picks.get(DECK) if self._uses_found else None
        return self._playable().get(picked) if picked else None

    def _playable(self) -> dict[str, StoredDeck]:
        if not (stored := self.store.items(FOUND_DECKS)):
            return {}
        from page.zenshinken.journey.decks import is_playable

        return {name: deck for name, deck in stored.items() if deck.set == GAME.name and is_playable(deck.cards)}

    def _lost_deck(self) -> bool:
        return bool(self._uses_found and self.choices.picks.get(DECK) and not self._deck())

    def seat_labels(self, game: str) -> tuple[str, str]:
        novice, master = GAME.seat_names()
        return _("{role}, who goes first", role=novice), _("{role}, who goes second", role=master)

    def seat_field(self, game: str, seat: int, on_seat: Callable[[str], None]) -> Child:
        novice, master = GAME.seat_names()
        seats = {
            "0": (_("Go first"), _("as the {role}", role=novice)),
            "1": (_("Go second"), _("as the {role}", role=master)),
        }
        meaning = _("Parts in the story, not levels: the Master tests the Novice, and neither is stronger.")
        return choice(_("Your part"), "seat", on_seat, seats, str(seat), footnote=meaning)

    def render(self) -> Child:
        return [set_picker(self.store, GAME.name, self.choices), self._uses_found and self._found_deck()]

    def _found_deck(self) -> Child:
        if not (collected(self.store, GAME.name).cards or self.store.texts(FOUND_DECKS)):
            return None
        decks = {"": _("The dojo’s sixteen")} | {name: deck_title(deck) for name, deck in self._playable().items()}
        chosen = self.choices.picks[DECK] if self._deck() else ""
        return [
            self._lost_deck()
            and tag("p.problem", _("Your own deck is unfinished, so the dojo’s is chosen."), role="alert"),
            dropdown(_("Deck to play"), DECK, self.choices.picker(DECK), decks, chosen),
            chosen and not self.choices.rival(self.store, GAME.name) and tag("p.note", _("Both sides play this deck.")),
            link(".text", f"{GAME.name}/deck", _("Build a deck of found techniques")),
        ]

    def stand_ins(self) -> dict[str, str]:
        return set_stand_in(self.store, GAME.name, self.choices) | ({DECK: ""} if self._lost_deck() else {})

    def setup(self) -> Setup:
        deck, rival = self._deck(), self.choices.rival(self.store, GAME.name) if self._uses_found else None
        if not (deck or rival):
            return {"cards": CardSets(self.store).chosen(GAME.name, self.choices).for_setup}
        from fudaba.zenshinken.journey import ROAD
        from fudaba.zenshinken.journey.techniques import DOJO

        return ROAD.free_setup(deck.cards if deck else DOJO, rival, self.choices.seat)


def deck_title(deck: StoredDeck) -> str:
    """It has a name only if a backup has brought a second version of it."""
    return f"{_('Your own sixteen')} {deck.name}".strip()
