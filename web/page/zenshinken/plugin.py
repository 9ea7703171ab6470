"""All that Zenshinken adds to the page."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from page.plugin import GamePage
from page.zenshinken.table import BoutTable

if TYPE_CHECKING:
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

    def card_design(self) -> "CardDesign[Any]":
        from page.zenshinken.card_design import BoutDesign

        return BoutDesign()
