"""What the journey's screens share: the game's look, reading a card, and a run's menu."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.links import code_of
from fudaba.journey.run import Run, journey_of
from page.browser import dom
from page.journey.keeping import KeptRun
from page.journey.locales import _
from page.journey.look import Look
from page.journey.parts import card_tile, deck_rows, hearts, progress, run_label
from page.play.rules import rules_text
from page.play.screen import Screen, Shell
from page.storage.slots import Overtaken
from page.ui.widgets import button, copyable, icon, icon_button, link, question, sheet, top_bar


class JourneyScreen(Screen):
    def __init__(self, shell: Shell, look: Look) -> None:
        super().__init__(shell)
        self.game, self.look, self.journey = look.game, look, journey_of(look.game)
        look.add_styles()

    def frame(self, classes: str, title: str, *body: Child, back: str = "", controls: Child = None) -> Markup:
        return tag(".page.journey", top_bar(title, controls, back=back), tag(f"main{classes}", body))

    def deck(self, cards: Sequence[str], special: Sequence[str] = ()) -> Markup:
        return deck_rows(
            self.look, cards, lambda card: card_tile(self.look, card, self.on_read, special=card in special)
        )

    def on_read(self, card: str) -> None:
        self.shell.open_sheet(lambda: sheet(self.look.name(card), self.look.whole(card)))


class RunScreen(JourneyScreen):
    def __init__(self, shell: Shell, look: Look, kept: KeptRun) -> None:
        super().__init__(shell, look)
        self.kept, self.menu, self.journey = kept, RunMenu(shell, kept), kept.run.journey

    @property
    def run(self) -> Run:
        return self.kept.run

    def perform(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Overtaken:
            self.shell.reopen()

    def storage_changed(self) -> None:
        if self.kept.overtaken:
            self.shell.reopen()

    def framed(self, classes: str, title: str, *body: Child, back: str = "") -> Markup:
        controls = icon_button("menu", self.on_menu, _("Menu"), aria_keyshortcuts="M")
        return self.frame(classes, title, body, back=back, controls=controls)

    def standing(self) -> Markup:
        """Lives, progress and the way to the deck."""
        run = self.run
        return tag(
            ".run-standing",
            hearts(run),
            tag("p", tag("b", run_label(run)), " ", tag("span", progress(run))),
            tag(".aims", self.look.aims_in_brief(run)),
            link(".button", f"{self.kept.address}/deck", icon("layers"), _("Deck"), id="own-deck"),
        )

    def cards_met(self) -> list[str]:
        """The player's own, and those of the rivals fought so far."""
        run = self.run
        return [*run.deck, *(card for fight in run.fights for card in self.look.rival_deck(run, fight.rival))]

    def own_deck(self) -> Markup:
        """The cards that were gained on the way are marked."""
        gained = [self.journey.gained(pick.taken, pick.drop) for pick in self.run.picks if pick.taken]
        return self.deck(self.run.deck, gained)

    def on_menu(self) -> None:
        def menu() -> Markup:
            rules = button("", self.on_rules, icon("book-open"), _("Rules"))
            return sheet(self.journey.title(), tag("nav.menu", rules, self.menu.entries()))

        self.shell.open_sheet(menu)

    def on_rules(self) -> None:
        self.shell.open_sheet(lambda: sheet(_("Rules"), rules_text(self.shell, self.game)))


class RunMenu:
    """What can be done with a run from any of its screens."""

    def __init__(self, shell: Shell, kept: KeptRun) -> None:
        self._shell, self._kept = shell, kept

    def entries(self) -> Child:
        run = self._kept.run
        return [
            link("", f"{run.game}/journeys", icon("map"), _("Ranks and other runs")),
            link("", f"{run.game}/collection", icon("layers"), _("Collection")),
            button("", self.on_share, icon("share-2"), _("Share this run")),
            not run.over and button("", self.on_ask_give_up, icon("x"), _("Give up this run")),
        ]

    def on_share(self) -> None:
        def sharing() -> Markup:
            address = f"{self._kept.run.game}/journey/{code_of(self._kept.run)}"
            return sheet(
                _("Share this run"),
                tag("p", _("Whoever opens this starts the same run: the same rivals, the same map and the same luck.")),
                copyable(_("Link"), "run-link", dom.public_link(address) or f"#/{address}"),
            )

        self._shell.open_sheet(sharing)

    def on_ask_give_up(self) -> None:
        def asking() -> Markup:
            kept = _("It ends here, and cannot be played again. Everything you found stays in your collection.")
            return question(_("Give up this run?"), kept, no=_("Play on"), yes=_("Give up"), act=self.on_give_up)

        self._shell.open_sheet(asking)

    def on_give_up(self) -> None:
        self._kept.give_up()
        self._shell.go(self._kept.address, replace=True)
