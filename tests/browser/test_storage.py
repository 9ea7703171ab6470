"""The store, in a real browser's storage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.storage.saves import HUMAN, PRACTICE
from tests.browser import bouts
from tests.browser.friends import TO_SEND, invite
from tests.browser.past_matches import finished_save
from tests.browser.test_keeping import resign
from tests.browser.visitor import PREFIX, save_of
from tests.page.every_kind import EVERY_KIND, backup_of

RELEASED = json.loads(Path(__file__).with_name("storage-1.json").read_text(encoding="utf-8"))
"""All that version 0.1.0 left in a browser after some play."""
DEEP = "[" * 10_000 + "]" * 10_000

PLANT = """async ([prefix, { localStorage: local, indexedDB: filed }]) => {
    for (const key in local) localStorage[prefix + key] = local[key];
    const opening = indexedDB.open(prefix);
    opening.onupgradeneeded = () => {
        const kept = opening.result.createObjectStore("kept");
        for (const key in filed) kept.put(filed[key], key);
    };
    await new Promise((done) => (opening.onsuccess = done));
}"""
# Each breaks a storage for as long as `window.broken` is set.
NO_DATABASE = """{
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
        if (window.broken) throw new DOMException("", "UnknownError");
        return transaction.apply(this, given);
    };
}"""
NO_ROOM = """{
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...given) {
        if (window.broken) throw new DOMException("", "QuotaExceededError");
        setItem.apply(this, given);
    };
}"""


def local_keys(visitor):
    return {key.removeprefix(PREFIX) for key in visitor.page.evaluate("Object.keys(localStorage)")}


def test_all_that_the_first_release_stored_opens_whole(visit, host):
    visitor = visit()
    visitor.page.goto(f"{host.address}licences.txt")
    visitor.page.evaluate(PLANT, [PREFIX, RELEASED])
    visitor.open().sees("Your turn")
    visitor.page.wait_for_function("() => !Object.keys(localStorage).some((key) => /:(set|deck):/.test(key))")
    visitor.reload()
    visitor.press("Back up")
    with visitor.page.expect_download() as download:
        visitor.press("Back up all")
    backup = json.loads(download.value.path().read_bytes())
    assert backup["shelf"].items() >= RELEASED["localStorage"].items()
    assert backup["history"] == list(RELEASED["indexedDB"].values())

    visitor.tap(".history .entry")
    expect(visitor[".table.watching"]).to_be_visible()
    visitor.open("zenshinken/play")[bouts.MY_MOVE].wait_for()
    assert visitor.saved("zenshinken").id == json.loads(RELEASED["localStorage"]["match:zenshinken"])["id"]
    visitor.open("twinkle-master/new")
    expect(visitor["#field-cards option:checked"]).to_have_text("星の巻")
    expect(visitor.page.get_by_role("radio", name="Comet")).to_be_checked()
    visitor.open("zenshinken/puzzles").tap("#grade-3")
    expect(visitor[".puzzle-card.tried"]).to_have_count(1)
    visitor.open("friends").tap(".friend-list a")
    expect(visitor[".dojo[data-step=stance]"]).to_be_visible()
    expect(visitor["html"]).to_have_attribute("data-theme", "dark")


def test_a_database_that_fails_is_never_taken_for_an_empty_one(visit):
    visitor = visit().keep("history:old", finished_save("zenshinken").text())
    visitor.context.add_init_script(NO_DATABASE)
    visitor.open("history").page.wait_for_function(f"() => !localStorage['{PREFIX}history:old']")
    file = visitor.download("Back up all")
    visitor.page.evaluate("window.broken = true")
    visitor.open("settings").open("history").sees("Your history cannot be read just now.")
    expect(visitor[".empty"]).to_have_count(0)
    visitor.bring(file)
    visitor.sees("Nothing was imported")
    visitor.press("Back up all")
    visitor.sees("the backup would lack them")
    assert json.loads(visitor.download("Back up the rest"))["history"] == []
    visitor.page.evaluate("window.broken = false")
    visitor.press("Try again")
    expect(visitor[".history li"]).to_have_count(1)


def test_a_database_that_never_answers_does_not_stop_a_match(visit):
    visitor = visit()
    visitor.context.add_init_script("IDBFactory.prototype.open = () => ({})")
    visitor.open("zenshinken/play").sees("not letting Fudaba read")
    assert bouts.one_step(visitor)


def test_with_no_room_an_import_tells_the_truth_and_a_link_waits_until_it_is_saved(visit):
    deck = '{"format":1,"set":"starlight","name":"Kept","cards":[]}'
    visitor = visit()
    visitor.context.add_init_script(f"{NO_ROOM}; window.broken = true")
    visitor.open("history").bring(backup_of({"puzzle:a": '{"mark":"solved"}', "deck:1": deck}))
    visitor.sees("Storage is full, so 1 item was not imported.")
    visitor.reload()
    visitor.open("twinkle-master/decks").sees("Kept")

    invite(visitor, "zenshinken")
    visitor.sees("Your link cannot be sent until the match is saved.")
    expect(visitor[TO_SEND]).to_have_count(0)
    visitor.page.evaluate("window.broken = false")
    visitor.tap("#save-again")
    expect(visitor["#link"]).to_be_visible()
    expect(visitor["#notice"]).to_be_empty()


def test_no_stored_item_stops_the_start(visit):
    keys = list(EVERY_KIND)
    keys += [f"{kind}:{game}" for kind in ("choices", "lesson") for game in ("zenshinken", "twinkle-master")]
    visitor = visit().open("history")
    visitor.bring(backup_of(dict.fromkeys(keys, DEEP)))
    visitor.sees("cannot be opened")
    visitor.page.evaluate(
        "([keys, text]) => keys.forEach((key) => (localStorage[key] = text))", [[PREFIX + key for key in keys], DEEP]
    )
    visitor.open().reload()
    of_a_game = [f"zenshinken{screen}" for screen in ("", "/learn", "/puzzles", "/journeys", "/collection")]
    for address in (*of_a_game, "workshop", "twinkle-master/decks", "friends", "history"):
        expect(visitor.home().open(address)["#title"]).to_be_visible()
    visitor.open("twinkle-master/play")[".night"].wait_for()


def test_a_name_cannot_reverse_the_words_around_it(visit):
    stored = json.dumps({"format": 1, "game": "zenshinken", "name": "a\u202eb", "cards": []})
    visitor = visit().keep("set:a", stored).open("workshop/a")
    visitor.press("Delete the set")
    assert visitor["#sheet-title"].text_content() == "Delete “ab”?"
    assert "\u202e" not in visitor.page.title()


@pytest.mark.parametrize("opened", ["from a review", "after a reload"])
def test_a_rematch_of_practice_leaves_the_real_match_alone(visit, opened):
    real = save_of(bouts.before_a_chain()[0])
    visitor = visit().keep("match:zenshinken", real.text()).keep("history:old", finished_save("zenshinken").text())
    visitor.open("replay/old")["#scrub"].fill("3")
    visitor.press("Try again from here")
    if opened == "after a reload":
        visitor.reload()
    resign(visitor)
    visitor.press("Rematch")
    expect(visitor["#result"]).to_have_count(0)
    expect(visitor["#title"]).to_have_text("Practice")
    assert visitor.saved("zenshinken") == real
    assert json.loads(visitor.page.evaluate(f"localStorage['{PREFIX}practice:zenshinken']"))["kind"] == PRACTICE


def test_the_history_continues_and_deletes_and_an_unfinished_match_keeps_its_secrets(visit):
    waiting = save_of(bouts.before_a_chain()[0], [HUMAN, "strong"])
    visitor = visit().keep("history:test", waiting.text()).keep("history:old", finished_save("zenshinken").text())
    visitor.open("replay/test")[".dock.replay"].wait_for()
    expect(visitor["#do-views"]).to_have_count(0)
    visitor.open("history").tap(".lost [data-act=more]")
    visitor.press("Delete")
    visitor.sees("It will no longer count in your profile.")
    visitor.press("Delete")
    visitor.sees("0 of 5 matches")
    visitor.press("Continue")
    assert visitor.saved("zenshinken") == waiting
    visitor.open("history").sees("Your finished matches will be here.")


def test_options_that_were_only_tried_do_not_change_what_play_starts(visit):
    visitor = visit().open("twinkle-master/new")
    visitor.page.get_by_label("Expert").check()
    visitor.page.get_by_label("Full game").check()
    visitor.tap("#invite")
    visitor.page.get_by_label("Venom and Stone").check()
    visitor.tap("#start")
    visitor.open("twinkle-master/play")[".night"].wait_for()
    save = visitor.saved("twinkle-master")
    setup = json.loads(save.record)["setup"]
    assert (save.players[1], setup["beginner"], "regulus" in setup["decks"][0]) == ("beginner", True, True)


def test_play_asks_first_if_the_chosen_deck_is_unfinished(visit):
    visitor = visit().keep("deck:1", '{"format":1,"set":"starlight","name":"Half","cards":["vega"]}')
    visitor.keep("choices:twinkle-master", '{"picks":{"deck":"1"}}').open("twinkle-master/play")
    visitor.sees("“Half” is unfinished, so another deck is chosen here.")
    assert "match:twinkle-master" not in local_keys(visitor)
    visitor.press("Start")
    expect(visitor[".night"]).to_be_visible()


def test_a_backup_is_offered_once_there_is_something_to_lose_and_two_tabs_share_a_deck(visit):
    visitor = visit().open()
    other = visitor.context.new_page()
    visitor.open("twinkle-master/decks", other)
    expect(visitor[".backup-offer"]).to_have_count(0)
    other.get_by_text("New deck").click()
    other.get_by_label("Deck name").fill("Shared")
    visitor.sees("Browsers can erase saved games.")
    visitor.press("Not now")
    expect(visitor[".backup-offer"]).to_have_count(0)
    visitor.open("twinkle-master/decks")
    visitor.tap(".deck:has-text('Shared')")
    other.click("#card-vega")
    expect(visitor["#card-vega"]).to_have_attribute("aria-pressed", "true")
    other.get_by_role("button", name="Delete").click()
    other.click("dialog .primary")
    expect(visitor["#title"]).to_have_text("Decks")
