"""Once the page is playable, whatever fails gives its true cause, and is tried again if that can help."""

import pickle

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import QUICK_STALLS, QUICK_WAITS, leave, next_build

pytestmark = pytest.mark.real_worker

LOST = "Part of the game did not arrive"
# Counts the jobs. `job` is sent in place of each, and while `killing`, each ends its worker.
MEDDLE = """{
    const post = Worker.prototype.postMessage;
    window.asked = 0;
    Worker.prototype.postMessage = function (request) {
        if (typeof request === "string") return post.call(this, request);
        asked++;
        if (!window.killing) return post.call(this, window.job ? new Uint8Array(job) : request);
        this.dispatchEvent(new MessageEvent("message", { data: { kind: "alive" } }));
        this.terminate();
    };
}"""


def test_a_lost_connection_is_named_in_either_language_and_mends_without_an_event(visit, host):
    visitor, held = visit(hurry=False), []
    visitor.context.add_init_script(QUICK_WAITS)
    visitor.page.route("**/rest.data", lambda route: held.append(route), times=1)
    with visitor.page.expect_request("**/rest.data"):
        visitor.open()
    visitor.press("Quick match")
    host.unreachable = True
    held[0].abort()
    visitor.sees(LOST)
    visitor.press("日本語")
    visitor.sees("通信状態を確かめてください")
    visitor.page.evaluate("location.hash = '/history'")
    expect(visitor[".problem"]).to_contain_text("通信状態を確かめてください")
    host.unreachable = False
    expect(visitor["#title"]).to_have_text("対戦履歴")
    leave(visitor)


def test_a_deploy_after_the_first_screen_offers_a_reload_that_keeps_the_match(visit, host, tmp_path):
    host.broken.add("rest.data")
    visitor = visit().open()
    host.folder = next_build(tmp_path / "next")
    visitor.page.evaluate("location.hash = '/history'")
    expect(visitor[".problem"]).to_contain_text("Fudaba has been updated")
    visitor.page.evaluate("location.hash = '/zenshinken/play'")
    expect(visitor[".message"]).to_contain_text("Fudaba has been updated")
    assert visitor.misfits() == []
    match = visitor.saved("zenshinken").id
    host.broken.clear()
    visitor.press("Reload")
    expect(visitor["body[data-next] .dojo"]).to_be_visible()
    assert visitor.saved("zenshinken").id == match
    leave(visitor)


def test_a_fault_in_a_job_is_told_from_lack_of_memory(visit):
    def job(code):
        return f"window.job = {list(pickle.dumps((exec, (code,))))}"

    visitor = visit()
    visitor.context.add_init_script(f"{MEDDLE}; {job('1 / 0')}")
    visitor.open("zenshinken/play").sees("that is a fault in Fudaba")
    assert visitor.page.evaluate("asked") == 1
    report = visitor.errors.pop()
    assert "Traceback" in report
    assert "ZeroDivisionError" in report

    visitor.page.evaluate(job("raise MemoryError"))
    visitor.press("Try again")
    visitor.sees("Memory ran out")


def test_a_killed_worker_is_restarted_once_and_then_named(visit):
    visitor = visit()
    visitor.context.add_init_script(f"{MEDDLE}; {QUICK_WAITS}; window.killing = true")
    visitor.open("zenshinken/play").sees("The browser stopped the work")
    assert visitor.page.evaluate("asked") == 2


def test_a_stall_in_the_page_or_the_worker_ends_in_a_reason_but_a_slow_line_plays(visit, host, tmp_path):
    host.folder = next_build(tmp_path / "next", worker_preamble=QUICK_STALLS)
    visitor = visit(hurry=False)
    visitor.context.add_init_script(QUICK_STALLS)
    visitor.page.route("**/sw.js", lambda route: route.abort())  # So that only the player tries again.
    host.stalled = {"rest.data"}
    visitor.open("zenshinken/play").sees(LOST)

    host.stalled, host.slow = {"python.data"}, {"rest.data"}
    with visitor.page.expect_worker():  # The page starts one only when it has all of rest.data.
        visitor.press("Try again")
    host.slow = set()
    visitor.sees(LOST)

    host.stalled, host.slow = set(), {"python.data"}
    visitor.press("Try again")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")
    leave(visitor)
