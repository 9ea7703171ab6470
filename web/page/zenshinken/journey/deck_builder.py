"""Choosing sixteen of the techniques found, for ordinary bouts. Every change is saved at once."""

from dataclasses import replace

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.zenshinken.cards import SET_SIZE
from fudaba.zenshinken.journey.techniques import DOJO, pool
from page.journey.parts import deck_rows
from page.journey.screen import JourneyScreen
from page.play.card_sets import PICK, built_in
from page.play.journeys import collected
from page.play.screen import Shell
from page.storage.cards import StoredDeck
from page.storage.journeys import FOUND_DECKS
from page.ui.actions import tap
from page.ui.widgets import button, dropdown, icon
from page.zenshinken.journey.decks import is_playable
from page.zenshinken.journey.look import LOOK
from page.zenshinken.locales import _, ngettext
from page.zenshinken.setup import DECK, deck_title


class DeckBuilder(JourneyScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, LOOK)
        self.name = self.game

    @property
    def stored(self) -> StoredDeck:
        """Read at every use, so that a change here never undoes another tab's."""
        return self.shell.store.get(FOUND_DECKS, self.name) or StoredDeck(name="", set=self.game, cards=list(DOJO))

    def render(self) -> Markup:
        held = self.stored.cards
        known = {*DOJO, *held, *collected(self.shell.store, self.game).cards}
        cards = [card.id for card in pool().techniques if card.id in known]
        play = button(".button.primary", self.on_play, _("Play with it"), enabled=is_playable(held), id="finish")
        return self.frame(
            ".paper.choosing",
            _("Deck builder"),
            tag("p.note", _("Choose sixteen of the techniques you know. The journey teaches more.")),
            self._versions(),
            deck_rows(self.look, cards, lambda card: self._card(card, held=card in held)),
            tag(
                ".actions.sticky",
                tag("p", tag("b", f"{len(held)}/{SET_SIZE}"), " ", _status(held), role="status"),
                play,
            ),
            back=f"{self.game}/collection",
        )

    def _versions(self) -> Child:
        decks = {
            name: deck_title(deck)
            for name, deck in self.shell.store.items(FOUND_DECKS).items()
            if deck.set == self.game
        }
        return len(decks) > 1 and dropdown(_("Deck to edit"), "version", self.on_version, decks, self.name)

    def _card(self, card: str, *, held: bool) -> Markup:
        face, spoken = [self.look.tile(card), icon("check")], self.look.spoken(card)
        return button(".slot", tap(self.on_toggle, card), face, spoken=spoken, id=f"card-{card}", aria_pressed=held)

    def on_version(self, name: str) -> None:
        self.name = name

    def on_toggle(self, card: str) -> None:
        deck = self.stored
        others = [each for each in deck.cards if each != card and each in pool().index_of]
        self.shell.store.edit(
            FOUND_DECKS, self.name, replace(deck, cards=others if card in deck.cards else [*others, card])
        )

    def on_play(self) -> None:
        picked = self.name if self.shell.store.get(FOUND_DECKS, self.name) else ""
        self.shell.trying.choices(self.game).picks |= {DECK: picked, PICK: built_in(self.game).id}
        self.shell.go(f"{self.game}/new")


def _status(deck: list[str]) -> str:
    if (over := len(deck) - SET_SIZE) > 0:
        return ngettext("Take {n} out.", "Take {n} out.", over)
    return ngettext("Add {n} more.", "Add {n} more.", -over) if over else _("Ready to play.")
