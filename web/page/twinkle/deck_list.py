"""The player's decks and the ready-made ones, and a box for a deck code."""

from markupsafe import Markup

from fudaba import BadSetup
from fudaba.twinkle import deckcode
from fudaba.twinkle.decks import DECK_SIZE
from page.app import App
from page.choices import Choices
from page.markup import tag
from page.screen import Screen
from page.twinkle.cards import portrait
from page.twinkle.deckbox import Deck, DeckBox, decoded
from page.twinkle.locales import _
from page.widgets import button, icon, link, page, text_field
from page.workshop.picking import set_picker
from page.workshop.setbox import SetBox

GAME = "twinkle-master"
FACES_SHOWN = 6


class DeckList(Screen):
    game = GAME

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.box = DeckBox(app.shelf)
        self.code = ""
        self.tried = False

    def render(self) -> Markup:
        return page(
            _("Decks"),
            tag("p.note", _("A deck is 18 different cards: six Attack, six Magic and six Trick.")),
            set_picker(self.app.shelf, GAME, Choices.last(self.app.shelf, GAME)),
            tag("h2", _("Your decks")),
            tag(".decks", (_entry(deck, f"decks/{deck.id}") for deck in self.box.own())),
            button(".button.primary", "new", icon("plus"), _("New deck")),
            tag("h2", _("Ready-made decks")),
            tag(".decks", (_entry(deck, f"deck/{deck.id}") for deck in self.box.ready_made())),
            tag(
                ".inline-form",
                text_field(_("Deck code or link"), "code", self.code, enter="open_code"),
                button(".button", "open_code", _("Open")),
            ),
            tag("p.problem", self.tried and self._problem(), role="alert"),
        )

    def storage_changed(self) -> None:
        self.app.draw()

    def _problem(self) -> str:
        try:
            self._decoded()
        except BadSetup as error:
            return str(error)
        return ""

    def _decoded(self) -> tuple[DeckBox, list[str]]:
        return decoded(self.app.shelf, self.code.strip().rstrip("/").rpartition("/")[2])

    def on_pick(self, value: str, name: str) -> None:
        SetBox(self.app.shelf).choose(GAME, value)
        self.box = DeckBox(self.app.shelf)

    def on_new(self, argument: str) -> None:
        self.app.go(f"{GAME}/decks/{self.box.add('', ()).id}")

    def on_code(self, code: str) -> None:
        self.code, self.tried = code, False

    def on_open_code(self, argument: str) -> None:
        self.tried = True
        if not self._problem():
            box, cards = self._decoded()
            self.app.go(f"{GAME}/deck/{deckcode.encode(box.cards, cards)}")


def _entry(deck: Deck, address: str) -> Markup:
    cards = deck.card_set
    held = [cards[card] for card in deck.cards]
    unfinished = bool(deck.problems) and _("Unfinished: {n} of {size} cards", n=len(deck.cards), size=DECK_SIZE)
    faces = tag("span.faces", map(portrait, held[:: DECK_SIZE // FACES_SHOWN][:FACES_SHOWN]))
    return link(".deck", f"{GAME}/{address}", tag("b", deck.title), faces, tag("small", unfinished or deck.plan))
