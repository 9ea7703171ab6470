"""Loading, failing to load, and updating."""

import json
import lzma
import shutil
import subprocess
import sys
from gzip import decompress
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import QUICK_STALLS, leave, next_build, unsent
from tests.browser.visiting import BYTES_BEFORE_PLAYABLE
from tests.engine.test_playthroughs import RECORDS, SEED
from tools.site.paths import DIST, ROOT

pytestmark = pytest.mark.real_worker

MOST_BYTES_BEFORE_PLAYABLE = 4_200_000
KEPT_WASM = """async () => {
    for (const name of (await caches.keys()).filter((name) => name.includes("wasm"))) {
        for (const key of await (await caches.open(name)).keys()) return [name, key.url];
    }
}"""


def test_a_first_visit_downloads_little_and_the_wasm_is_unpacked_once_unless_its_copy_is_damaged(visit, host):
    host.compress = True
    host.broken.add("rest.data")  # So that no worker starts before the copy is kept.
    visitor = visit().open()
    wasm_bytes = next(DIST.glob("*/*.xz")).stat().st_size
    assert wasm_bytes < visitor.page.evaluate(BYTES_BEFORE_PLAYABLE) <= MOST_BYTES_BEFORE_PLAYABLE
    kept = visitor.page.evaluate(f"watch.until({KEPT_WASM}, 'the wasm to be kept')")

    host.broken = {".xz", ".wasm"}
    visitor.reload()
    expect(visitor.open("zenshinken/play")[".dojo"]).to_have_attribute("data-step", "stance")

    host.broken = set()
    visitor.page.evaluate("async ([name, key]) => (await caches.open(name)).put(key, new Response('damaged'))", kept)
    visitor.reload()
    leave(visitor)


def test_the_first_screen_works_before_python_and_remembers_the_tap(visit, host):
    visitor, held = visit(), []
    visitor.page.route("**/python.data", lambda route: held.append(route))
    visitor.page.goto(host.address, wait_until="domcontentloaded")
    visitor.page.wait_for_function("() => document.querySelector('#progress').value > 0.5")
    assert visitor["#progress"].evaluate("bar => bar.value") < 1
    visitor.press("日本語")
    visitor.press("すぐ対戦")
    visitor.sees("まもなく始まります")
    held[0].continue_()
    visitor.sees("あなた")
    expect(visitor[".hand .card"]).to_have_count(4)


@pytest.mark.parametrize("missing", ["boot.js", "python.data", ".xz", "asm.mjs"])
def test_a_failed_download_gives_a_reason_and_a_retry(visit, host, missing):
    visitor = visit()
    host.broken.add(missing)
    visitor.page.goto(host.address)
    visitor.sees("Part of the game did not arrive")
    if missing == "asm.mjs":  # The retry is the same for all, and a browser remembers a module that failed.
        host.broken.clear()
        visitor.press("Try again")
        visitor.wait_until_playable()
    leave(visitor)


@pytest.mark.parametrize("damage", ["cut short", "altered"])
def test_a_damaged_runtime_gives_a_reason(visit, host, damage):
    visitor, packed = visit(), lzma.compress(b"\0asm\1\0\0\0", check=lzma.CHECK_CRC32)
    damaged = packed[:-30] if damage == "cut short" else packed[:-24] + b"?" + packed[-23:]
    host.added[next(DIST.glob("*/*.xz")).relative_to(DIST).as_posix()] = damaged
    visitor.page.goto(host.address)
    visitor.sees("The game stopped while starting")
    visitor.sees("a file could not be unpacked")
    leave(visitor)


NOTE_COMPILING = """{
    const { compileStreaming } = WebAssembly;
    WebAssembly.compileStreaming = (response) => {
        if (response) window.hadArrived = performance.getEntriesByType("resource").some(({ name }) => /xz$/.test(name));
        return compileStreaming(response);
    };
}"""


def test_the_runtime_is_compiled_only_once_it_is_whole(visit, host):
    """A page that is left in the middle of a streaming compile stops Firefox from starting the next one."""
    visitor = visit()
    host.slow.add(".xz")
    visitor.context.add_init_script(NOTE_COMPILING)
    assert visitor.open().page.evaluate("window.hadArrived") is True


@pytest.mark.parametrize("stalled", ["boot.js", "python.data", ".xz", "asm.mjs"])
def test_a_stalled_download_ends_in_a_reason(visit, host, stalled):
    visitor = visit(hurry=False)
    visitor.context.add_init_script(QUICK_STALLS)
    visitor.page.route("**/sw.js", lambda route: route.abort())  # Or it would reload before the reason is read.
    host.stalled.add(stalled)
    visitor.page.goto(host.address, wait_until="commit")
    visitor.sees("Part of the game did not arrive")
    visitor.sees("nothing came")
    leave(visitor)


def test_the_start_is_tried_again_when_the_server_is_back(visit, host):
    visitor = visit(hurry=False)
    visitor.context.add_init_script(QUICK_STALLS)

    def lose_the_server(route):
        host.unreachable = True
        route.abort()

    visitor.page.route("**/python.data", lose_the_server, times=1)
    visitor.page.goto(host.address)
    for _ in range(3):
        visitor.page.wait_for_event("requestfailed", lambda request: request.url.endswith("sw.js"))
    visitor.sees("Part of the game did not arrive")
    host.unreachable = False
    visitor.wait_until_playable()
    leave(visitor)


