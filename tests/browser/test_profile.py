"""A rating from the first hint to another browser's profile."""

import re

from playwright.sync_api import expect

from page.storage.saves import HUMAN
from tests.browser.past_matches import finished_save
from tests.page.every_kind import backup_of

GAME = "zenshinken"


def test_old_wins_an_even_match_with_a_hint_a_backup_and_a_deletion_all_add_up(visit):
    wins = [finished_save(GAME, id=f"w{n}", time=n, players=["casual", HUMAN]) for n in range(16)]
    hinted = finished_save(GAME, id="hinted", time=20, players=["expert", HUMAN], hints=[9])
    visitor = visit().keep("history:w0", wins[0].text()).keep("history:hinted", hinted.text())
    visitor.keep(f"match:{GAME}", hinted.text()).open()
    expect(visitor[f"#{GAME}-standing"]).to_contain_text("1 of 5 matches")

    visitor.press("History")
    expect(visitor["#rating"]).to_have_text("Finding your level 1 of 5 matches")
    expect(visitor[".history li"].first).to_contain_text("Hints")
    expect(visitor[".bests"]).to_contain_text("Longest chain")
    for name in ("Play an even match", "Start"):
        visitor.press(name)
    visitor.tap_quickly("#do-hint")
    visitor.press("Show the hint")
    visitor.sees("Winning chance")
    for name in ("Menu", "Resign", "Resign"):
        visitor.press(name)
    loss = visitor.saved(GAME)
    assert loss.hints
    expect(visitor["#rated"]).to_have_text("Finding your level 2 of 5 matches")
    visitor.press("Rematch")
    assert visitor.saved(GAME).against < loss.against

    other = visit().open("history")
    other.bring(visitor.open("history").download("Back up all"))
    expect(other["#rating"]).to_contain_text("2 of 5 matches")
    expect(other[".change, .rating-chart"]).to_have_count(0)
    other.tap(".lost [data-act=more]")
    for name in ("Delete", "Delete"):
        other.press(name)
    expect(other["#rating"]).to_have_text("Finding your level 1 of 5 matches")

    other.bring(backup_of(history=[save.text() for save in wins]))
    other.sees("See all (17)")
    expect(other["#rating"]).to_have_text(re.compile(r"^\d+$"))
    expect(other[".curve i"]).to_have_count(12)
    other.tap(".tallies button")
    expect(other[".history .change"]).to_have_count(11)
    expect(other[".history li"]).to_have_count(15)
    other.press("Next page")
    expect(other[".history li"]).to_have_count(1)
    other.press("Lost")
    other.sees("No match fits these filters.")
