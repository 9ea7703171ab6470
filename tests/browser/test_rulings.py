"""Changed house rulings are always in sight, and can be put back."""

from playwright.sync_api import expect

import fudaba

GAME = "twinkle-master"
CHANGE = "Trading places with an ally (TH22): not allowed"


def rulings_of(visitor):
    setup = fudaba.load_match(visitor.saved(GAME).record).setup
    return setup["trade_places"], setup["step_cost"]


def test_changed_rulings_are_named_and_reset_and_a_rematch_for_two_keeps_the_decks(visit):
    visitor = visit().open(f"{GAME}/new")
    visitor.tap("summary")
    visitor.page.get_by_label("Stars for a step").select_option("2")
    visitor.sees("Stars for a step (TH6): 2")
    visitor.press("Reset")
    expect(visitor.page.get_by_label("Stars for a step")).to_have_value("1")
    visitor.page.get_by_label("Trading places").select_option("False")
    visitor.page.get_by_label("Two people").check()
    visitor.sees("Moon’s deck")
    visitor.press("Start")
    assert rulings_of(visitor) == (False, 1)

    decks = fudaba.load_match(visitor.saved(GAME).record).setup["decks"]
    for name in ("Menu", "Resign", "Resign", "Rematch"):
        visitor.press(name)
    assert fudaba.load_match(visitor.saved(GAME).record).setup["decks"] == decks

    visitor.open(f"{GAME}/new").sees(CHANGE)
    visitor.open(GAME).press("1 ruling changed")
    visitor.sees(CHANGE)
    visitor.press("Reset for new matches")
    visitor.sees("A new match will use the usual rulings.")
    visitor.open(f"{GAME}/new").press("Start")
    expect(visitor[".table"]).to_be_visible()
    assert rulings_of(visitor) == (True, 1)
    expect(visitor["#rulings"]).to_have_count(0)
