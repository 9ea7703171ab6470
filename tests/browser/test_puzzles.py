"""Puzzles: solving, failing, help and progress."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from fudaba.games import GAMES
from fudaba.puzzles.answers import solution
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import book, daily
from tests.browser import battles
from tests.engine.puzzles.playing import first_lines, play

MY_MOVE = ".table:not([data-step=wait])"


def first(game, kind, turns):
    return next(puzzle for puzzle in book(game) if (puzzle.goal.kind, puzzle.goal.turns) == (kind, turns))


def make(visitor, attempt, line):
    """Tap out a line, and follow it in a twin of the page's attempt."""
    visitor[MY_MOVE].wait_for()
    if attempt.game.name == "twinkle-master":
        battles.make(visitor, attempt, line)
        visitor.tap("#main")
        return play(attempt, line)
    for move in line:
        verb, _, noun = move.partition(" ")
        visitor.tap({"play": f"#hand-{noun}", "flip": f"#{noun}"}.get(verb, "#main"))
    if line[-1] not in ("end", "keep") and attempt.preview(line).view.result is None:
        visitor.tap("#main")
    return play(attempt, line)


@pytest.mark.parametrize(("game", "language"), list(zip(GAMES, ("en", "ja"), strict=True)))
def test_a_puzzle_is_solved_by_any_right_line_and_leads_to_the_next(visit, game, language):
    puzzle = first(game, "win", 2)
    visitor = visit(language=language).open()
    visitor.tap(f"a[href='#/{game}/puzzles']")
    visitor.tap(f"#puzzle-{puzzle.id}")
    attempt = make(visitor, Attempt(puzzle), first_lines(puzzle, right=True)[-1])
    while attempt.solved is None:
        expect(visitor["#puzzle.right"]).to_be_visible()
        assert visitor.misfits() == []
        make(visitor, attempt, solution(*attempt.question()))
    expect(visitor["#result.won"]).to_be_visible()
    assert visitor.misfits() == []
    visitor.tap("#next")
    expect(visitor.page).to_have_url(visitor.host.address + f"#/{game}/puzzles/{after(puzzle).id}")
    visitor.tap("#back")
    visitor.reload()
    expect(visitor[".puzzle-card.perfect"]).to_have_id(f"puzzle-{puzzle.id}")


def after(puzzle):
    puzzles = book(puzzle.game)
    return puzzles[(puzzles.index(puzzle) + 1) % len(puzzles)]


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_line_is_punished_and_the_solution_can_be_followed(visit, game):
    puzzle = first(game, "hold", 1)
    wrong = next(line for line in first_lines(puzzle, right=False) if play(Attempt(puzzle), line).solved is False)
    visitor = visit().open(f"{game}/puzzles/{puzzle.id}")
    attempt = make(visitor, Attempt(puzzle), wrong)
    visitor.sees("Not this time")
    visitor.sees(attempt.game.tell(attempt.events(0)[-1], attempt.view(0), names(puzzle)))
    visitor.tap("#result #retry")
    visitor.tap("#do-hint")
    visitor.tap("#reveal")
    while not visitor["[data-pointed], #result"].first.evaluate("found => found.id == 'result'"):
        visitor.tap("[data-pointed]")
    visitor.sees("That is the solution")
    visitor.tap("#back")
    visitor.sees(f"0 of {len(book(game))} solved")
    expect(visitor[".puzzle-card.tried"]).to_have_id(f"puzzle-{puzzle.id}")


def names(puzzle):
    return ["You" if seat == puzzle.goal.seat else "Computer" for seat in (0, 1)]


def test_running_out_of_turns_says_what_is_left(visit):
    puzzle = first("zenshinken", "win", 1)
    visitor = visit().open(f"zenshinken/puzzles/{puzzle.id}")
    visitor.press("Pass")
    visitor.sees("Cards are left over")
    visitor.tap("#main")
    visitor.sees("Still to play: ")
    visitor.tap("#retry")
    make(visitor, Attempt(puzzle), puzzle.line)
    visitor.sees("Solved!")


def test_the_daily_puzzle_follows_the_local_date_and_a_link_to_no_puzzle_says_so(visit):
    now = datetime.now(UTC)
    hours = 14 if now.hour >= 11 else -12  # A date other than Greenwich's, and an hour or more from midnight.
    visitor = visit(timezone_id=f"Etc/GMT{-hours:+}").open("zenshinken/puzzles/daily")
    address = f"#/zenshinken/puzzles/{daily('zenshinken', (now + timedelta(hours=hours)).toordinal()).id}"
    expect(visitor.page).to_have_url(visitor.host.address + address)
    visitor.open("zenshinken/puzzles")
    expect(visitor["#daily"]).to_have_attribute("href", address)
    visitor.open("zenshinken/puzzles/gone").sees("cut short or damaged")
