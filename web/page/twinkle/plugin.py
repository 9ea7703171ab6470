"""All that Twinkle Master adds to the page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from fudaba.twinkle import GAME
from page.play.screen import Opener, Shell
from page.plugin import GamePage
from page.storage.merging import is_name
from page.twinkle.table import BattleTable

if TYPE_CHECKING:
    from page.history.feats import Feats
    from page.journey.look import Look
    from page.play.lesson import Chapter
    from page.puzzles.words import PuzzleWords
    from page.workshop.design import CardDesign


class BattlePage(GamePage):
    table = BattleTable

    def chapters(self) -> "Callable[[], Sequence[Chapter]]":
        from page.twinkle.lessons import chapters

        return chapters

    def puzzle_words(self) -> "PuzzleWords":
        from page.twinkle import puzzles

        return puzzles

    def journey_look(self) -> "Look":
        from page.twinkle.journey.look import LOOK

        return LOOK

    def card_design(self) -> "CardDesign[Any]":
        from page.twinkle.card_design import BattleDesign

        return BattleDesign()

    def feats(self) -> "Feats":
        from page.twinkle.feats import BattleFeats

        return BattleFeats()

    def own_screen(self, shell: Shell, path: list[str]) -> Opener | None:
        if path[0] not in ("deck", "decks"):
            return None
        from page.twinkle import deck_builder, deck_list, deck_view

        match path:
            case ["decks"]:
                return partial(deck_list.DeckList, shell)
            case ["decks", deck_id] if is_name(deck_id):
                return partial(deck_builder.DeckBuilder.of_stored, shell, deck_id)
            case ["decks", "new", set_id] if is_name(set_id):
                return partial(deck_builder.DeckBuilder.of_nothing, shell, set_id)
            case ["deck", _code, *_name]:
                return partial(deck_view.DeckView, shell, "/".join(path[1:]))
        return None

    def address_of_code(self, pasted: str) -> str | None:
        from fudaba.twinkle import deckcode

        code = deckcode.find(pasted)
        return code and f"{GAME.name}/deck/{code}"
