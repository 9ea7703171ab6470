"""All that Zenshinken adds to the page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from page.play.screen import Opener, Shell
from page.plugin import GamePage
from page.zenshinken.table import BoutTable

if TYPE_CHECKING:
    from page.history.feats import Feats
    from page.journey.look import Look
    from page.play.lesson import Chapter
    from page.puzzles.words import PuzzleWords
    from page.workshop.design import CardDesign


class BoutPage(GamePage):
    table = BoutTable

    def chapters(self) -> "Callable[[], Sequence[Chapter]]":
        from page.zenshinken.lessons import chapters

        return chapters

    def puzzle_words(self) -> "PuzzleWords":
        from page.zenshinken import puzzles

        return puzzles

    def journey_look(self) -> "Look":
        from page.zenshinken.journey.look import LOOK

        return LOOK

    def card_design(self) -> "CardDesign[Any]":
        from page.zenshinken.card_design import BoutDesign

        return BoutDesign()

    def feats(self) -> "Feats":
        from page.zenshinken.feats import BoutFeats

        return BoutFeats()

    def own_screen(self, shell: Shell, path: list[str]) -> Opener | None:
        if path != ["deck"]:
            return None
        from page.zenshinken.journey.deck_builder import DeckBuilder

        return partial(DeckBuilder, shell)
