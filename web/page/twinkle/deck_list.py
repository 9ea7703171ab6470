"""The player's decks and the ready-made ones, and a box for a deck code."""

from markupsafe import Markup

from fudaba import BadSetup
from fudaba.core.markup import Child, tag
from fudaba.twinkle.decks import DECK_SIZE
from page.browser import dom
from page.play.screen import Screen, Shell
from page.play.set_picker import set_picker
from page.storage.cards import DECKS
from page.twinkle.locales import _
from page.twinkle.own_decks import Deck, Decks, set_of
from page.twinkle.pictures import portrait
from page.ui.widgets import button, icon, link, page, text_field

GAME = "twinkle-master"
FACES_SHOWN = 6


class DeckList(Screen):
    game = GAME

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.choices = shell.trying.choices(GAME)
        self.code = ""
        self.tried = False
        self._just_tried = False

    @property
    def box(self) -> Decks:
        return Decks.chosen(self.shell.store, self.choices)

    def render(self) -> Markup:
        return page(
            _("Decks"),
            tag("p.note", _("A deck is 18 different cards: six Attack, six Magic and six Trick.")),
            set_picker(self.shell.store, GAME, self.choices),
            tag("h2", _("Your decks")),
            tag(".decks", (_entry(deck, f"decks/{deck.id}") for deck in self.box.own())),
            button(".button.primary", self.on_new, icon("plus"), _("New deck")),
            self._of_other_sets(),
            tag("h2", _("Ready-made decks")),
            tag(".decks", (_entry(deck, f"deck/{deck.id}") for deck in self.box.ready_made())),
            self._code_box(),
        )

    def shown(self) -> None:
        if self._just_tried:
            self._just_tried = False
            dom.scroll_to(".code-box", "nearest")

    def _code_box(self) -> Markup:
        problem = self._problem() if self.tried else ""
        field = text_field(
            _("Deck code or link"),
            "code",
            self.on_code,
            self.code,
            self.on_open_code,
            aria_invalid=bool(problem),
            aria_describedby="code-problem",
        )
        return tag(
            ".code-box",
            tag(".inline-form", field, button(".button", self.on_open_code, _("Open"))),
            tag("p.problem", problem, role="alert", id="code-problem"),
        )

    def _of_other_sets(self) -> Child:
        """So that no deck is ever out of sight."""
        store, shown, entries = self.shell.store, self.box.set.id, []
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

    def on_new(self) -> None:
        self.shell.go(f"{GAME}/decks/new/{self.box.set.id}")

    def on_code(self, code: str) -> None:
        self.code, self.tried = code, False

    def on_open_code(self) -> None:
        """Any link of ours is opened, and the screen that it leads to explains what is wrong with it."""
        if address := self.shell.destination(self.code):
            self.shell.go(address)
        self.tried = self._just_tried = True


def _entry(deck: Deck, address: str) -> Markup:
    cards = deck.card_set
    held = [cards[card] for card in deck.cards]
    unfinished = bool(deck.problems) and _("Unfinished: {n} of {size} cards", n=len(deck.cards), size=DECK_SIZE)
    faces = tag("span.faces", map(portrait, held[:: DECK_SIZE // FACES_SHOWN][:FACES_SHOWN]))
    return link(".deck", f"{GAME}/{address}", tag("b", deck.title), faces, tag("small", unfinished or deck.plan))
