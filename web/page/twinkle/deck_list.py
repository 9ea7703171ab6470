"""The player's decks and the ready-made ones, and a box for a deck code."""

from markupsafe import Markup

from fudaba import BadSetup
from fudaba.twinkle.decks import DECK_SIZE
from page.app import App
from page.links import destination
from page.markup import Child, tag
from page.screen import Screen
from page.storage.cards import DECKS
from page.twinkle.cards import portrait
from page.twinkle.deckbox import Deck, DeckBox, set_of
from page.twinkle.locales import _
from page.widgets import button, icon, link, page, text_field
from page.workshop.picking import set_picker
from page.workshop.setbox import PICK

GAME = "twinkle-master"
FACES_SHOWN = 6


class DeckList(Screen):
    game = GAME

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choices = app.choices(GAME)
        self.code = ""
        self.tried = False

    @property
    def box(self) -> DeckBox:
        return DeckBox.chosen(self.app.store, self.choices)

    def render(self) -> Markup:
        return page(
            _("Decks"),
            tag("p.note", _("A deck is 18 different cards: six Attack, six Magic and six Trick.")),
            set_picker(self.app.store, GAME, self.choices),
            tag("h2", _("Your decks")),
            tag(".decks", (_entry(deck, f"decks/{deck.id}") for deck in self.box.own())),
            button(".button.primary", "new", icon("plus"), _("New deck")),
            self._of_other_sets(),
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

    def _of_other_sets(self) -> Child:
        """So that no deck is ever out of sight."""
        store, shown, entries = self.app.store, self.box.set.id, []
        for deck_id, deck in store.items(DECKS).items():
            if (kept := set_of(store, deck)).id != shown:
                name = tag("b", deck.name.strip() or _("Unnamed deck"))
                entries.append(link(".deck", f"{GAME}/decks/{deck_id}", name, tag("small", kept.title)))
        return bool(entries) and [tag("h2", _("Your decks for other card sets")), tag(".decks", entries)]

    def _problem(self) -> str:
        try:
            self.box.decoded(self.code.rpartition("/")[2])
        except BadSetup as error:
            return str(error)
        return ""

    def on_pick(self, value: str, name: str) -> None:
        self.choices.picks[PICK] = value

    def on_new(self, argument: str) -> None:
        self.app.go(f"{GAME}/decks/{self.box.add('', ()).id}")

    def on_code(self, code: str) -> None:
        self.code, self.tried = code, False

    def on_open_code(self, argument: str) -> None:
        """Any link of ours is opened, and the screen that it leads to explains what is wrong with it."""
        if address := destination(self.code):
            self.app.go(address)
        self.tried = True


def _entry(deck: Deck, address: str) -> Markup:
    cards = deck.card_set
    held = [cards[card] for card in deck.cards]
    unfinished = bool(deck.problems) and _("Unfinished: {n} of {size} cards", n=len(deck.cards), size=DECK_SIZE)
    faces = tag("span.faces", map(portrait, held[:: DECK_SIZE // FACES_SHOWN][:FACES_SHOWN]))
    return link(".deck", f"{GAME}/{address}", tag("b", deck.title), faces, tag("small", unfinished or deck.plan))
