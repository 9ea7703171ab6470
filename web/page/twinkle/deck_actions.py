"""What can be done with a deck from any screen that shows one: play, test, copy or share it."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.twinkle import deckcode
from page.browser import dom
from page.play.card_sets import PICK
from page.play.screen import Screen, Shell
from page.twinkle import deck_link
from page.twinkle.deck_list import GAME
from page.twinkle.deck_trial_sheet import TrialSheet
from page.twinkle.locales import _
from page.twinkle.own_decks import Deck, Decks
from page.ui.widgets import copyable, sheet


class DeckScreen(Screen):
    game = GAME
    deck: Deck

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.box = Decks.chosen(shell.store, shell.trying.choices(GAME))
        self.trial: TrialSheet | None = None

    def on_play(self) -> None:
        if self._is_legal():
            playable = self.box.playable()
            same = (
                deck
                for deck in (playable.get(self.deck.id), *playable.values())
                if deck and set(deck.cards) == set(self.deck.cards)
            )
            deck = next(same, None) or self.box.add(self.deck.name, self.deck.cards)
            choices = self.shell.trying.choices(GAME)
            choices.picks |= {"deck": deck.id, PICK: self.box.set.id}
            choices.picks.setdefault("beginner", "False")  # They have just been reading the whole cards.
            self.shell.go(f"{GAME}/new")

    def on_test(self) -> None:
        if self._is_legal():
            self.trial = self.trial or TrialSheet(self.shell, self.box, self.deck)
            self.trial.open()

    def on_copy_deck(self) -> None:
        copy = self.box.add(_("{name} (copy)", name=self.deck.title), self.deck.cards)
        self.shell.go(f"{GAME}/decks/{copy.id}")

    def on_share(self) -> None:
        if self._is_legal():
            self.shell.open_sheet(self._sharing)

    def _sharing(self) -> Markup:
        code = deckcode.encode(self.box.cards, self.deck.cards)
        address = dom.public_link(f"{GAME}/deck/{deck_link.joined(code, self.deck.name)}")
        return sheet(
            _("Share this deck"),
            copyable(_("Code"), "deck-code", code),
            address and copyable(_("Link"), "deck-link", address),
        )

    def _is_legal(self) -> bool:
        """If not, says exactly why."""
        if self.deck.problems:
            self.shell.open_sheet(
                lambda: sheet(_("This deck is not ready"), (tag("p", problem) for problem in self.deck.problems))
            )
        return not self.deck.problems
