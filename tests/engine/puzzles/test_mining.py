from dataclasses import replace

import pytest

from fudaba.games import GAMES, game_named
from fudaba.opponents.tactics import after
from fudaba.puzzles.book import book
from tests.engine.puzzles.playing import RELEASED, first
from tools.puzzles.choosing import extended
from tools.puzzles.finding import Find, examine, mine
from tools.puzzles.proving import flaws


@pytest.mark.parametrize("game", GAMES)
def test_the_miner_finds_what_the_book_says_in_its_positions(game):
    for puzzle in book(game)[RELEASED::240]:
        state = after(game_named(game).start(puzzle.setup), puzzle.steps)
        assert examine(game, puzzle.pairing, puzzle.steps, state).puzzle == replace(puzzle, rating=0, day=None)


def test_what_the_miner_finds_in_a_new_match_is_sound():
    found = mine("zenshinken", 10**6) + mine("zenshinken", 10**6 + 1)
    assert found
    assert [flaw for find in found for flaw in flaws(find.puzzle)] == []


def test_a_book_grows_at_its_end_without_doubles_and_keeps_its_dailies():
    *kept, last = book("zenshinken")[-20:]
    finds = [Find(replace(puzzle, day=None), 1, match) for match, puzzle in enumerate([last, *kept])]
    *same, added = extended(kept, finds, len(kept) + 1)
    assert (same, added.id, added.day) == (kept, last.id, None)
    with pytest.raises(SystemExit, match="Only 1 of 2"):
        extended(kept, finds, len(kept) + 2)


def test_the_proof_finds_a_wrong_line_a_changed_match_and_a_goal_out_of_reach():
    puzzle = first("zenshinken", "gain", 1)
    spoilt = [
        replace(puzzle, packed_line=""),
        replace(puzzle, id="000000"),
        replace(puzzle, goal=replace(puzzle.goal, count=puzzle.goal.count + 1)),
        replace(puzzle, goal=replace(puzzle.goal, count=1)),
    ]
    assert [len(list(flaws(each))) for each in (puzzle, *spoilt)] == [0, 1, 1, 1, 1]
