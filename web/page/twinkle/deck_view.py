"""A ready-made deck, or one that arrived as a code."""

import re

from markupsafe import Markup

from fudaba import BadSetup
from fudaba.core.markup import tag
from page.play.card_sets import built_in
from page.play.gradual import Gradual
from page.play.screen import Shell
from page.twinkle import deck_link
from page.twinkle.cards import WHOLE_CARDS_AT_ONCE, explained_card
from page.twinkle.deck_actions import DeckScreen
from page.twinkle.deck_list import GAME
from page.twinkle.deck_parts import row_balance
from page.twinkle.locales import _
from page.twinkle.own_decks import Deck, Decks
from page.ui.widgets import broken_link, button, link, page


class DeckView(DeckScreen):
    def __init__(self, shell: Shell, code_and_name: str) -> None:
        super().__init__(shell)
        self.code, self.name = deck_link.parted(code_and_name)
        self._gradual = Gradual(shell, WHOLE_CARDS_AT_ONCE)

    def _deck(self) -> Deck:
        first_word = re.split(r"[^\w-]", self.code.lower())[0]
        for box in (self.box, Decks(self.shell.store, built_in(GAME))):
            if known := next((deck for deck in box.ready_made() if deck.id == first_word), None):
                self.box = box
                return known
        self.box, cards = self.box.decoded(self.code)
        return Deck("", self.name or _("Shared deck"), tuple(cards), self.box.cards)

    def render(self) -> Markup:
        back = f"{GAME}/decks"
        try:
            self.deck = self._deck()
        except BadSetup as error:
            return page(
                _("Shared deck"),
                broken_link(str(error)),
                link(".button", back, _("Decks")),
                back=back,
            )
        cards = self.box.cards
        drawn = self._gradual.part_of(cards.in_order(self.deck.cards))
        return page(
            self.deck.title,
            self.deck.plan and tag("p", self.deck.plan),
            self.name and tag("p.note", _("A shared deck. Its sender chose the name.")),
            tag(
                ".actions",
                button(".button.primary", self.on_play, _("Play with it")),
                button(".button", self.on_copy_deck, _("Edit a copy")),
                button(".button", self.on_share, _("Share")),
                button(".button", self.on_test, _("Test"), id="test"),
            ),
            row_balance(self.deck),
            tag(".gallery", (explained_card(cards[card]) for card in drawn)),
            back=back,
            wide=True,
        )
