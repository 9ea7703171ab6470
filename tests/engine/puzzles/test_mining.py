from dataclasses import replace

import pytest

from fudaba.games import GAMES
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import book
from tools.mine_puzzles import SEAMS, examine


@pytest.mark.parametrize("game", GAMES)
def test_the_miner_finds_what_the_book_says_in_its_positions(game):
    for puzzle in book(game)[::12]:
        find = examine(Attempt(puzzle), 0)
        least, most = SEAMS[game].bands[puzzle.grade - 1]
        assert replace(find.puzzle, grade=puzzle.grade) == puzzle
        assert least <= find.difficulty <= most
