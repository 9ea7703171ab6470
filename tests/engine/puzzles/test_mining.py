import json
from dataclasses import replace

import pytest

from fudaba.games import GAMES
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import book
from fudaba.puzzles.solver import puzzle_rules_for
from tools.mine_puzzles import book_path, examine


@pytest.mark.parametrize("game", GAMES)
def test_the_miner_finds_what_the_book_says_in_its_positions(game):
    for puzzle in book(game)[::12]:
        find = examine(Attempt(puzzle), 0)
        least, most = puzzle_rules_for(game).difficulties[puzzle.grade - 1]
        assert replace(find.puzzle, grade=puzzle.grade) == puzzle
        assert least <= find.difficulty <= most


@pytest.mark.parametrize("game", GAMES)
def test_the_miner_writes_where_the_book_is_read(game):
    assert [entry["id"] for entry in json.loads(book_path(game).read_text())] == [puzzle.id for puzzle in book(game)]
