"""Puzzles: solving, failing, help and progress."""

from datetime import date

import pytest
from playwright.sync_api import expect

from fudaba.games import GAMES
from fudaba.puzzles.answers import solution
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import book, daily
from page.storage.puzzles import PuzzleLog
from tests.browser import battles
from tests.engine.puzzles.playing import first, first_lines
from tests.page.mistaken import with_a_mistake
from tools.puzzles.proving import play

MY_MOVE = ".table:not([data-step=wait])"


def make(visitor, attempt, line):
    """Tap out a line, and follow it in a twin of the page's attempt."""
    tap_out(visitor, attempt, line)
    return play(attempt, line)


def tap_out(visitor, attempt, line):
    visitor[MY_MOVE].wait_for()
    if attempt.game.name == "twinkle-master":
        battles.make(visitor, attempt, line)
        visitor.tap("#main")
        return
    for move in line:
        verb, _, noun = move.partition(" ")
        visitor.tap({"play": f"#hand-{noun}", "flip": f"#{noun}"}.get(verb, "#main"))
    if line[-1] not in ("end", "keep") and attempt.preview(line).view.result is None:
        visitor.tap("#main")


@pytest.mark.parametrize(("game", "language"), list(zip(GAMES, ("en", "ja"), strict=True)))
def test_a_puzzle_is_solved_by_any_right_line_and_leads_to_the_next(visit, game, language):
    puzzle = first(game, "win", 2)
    visitor = visit(language=language).open()
    visitor.tap(f"a[href='#/{game}/puzzles']")
    visitor.tap(f"#grade-{puzzle.grade}")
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
    visitor.press("Solution")
    visitor.press("Keep trying")
    expect(visitor["[data-pointed]"]).to_have_count(0)
    visitor.press("Solution")
    visitor.press("Show it")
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
    visitor.sees("If this is your answer")
    visitor.tap("#main")
    visitor.sees("Still to play: ")
    visitor.tap("#retry")
    make(visitor, Attempt(puzzle), puzzle.line)
    visitor.sees("Solved!")


def solve(visitor, puzzle):
    attempt = make(visitor, Attempt(puzzle), puzzle.line)
    while attempt.solved is None:
        make(visitor, attempt, solution(*attempt.question()))


def set_clock(visitor, time):
    """As if the page had been in the background until then."""
    visitor.page.evaluate("(time) => { window.shift = Date.parse(time) - realNow() }", time)
    visitor.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


SHIFTED_CLOCK = """
    window.realNow = Date.now.bind(Date);
    window.shift = Date.parse("2027-01-04T23:00+09:00") - realNow();
    Date.now = () => realNow() + shift;
"""


def test_the_daily_turns_over_at_local_midnight_and_builds_a_streak_to_share(visit):
    visitor, monday = visit(timezone_id="Asia/Tokyo"), date(2027, 1, 4).toordinal()
    visitor.context.add_init_script(SHIFTED_CLOCK)
    visitor.open("zenshinken/puzzles/daily")
    solve(visitor, daily("zenshinken", monday))
    visitor.sees("Perfect!")
    visitor.tap("#back")
    visitor.sees("Solved. Another comes tomorrow.")
    set_clock(visitor, "2027-01-05T00:01+09:00")
    expect(visitor["#daily"]).not_to_contain_text("Solved")
    visitor.tap("#daily")
    visitor.tap("#do-hint")
    solve(visitor, daily("zenshinken", monday + 1))
    visitor.sees("Solved!")
    visitor.tap("#share")
    expect(visitor["#shared-result"]).to_contain_text("2027-01-05 · Easy 💡🟩 Solved with a hint 🔥 2-day streak")
    visitor.open("zenshinken/puzzles/gone").sees("cut short or damaged")


def test_a_streak_run_goes_on_until_the_first_miss(visit):
    puzzle = first("zenshinken", "win", 1)
    log = PuzzleLog(climb=[1, 4, 0], climbed=[puzzle.id], best_climb=4)
    visitor = visit().keep("puzzles:zenshinken", log.text()).open("zenshinken/puzzles/streak")
    expect(visitor["#do-hint"]).to_have_count(0)
    solve(visitor, puzzle)
    expect(visitor["#news"]).to_have_text("5 in a row Best: 5")
    visitor.tap("#next")
    visitor.tap("#do-menu")
    visitor.press("End the run and show the solution")
    visitor.sees("Run over: 5")
    visitor.tap("#back")
    expect(visitor["#streak-mode .figure"]).to_have_text("Best 5")
    expect(visitor["#rated-mode"]).to_contain_text("Finding your level 2 of 5 puzzles")
    far = [each for each in book("zenshinken") if each.grade == 3][70]
    for control in ("#grade-3", "#page-after", f"#puzzle-{far.id}", "#back"):
        visitor.tap(control)
    expect(visitor[f"#puzzle-{far.id}"]).to_be_focused()
    expect(visitor[f"#puzzle-{far.id}"]).to_be_in_viewport()


def test_a_mistake_from_an_old_review_comes_back_and_the_coach_judges_the_answer(visit):
    save, review, position, good = with_a_mistake("zenshinken")
    visitor = visit().keep(f"history:{save.id}", save.text()).keep(f"review:{save.id}", review.text())
    visitor.open("zenshinken/puzzles")
    expect(visitor["#mistakes-mode .figure"]).to_have_text("To do 1")
    visitor.tap("#mistakes-mode")
    visitor.sees("Last time: ")
    assert visitor.misfits() == []
    tap_out(visitor, position, good)
    visitor.sees("It comes back in 4 days.")
    visitor.tap("#next")
    visitor.tap("#mistakes-mode")
    visitor.sees("1 will come back on another day.")


def test_a_battle_puzzle_opens_with_a_prompt_and_does_not_announce_a_winning_draft(visit):
    puzzle = daily("twinkle-master", date(2027, 1, 4).toordinal())
    visitor = visit().open(f"twinkle-master/puzzles/{puzzle.id}")
    expect(visitor["#prompt"]).to_be_visible()
    battles.make(visitor, Attempt(puzzle), puzzle.line)
    expect(visitor["#puzzle"]).to_contain_text("If this is your answer")
