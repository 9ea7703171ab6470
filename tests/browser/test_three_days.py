"""One player over three days and two time zones, and through a backup into another browser.

Every figure that the page shows or keeps is worked out again here, from the docs and not with the page's code.
"""

import json
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import groupby
from math import log, pi, sqrt
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

import fudaba
from fudaba.opponents import rating
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import daily
from tests.browser.screens import put
from tests.browser.test_puzzles import SHIFTED_CLOCK, make, set_clock, solve
from tests.browser.visitor import PREFIX, save_of
from tests.engine.puzzles.playing import first_lines

GAME, CARDS = "zenshinken", 16
MONDAY, TUESDAY, WEDNESDAY = (daily(GAME, date(2027, 1, day).toordinal()) for day in (4, 5, 6))
CASUAL, STRONG, EXPERT = (rating(GAME, level) for level in (1, 2, 3))
COMPUTER_DEVIATION, PUZZLE_DEVIATION = 50, 100


class Glicko(NamedTuple):
    """The first Glicko system. Over a few results the volatility hardly moves, and Glicko-2 comes to the same."""

    value: float
    deviation: float

    def after(self, opponent, its_deviation, score):
        q, drift = log(10) / 400, 0.06 * 173.7178
        weight = 1 / sqrt(1 + 3 * (q * its_deviation / pi) ** 2)
        expected = 1 / (1 + 10 ** (weight * (opponent - self.value) / 400))
        precision = 1 / (self.deviation**2 + drift**2) + (q * weight) ** 2 * expected * (1 - expected)
        return Glicko(self.value + q / precision * weight * (score - expected), sqrt(1 / precision))


@cache
def a_won_bout():
    """A win for the Novice with a chain of three: each move with its seat, and the match before the last move."""
    for seed in range(1, 500):
        match, greedy, moves = fudaba.new_match(GAME, seed), fudaba.opponent("greedy", 1), []
        while match.result is None:
            before, seat = match.record(), match.to_move
            moves.append((seat, greedy.choose(match.view(seat))))
            match.play(moves[-1][1])
        if match.result == 0 and moves[-2][0] == 1 and moves[-1][1].startswith("play") and feats_in(moves)[0] >= 3:
            return moves, fudaba.load_match(before, 1)
    raise AssertionError("no such bout")


def feats_in(moves):
    """The Novice's longest chain, the cards that the Master had left, and how far behind the Novice fell."""
    turns = [
        (seat, sum(move.startswith("play") for _, move in turn)) for seat, turn in groupby(moves, lambda each: each[0])
    ]
    behind = [sum(cards if seat else -cards for seat, cards in turns[:upto]) for upto in range(len(turns))]
    left = CARDS - sum(cards for seat, cards in turns if seat)
    return max(cards for seat, cards in turns if not seat), left, max(behind)


def travel(visitor, zone, time):
    visitor.zones.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    set_clock(visitor, time)


def arrive(visit, zone, time):
    visitor = visit()
    visitor.context.add_init_script(SHIFTED_CLOCK)
    visitor.zones = visitor.context.new_cdp_session(visitor.page)
    travel(visitor.open(), zone, time)
    return visitor


def win(visitor, level, against, **fields):
    """The bout is put in place one card from its end."""
    moves, match = a_won_bout()
    put(visitor, f"match:{GAME}", replace(save_of(match, ("human", level)), id=level, against=against, **fields))
    visitor.open(GAME).tap(f"#hand-{moves[-1][1].split()[1]}")
    expect(visitor["#result.won"]).to_be_visible()


def finish(visitor, puzzle):
    solve(visitor, puzzle)
    expect(visitor["#result #share"]).to_be_visible()


def kept(visitor, kind):
    """A rating is not shown yet after so few results."""
    return json.loads(visitor.page.evaluate("(key) => watch.stored(key)", f"{PREFIX}{kind}:{GAME}"))


def first_screen_says(visitor, puzzle, run, match_rating):
    expect(visitor[f"#{GAME}-puzzle"]).to_have_text(puzzle)
    expect(visitor[f"#{GAME}-run"]).to_have_text(run)
    expect(visitor[f"#{GAME}-standing"]).to_contain_text("Your belt WhiteFinding your level")
    assert kept(visitor, "rating")["value"] == pytest.approx(match_rating.value, abs=0.5)
    expect(visitor["#twinkle-master-puzzle"]).to_have_text("Not solved yet")
    expect(visitor["#twinkle-master-standing"]).to_be_empty()


