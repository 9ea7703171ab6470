"""What a game adds to the page. Only its table is needed; a screen that a game has nothing for is not offered.

A game overrides these with methods that import what they give, so that a first match does not wait for the rest.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from page.play.screen import Opener, Shell
from page.play.table import Table

if TYPE_CHECKING:
    from page.history.feats import Feats
    from page.journey.look import Look
    from page.play.lesson import Chapter
    from page.puzzles.words import PuzzleWords
    from page.workshop.design import CardDesign


class GamePage:
    table: type[Table[Any]]

    def chapters(self) -> "Callable[[], Sequence[Chapter]] | None":
        """What gives the tutorial, in the current language."""
        return None

    def puzzle_words(self) -> "PuzzleWords | None":
        return None

    def card_design(self) -> "CardDesign[Any] | None":
        return None

    def journey_look(self) -> "Look | None":
        return None

    def feats(self) -> "Feats":
        from page.history.feats import Feats

        return Feats()

    def own_screen(self, shell: Shell, path: list[str]) -> Opener | None:
        """For the parts of an address that follow the game's name."""
        return None

    def address_of_code(self, pasted: str) -> str | None:
        """Where a bare code of this game's leads."""
        return None
