"""A ready-made deck, or one that arrived as a code."""

from urllib.parse import unquote

from markupsafe import Markup

from fudaba import BadSetup
from page.app import App
from page.glossary import explained
from page.links import mended
from page.markup import tag
from page.twinkle.cards import whole_card
from page.twinkle.deck_actions import DeckScreen
from page.twinkle.deck_list import GAME
from page.twinkle.deckbox import Deck, DeckBox
from page.twinkle.locales import _
from page.twinkle.terms import terms
from page.widgets import button, link, page
from page.workshop.setbox import built_in


class DeckView(DeckScreen):
    def __init__(self, app: App, code: str) -> None:
        super().__init__(app)
        self.code = unquote(code)

    def _deck(self) -> Deck:
        first_word = mended(self.code)
        for box in (self.box, DeckBox(self.app.store, built_in(GAME))):
            if known := next((deck for deck in box.ready_made() if deck.id == first_word), None):
                self.box = box
                return known
        self.box, cards = self.box.decoded(self.code)
        return Deck("", _("Shared deck"), tuple(cards), self.box.cards)

    def render(self) -> Markup:
        back = f"{GAME}/decks"
        try:
            self.deck = self._deck()
        except BadSetup as error:
            return page(
                _("Shared deck"),
                tag("p.problem", str(error), role="alert"),
                link(".button", back, _("Decks")),
                back=back,
            )
        cards = self.box.cards
        return page(
            self.deck.title,
            self.deck.plan and tag("p", self.deck.plan),
            tag(
                ".actions",
                button(".button.primary", "play", _("Play with it")),
                button(".button", "copy_deck", _("Edit a copy")),
                button(".button", "share", _("Share")),
            ),
            tag(".gallery", (explained(terms, whole_card(cards[card])) for card in cards.in_order(self.deck.cards))),
            back=back,
            wide=True,
        )