def profile_says(visitor, match_rating, feats, puzzle_rating):
    chain, margin, deficit = feats
    expect(visitor["#rating"]).to_have_text("Finding your level 2 of 5 matches")
    assert kept(visitor, "rating")["value"] == pytest.approx(match_rating.value, abs=0.5)
    expect(visitor["#tile-won > *"]).to_have_text(["Matches won", "50%", "1 W · 1 L"])
    expect(visitor["#tile-puzzles"]).to_contain_text("Puzzles solved3")
    assert kept(visitor, "puzzles")["rating"][0] == pytest.approx(puzzle_rating.value, abs=0.5)
    expect(visitor["#tile-daily > *"]).to_have_text(["Daily streak", "3 days", "Best: 3"])
    expect(visitor[".tallies"].first.locator(".unseen")).to_have_text(
        [
            "Casual: won 1, drawn 0, lost 0.",
            "Strong: won 0, drawn 0, lost 1.",
            "Expert: won 0, drawn 0, lost 0. 1 more with hints.",
        ]
    )
    expect(visitor[".history li"]).to_have_count(3)
    for best in (f"{chain}Longest chain", f"{margin}Widest win", "1Rated wins in a row"):
        expect(visitor[".bests"]).to_contain_text(best)
    earned = {
        "First win": True,
        "In the flow": chain >= 3,
        "Whirlwind": chain >= 4,
        "No contest": margin >= 6,
        "The tortoise": deficit >= 3,
    }
    expect(visitor[".medal:has(.earned) .unseen"]).to_have_text([f"{name}: Earned" for name in earned if earned[name]])


def test_every_figure_is_right_over_three_days_two_time_zones_and_a_backup(visit):
    matches, puzzles = Glicko(1000, 500), Glicko(1000, 300)

    # Monday evening in Tokyo: a win, and the puzzle at the first try.
    player = arrive(visit, "Asia/Tokyo", "2027-01-04T21:00+09:00")
    win(player, "casual", CASUAL)
    matches = matches.after(CASUAL, COMPUTER_DEVIATION, 1)
    expect(player["#rated"]).to_have_text("Finding your level 1 of 5 matches")
    player.home().tap(f"#{GAME}-puzzle")
    finish(player, MONDAY)
    puzzles = puzzles.after(MONDAY.rating, PUZZLE_DEVIATION, 1)
    first_screen_says(player.home(), "Solved. 1-day streak", "One try a day", matches)

    # The page is left open overnight. It is Tuesday here, though still Monday in Greenwich.
    set_clock(player, "2027-01-05T07:00+09:00")
    first_screen_says(player, "1-day streak", "One try a day", matches)
    player.tap(f"#{GAME}-puzzle")
    player.tap("#do-hint")
    finish(player, TUESDAY)
    player.open(f"{GAME}/new").tap("[value=strong]")
    for name in ("Start", "Menu", "Resign", "Resign"):
        player.press(name)
    matches = matches.after(STRONG, COMPUTER_DEVIATION, 0)
    player.home().tap(f"#{GAME}-run")
    player.tap("#set-out")
    first_screen_says(player.home(), "Solved. 2-day streak", "0 of 7 beaten", matches)

    # Across the date line it is Monday again.
    travel(player, "America/Los_Angeles", "2027-01-04T23:00-08:00")
    first_screen_says(player, "Solved. 2-day streak", "One try a day", matches)

    # Wednesday there: the puzzle after a miss, and a win with a hint, which is not rated.
    set_clock(player, "2027-01-06T18:00-08:00")
    first_screen_says(player, "2-day streak", "One try a day", matches)
    player.tap(f"#{GAME}-puzzle")
    make(player, Attempt(WEDNESDAY), first_lines(WEDNESDAY, right=False)[0])
    player.tap("#retry")
    finish(player, WEDNESDAY)
    puzzles = puzzles.after(WEDNESDAY.rating, PUZZLE_DEVIATION, 0)
    win(player.home(), "expert", EXPERT, hints=[9])
    first_screen_says(player.home(), "Solved. 3-day streak", "One try a day", matches)
    feats = feats_in(a_won_bout()[0])
    player.press("History")
    profile_says(player, matches, feats, puzzles)
    backup = player.download("Back up all")

    # At that moment it is Thursday in Tokyo. Importing twice counts nothing twice.
    at_home = arrive(visit, "Asia/Tokyo", "2027-01-07T11:00+09:00")
    at_home.press("History")
    for _ in range(2):
        at_home.bring(backup)
        at_home.sees("The backup has been merged")
        profile_says(at_home, matches, feats, puzzles)
        at_home.home().press("History")
    first_screen_says(at_home.home(), "3-day streak", "One try a day", matches)
    expect(at_home[f"#{GAME}-journey"]).to_have_text("0 of 7 beaten")