def test_a_deploy_during_the_start_is_called_one(visit, host, tmp_path):
    visitor, deployed = visit(), next_build(tmp_path / "next")

    def deploy(route):
        host.folder = deployed
        route.continue_()

    visitor.page.route("**/python.data", deploy, times=1)
    visitor.page.goto(host.address)
    visitor.sees("Fudaba was updated while this page was loading")
    leave(visitor)


@pytest.mark.parametrize(
    ("error", "reason"),
    [("RangeError('Out of memory')", "not enough memory"), ("TypeError('an import is wrong')", "a fault in Fudaba")],
)
def test_only_lack_of_memory_is_blamed_on_memory(visit, host, error, reason):
    visitor = visit()
    visitor.context.add_init_script(f"WebAssembly.compileStreaming = async () => {{ throw new {error} }}")
    visitor.page.goto(host.address)
    visitor.sees(reason)
    leave(visitor)


WITHOUT_HAS = "{ const { supports } = CSS; CSS.supports = (...test) => !/:has/.test(test) && supports(...test) }"


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", WITHOUT_HAS], ids=["WebAssembly", "has"])
def test_an_old_browser_is_told(visit, host, lack):
    visitor = visit()
    visitor.context.add_init_script(lack)
    visitor.page.goto(host.address)
    visitor.sees("This browser is too old")
    visitor.sees("Firefox 121")
    leave(visitor)


def test_a_pyodide_that_defeats_the_shortcuts_is_started_plainly(visit, host, tmp_path):
    host.folder = shutil.copytree(DIST, tmp_path / "upgraded")
    for script in (*host.folder.glob("app-*/boot.js"), *host.folder.glob("app-*/worker.js")):
        code = script.read_bytes()
        assert b'+"python_stdlib.zip"' in code
        script.write_bytes(code.replace(b'+"python_stdlib.zip"', b'+"renamed.zip"'))
    visitor = visit().open("zenshinken/play")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")
    visitor.open("history").sees("Your finished matches will be here.")
    visitor.elsewhere = [address for address in visitor.elsewhere if not address.startswith("file:")]
    leave(visitor)


def test_the_site_is_installable(visit, host):
    visitor = visit()
    host.stalled.add(".xz")  # Python has no part in it.
    visitor.page.goto(host.address, wait_until="domcontentloaded")
    manifest = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all((DIST / icon["src"]).is_file() for icon in json.loads(manifest["data"])["icons"])
    assert (DIST / ".nojekyll").exists()


def first_library():
    return lzma.decompress(next(DIST.glob("*/python.data")).read_bytes())


def whole_library():
    first = first_library()
    return first[: ZipFile(BytesIO(first)).start_dir] + decompress(next(DIST.glob("*/rest.data")).read_bytes())


def test_an_update_is_whole_or_nothing_and_spares_matches_and_other_apps(visit, host, tmp_path):
    update = """async () => {
        const worker = (await (await navigator.serviceWorker.ready).update()).installing;
        while (worker.state === "installing") await new Promise((done) => (worker.onstatechange = done));
        return worker.state;
    }"""
    visitor = visit(service_workers="allow")
    visitor.context.add_init_script(unsent("start", "snapshot"))
    visitor.open().page.wait_for_function("() => navigator.serviceWorker.controller")
    visitor.page.evaluate("async () => void (await caches.open('another-app-precache-v2')).put('/x', new Response())")
    visitor.press("Quick match")
    match = visitor.saved("zenshinken").id

    host.folder = next_build(tmp_path / "next")
    host.broken.add("index.html")
    assert visitor.page.evaluate(update) == "redundant"
    visitor.reload()
    assert visitor["body[data-next]"].count() == 0

    host.broken.clear()
    assert visitor.page.evaluate(update) == "installed"
    assert visitor["body[data-next]"].count() == 0
    visitor.page.reload(wait_until="commit")
    expect(visitor["body[data-next] .dojo"]).to_be_visible()
    assert visitor.saved("zenshinken").id == match
    assert visitor.page.evaluate("caches.has('another-app-precache-v2')")
    leave(visitor)


REPRODUCE = f"""
import sys, fudaba
from fudaba.core.playthrough import playthrough
recorded = fudaba.load_match(sys.argv[1])
match = fudaba.new_match(recorded.game.name, {SEED}, **recorded.setup)
while match.result is None:
    match.play(recorded.steps[len(match.steps)])
print(playthrough(match), end="")
"""


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_pyodide_reproduces_the_playthrough_on_the_shipped_library(record, tmp_path):
    (tmp_path / "python.zip").write_bytes(whole_library())
    (tmp_path / "script.py").write_text(REPRODUCE)
    runner = ROOT / "tools" / "site" / "run_python.js"
    printed = subprocess.check_output(
        ["node", "--liftoff-only", runner, tmp_path / "python.zip", tmp_path / "script.py", record.read_text()]
    )
    assert printed.decode() == record.with_suffix(".txt").read_text()


@pytest.mark.skipif(sys.version_info[:2] != (3, 14), reason="only Python 3.14 can byte-compile for the page")
def test_the_shipped_library_is_trimmed_and_compiled():
    assert b"opponent/value.bin" not in first_library()
    library = whole_library()
    assert b"fudaba/core/match.pyc" in library
    assert b"unittest/case.py" not in library
    assert b"fudaba/cli/" not in library
