"""Saves, the history and the worker, when things go wrong."""

import json
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import fudaba
from fudaba.core.record import Record
from page.storage.saves import HUMAN
from tests.browser.bouts import MY_MOVE, before_a_chain, one_step
from tests.browser.visitor import DESKTOP
from tests.engine.contenders import CONTENDERS

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
HOLD_THE_ANSWER = """Worker = class extends Worker {
    set onmessage(hear) {
        super.onmessage = (event) => (event.data.kind === "answer" ? (window.answer = () => hear(event)) : hear(event));
    }
}"""


def resign(visitor):
    for name in ("Menu", "Resign", "Resign"):
        visitor.press(name)


@pytest.mark.parametrize(
    "trouble", [FULL, pytest.param(BLOCKED, marks=pytest.mark.real_worker)], ids=["full", "blocked"]
)
def test_without_storage_the_game_plays_and_says_that_it_cannot_save(visit, trouble):
    visitor = visit()
    visitor.context.add_init_script(trouble)
    visitor.open().press("Quick match")
    visitor.sees("Cannot save")
    for _ in range(6):
        one_step(visitor)
    assert visitor.misfits() == []
    resign(visitor)
    visitor.open("history")
    expect(visitor[".history li"]).to_have_count(1)


def test_a_closed_tab_resumes_from_the_first_screen(visit):
    visitor = visit().open("zenshinken/play")
    one_step(visitor)
    visitor[MY_MOVE].wait_for()
    before = visitor[".dojo"].aria_snapshot()
    visitor.page.close()
    visitor.page = visitor.context.new_page()
    visitor.open().press("Continue")
    expect(visitor[".dojo"]).to_be_visible()
    assert visitor[".dojo"].aria_snapshot() == before


def test_a_stale_tab_is_told_and_overwrites_nothing(visit):
    match, first, second = before_a_chain()
    visitor = visit().resume(match)
    other = visitor.context.new_page()
    visitor.open("zenshinken", other)
    other.click(f"#hand-{first}")
    visitor.sees("This match has moved on in another tab.")
    visitor.press("Continue here")
    visitor.tap(f"#hand-{second}")
    assert visitor.saved("zenshinken").draft == [f"play {first}", f"play {second}"]


def test_an_unreadable_save_is_explained_offered_and_kept(visit):
    damaged = '{"format":1,"id":"x","game":"zensh'
    visitor = visit().keep("match:zenshinken", damaged).open()
    visitor.press("Continue")
    visitor.sees("The saved data is damaged.")
    for name in ("New match", "Start", "Home", "History"):
        visitor.press(name)
    with visitor.page.expect_download() as download:
        visitor.press("Download it")
    assert Path(download.value.path()).read_text() == damaged


def test_a_replaced_match_goes_into_the_history_and_survives_a_reload(visit):
    match = before_a_chain()[0]
    visitor = visit().resume(match)
    for name in ("Menu", "New match", "Start", "Home", "History"):
        visitor.press(name)
    visitor.reload()
    visitor.sees("Unfinished")
    visitor.press("More")
    with visitor.page.expect_download() as download:
        visitor.press("Download the record")
    assert Path(download.value.path()).read_text() == match.record()


@pytest.mark.real_worker
def test_a_crashed_worker_restarts(visit):
    visitor = visit()
    visitor.context.add_init_script("""{
        const post = Worker.prototype.postMessage;
        let crashed = false;
        Worker.prototype.postMessage = function (request) {
            if (crashed || request === "start") return post.call(this, request);
            crashed = true;
            setTimeout(() => this.dispatchEvent(new Event("error")));
        };
    }""")
    visitor.open("zenshinken/play")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")


@pytest.mark.real_worker
def test_a_worker_that_never_starts_gives_a_reason_and_a_retry(visit, host):
    host.broken.add("worker.js")
    visitor = visit().open("zenshinken/play")
    visitor.sees("The computer opponent could not move.")
    host.broken.clear()
    visitor.press("Try again")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")
    visitor.errors.clear()


@pytest.mark.real_worker
def test_a_worker_that_failed_while_idle_is_not_asked(visit, host):
    host.broken.add("worker.js")
    visitor = visit()
    visitor.context.add_init_script("""{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) {
            if (this.failed) throw new Error("A request went to a failed worker.");
            this.addEventListener("error", () => (window.failed = this.failed = true));
            post.call(this, request);
        };
    }""")
    visitor.open().page.wait_for_function("() => window.failed")
    host.broken.clear()
    visitor.errors.clear()
    visitor.press("Quick match")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")


def test_an_answer_to_a_position_that_has_gone_is_dropped(visit):
    visitor = visit()
    visitor.context.add_init_script(HOLD_THE_ANSWER)
    visitor.open("zenshinken/play").page.wait_for_function("() => window.answer")
    resign(visitor)
    record = visitor.saved("zenshinken").record
    visitor.page.evaluate("() => answer()")
    visitor.page.wait_for_timeout(200)  # For Python's own tasks, which leave no sign if all is well.
    assert visitor.saved("zenshinken").record == record
    assert json.loads(record)["moves"][-1] == "resign 0"


@pytest.mark.parametrize("game", CONTENDERS, ids=lambda contender: contender.game)
def test_the_computers_hidden_cards_change_nothing_in_the_page(visit, game):
    # A forced move would be made unasked, and the computer would answer it.
    choices = (match for match in islice(game.positions(3), 15, None) if len(match.legal_moves()) > 1)
    match = next(match for match in choices if match.to_move == 0)
    other = fudaba.load_match(Record(game.game, *game.with_other_secrets(match, 1, Random(1))).text())
    assert game.hidden(other.view(1)) != game.hidden(match.view(1))
    pages = [
        visit(DESKTOP).resume(each, [HUMAN, "casual"])["[data-offline] body"].inner_html() for each in (match, other)
    ]
    assert pages[0] == pages[1]
