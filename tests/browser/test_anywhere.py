"""The snapshot, the late half of the library, the policy, the one-file edition and backups."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import battles, bouts
from tests.browser.mishaps import unsent
from tests.browser.past_matches import finished_save

SNAPSHOT = """async () => {
    for (const name of (await caches.keys()).filter((name) => name.includes("snapshot"))) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) return [name, key.url];
    }
}"""
SPOIL = """async ([[name, key], keep]) => {
    const kept = await caches.match(key);
    const bytes = new Uint8Array(await kept.arrayBuffer());
    const spoiled = keep ? bytes.subarray(0, keep) : bytes.fill(7, 100_000);
    await (await caches.open(name)).put(key, new Response(spoiled, { headers: kept.headers }));
}"""


def snapshot_of(visitor):
    for _ in range(300):
        if found := visitor.page.evaluate(SNAPSHOT):
            return found
        visitor.page.wait_for_timeout(200)
    raise AssertionError("no snapshot was made")


@pytest.mark.real_worker
def test_visits_from_one_snapshot_deal_different_cards_and_a_spoiled_one_does_no_harm(visit):
    visitor, deals = visit(service_workers="allow"), set()
    visitor.context.add_init_script(unsent("start"))
    snapshot_of(visitor.open())
    for _ in range(2):
        visitor.page.evaluate("localStorage.clear()")
        visitor.reload()
        assert visitor["#progress"].get_attribute("value") == "0", "it started the ordinary way"
        visitor.press("Quick match")
        bouts.one_step(visitor)
        deals.add(tuple(visitor.saved("zenshinken").record.split(",")[3:11]))
        visitor.press("Home")
    assert len(deals) == 2

    for keep in (5_000_000, 0):
        visitor.page.evaluate(SPOIL, [snapshot_of(visitor), keep])
        visitor.reload()
        assert visitor["#progress"].get_attribute("value") != "0"
    visitor.errors.clear()


@pytest.mark.real_worker
def test_a_first_visit_plays_before_the_rest_arrives_and_says_if_it_does_not(visit, host):
    host.broken.add("rest.data")
    visitor = visit().open("zenshinken/new")
    visitor.page.get_by_label("Two people").check()
    visitor.press("Start")
    for _ in range(8):
        bouts.one_step(visitor)
    visitor.open("history").sees("Part of the game did not arrive")
    host.broken.clear()
    visitor.press("Try again")
    visitor.sees("Your finished matches will be here.")
    visitor.errors.clear()


def test_the_policy_stops_a_script_that_got_into_the_page(visit):
    visitor = visit().open()
    visitor.page.evaluate("""() => document.body.append(
        Object.assign(document.createElement("script"), { textContent: "window.ran = true" }))""")
    assert visitor.page.evaluate("window.ran") is None
    assert "Content Security Policy" in visitor.errors.pop()


def test_an_unexpected_error_gives_a_plain_message_and_the_record(visit):
    match = bouts.before_a_chain()[0]
    visitor = visit().resume(match)
    visitor["#main"].evaluate("main => main.dataset.act = 'explode'")
    visitor.tap("#main")
    visitor.sees("Something went wrong")
    with visitor.page.expect_download() as download:
        visitor.press("Download the record")
    assert Path(download.value.path()).read_text() == match.record()
    assert "explode" in visitor.errors.pop()


@pytest.mark.real_worker
def test_the_one_file_edition_plays_both_games_against_the_computer_from_disk(visit, host, tmp_path):
    visitor = visit().open("about")
    with visitor.page.expect_download() as download:
        visitor.press("Download Fudaba as one file")
    download.value.save_as(tmp_path / "fudaba.html")
    visitor.context.close()
    host.stop()
    host.address = (tmp_path / "fudaba.html").as_uri()
    visitor = visit()
    visitor.open().press("Quick match")
    for _ in range(8):
        assert bouts.one_step(visitor)
    visitor.open("twinkle-master/play")
    for _ in range(8):
        assert battles.one_step(visitor)
    assert visitor[".piece use"].first.evaluate("use => use.getBBox().width") > 0
    visitor.open("twinkle-master/deck/venom").press("Share")
    expect(visitor["#deck-code"]).to_be_visible()
    expect(visitor["#deck-link"]).to_be_hidden()  # It would be a path on this disk.


def test_one_file_moves_everything_to_another_browser(visit):
    game = "twinkle-master"
    old = visit().keep("history:old", finished_save(game).text()).open(f"{game}/decks")
    old.press("New deck")
    old.tap(".option")
    old.open("zenshinken/play").open("history")
    with old.page.expect_download() as download:
        old.press("Back up all")

    new = visit().open("history")
    new["#field-import"].set_input_files(download.value.path())
    new.sees("merged")
    expect(new[".history li"]).to_have_count(1)
    assert new.saved("zenshinken").id == old.saved("zenshinken").id
    new.open(f"{game}/decks").sees("Unnamed deck")


def test_python_never_switches_stacks_which_can_crash_chromium(visit):
    visitor = visit()
    visitor.context.add_init_script("WebAssembly.promising = () => { throw new Error('a stack switch') }")
    visitor.open("zenshinken/play")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")
