"""The addresses under `GAME/puzzles`."""

from functools import partial

from page.play.screen import Opener, Shell
from page.puzzles.exercise import OpeningExercise
from page.puzzles.hub import PuzzleHub
from page.puzzles.modes import DailyPuzzle, ListedPuzzle, RatedPuzzle, StreakPuzzle
from page.puzzles.words import PuzzleWords


def opener_for(shell: Shell, game: str, words: PuzzleWords, name: str) -> Opener:
    match name:
        case "":
            return partial(PuzzleHub, shell, game, words)
        case "daily":
            return partial(DailyPuzzle, shell, game, words)
        case "rated":
            return partial(RatedPuzzle, shell, game, words)
        case "streak":
            return partial(StreakPuzzle, shell, game, words)
        case "mistakes":
            return partial(OpeningExercise, shell, game)
    return partial(ListedPuzzle, shell, game, words, name)
