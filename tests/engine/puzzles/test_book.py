"""What the books hold, and the dailies."""

import json
import zlib
from collections import Counter
from datetime import date, timedelta

import pytest

from fudaba import new_match
from fudaba.games import GAMES, game_named
from fudaba.puzzles.book import CYCLE, GRADES, book, book_text, daily, id_of
from tests.engine.puzzles.playing import RELEASED
from tools.mine_puzzles import book_path
from tools.puzzles.finding import sameness

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_book_is_large_graded_and_varied(game):
    puzzles = book(game)
    grades, goals = (
        Counter(each.grade for each in puzzles),
        Counter((each.goal.kind, each.goal.turns) for each in puzzles),
    )
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 400
    assert set(grades) == set(GRADES)
    assert min(grades.values()) > len(puzzles) / 4
    assert {kind for kind, _turns in goals} == {"win", "hold", "gain", "deny"}
    assert max(goals.values()) < len(puzzles) / 4
    assert max(Counter(puzzle.idea for puzzle in puzzles).values()) < len(puzzles) / 4
    assert len({puzzle.pairing.options.get("cards") for puzzle in puzzles[RELEASED:]}) > 1


@every_game
def test_every_match_unpacks_as_it_was_mined_and_no_new_puzzle_is_like_another(game):
    assert [id_of(puzzle.goal, puzzle.steps) for puzzle in book(game)] == [puzzle.id for puzzle in book(game)]
    alike = Counter(map(sameness, book(game)))
    assert len(alike) == len(set(map(sameness, book(game)[:RELEASED]))) + len(book(game)) - RELEASED


@pytest.mark.parametrize(("game", "checksum"), [("zenshinken", 1245054152), ("twinkle-master", 2016557477)])
def test_the_released_puzzles_keep_their_places_ids_and_contents(game, checksum):
    """The checksums are of the books of release 0.1.0, which these entries spell out again."""
    entries = [
        {"id": each.id, "goal": [each.goal.seat, each.goal.kind, each.goal.turns], "grade": each.grade}
        | {"idea": each.idea, "line": ",".join(each.line), "steps": ",".join(each.steps)}
        | {"setup": game_named(game).written(each.setup)}
        for each in book(game)[:RELEASED]
    ]
    assert zlib.crc32(json.dumps(entries, sort_keys=True).encode()) == checksum


def test_new_battles_are_under_the_default_rulings_and_most_have_the_default_cards():
    default, new = new_match("twinkle-master").setup, book("twinkle-master")[RELEASED:]
    assert all(each.setup | {"cards": default["cards"], "decks": default["decks"]} == default for each in new)
    assert sum(each.setup["cards"] == default["cards"] for each in new) > len(new) / 2


@every_game
def test_no_daily_comes_twice_within_any_365_days(game):
    last_seen = {}
    for day in range(740_000, 740_000 + 2 * CYCLE):
        name = daily(game, day).id
        assert day - last_seen.get(name, 0) > 365
        last_seen[name] = day


@every_game
def test_every_week_gets_harder_from_monday_to_sunday(game):
    monday = date.fromisocalendar(2027, 1, 1)
    for week in range(CYCLE // 7):
        ratings = [daily(game, (monday + timedelta(7 * week + day)).toordinal()).rating for day in range(7)]
        assert ratings == sorted(set(ratings))


@every_game
def test_the_miner_writes_the_book_as_it_is_read(game):
    assert book_text(book(game)) == book_path(game).read_text(encoding="utf-8")
