"""Loading, failing to load, and updating."""

import json
import shutil
import subprocess
import sys
from gzip import decompress
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.engine.test_playthroughs import RECORDS, SEED
from tools.site.__main__ import service_worker
from tools.site.paths import DIST, ROOT


def test_the_first_screen_works_before_python_and_remembers_the_tap(visit, host):
    visitor, held = visit(), []
    visitor.page.route("**/python.data", lambda route: held.append(route))
    visitor.page.goto(host.address, wait_until="domcontentloaded")
    visitor.page.wait_for_function("() => document.querySelector('#progress').value > 0.5")
    assert visitor["#progress"].evaluate("bar => bar.value") < 1
    visitor.press("日本語")
    visitor.press("対戦する")
    visitor.sees("まもなく始まります")
    held[0].continue_()
    visitor.sees("あなた")
    expect(visitor[".hand .card"]).to_have_count(4)


@pytest.mark.parametrize("missing", ["boot.js", "python.data", ".wasm", "asm.mjs"])
def test_a_failed_download_gives_a_reason_and_a_retry(visit, host, missing):
    visitor = visit()
    host.broken.add(missing)
    visitor.page.goto(host.address)
    visitor.sees("Part of the game did not arrive")
    host.broken.clear()
    visitor.press("Try again")
    visitor.wait_until_playable()
    visitor.errors.clear()


def test_a_runtime_that_cannot_start_gives_a_reason(visit, host):
    visitor = visit()
    visitor.page.route("**/*.wasm", lambda route: route.fulfill(body=b"\0asm damaged", content_type="application/wasm"))
    visitor.page.goto(host.address)
    visitor.sees("The game stopped while starting")
    visitor.errors.clear()


def test_a_browser_without_webassembly_is_told(visit, host):
    visitor = visit()
    visitor.context.add_init_script("delete window.WebAssembly")
    visitor.page.goto(host.address)
    visitor.sees("This browser is too old")
    visitor.errors.clear()


def test_the_site_is_installable(visit):
    visitor = visit(service_workers="allow").open()
    manifest = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all((DIST / icon["src"]).is_file() for icon in json.loads(manifest["data"])["icons"])
    assert (DIST / ".nojekyll").exists()


def first_library():
    return decompress(next(DIST.glob("*/python.data")).read_bytes())


def whole_library():
    first = first_library()
    return first[: ZipFile(BytesIO(first)).start_dir] + decompress(next(DIST.glob("*/rest.data")).read_bytes())


def next_build(folder):
    shutil.copytree(DIST, folder)
    (folder / "index.html").write_bytes((DIST / "index.html").read_bytes().replace(b"<body>", b"<body data-next>"))
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("**/*.*") if path.is_file()}
    (folder / "sw.js").write_bytes(service_worker(files))
    return folder


def test_an_update_is_whole_or_nothing_and_spares_matches_and_other_apps(visit, host, tmp_path):
    update = """async () => {
        const worker = (await (await navigator.serviceWorker.ready).update()).installing;
        while (worker.state === "installing") await new Promise((done) => (worker.onstatechange = done));
        return worker.state;
    }"""
    visitor = visit(service_workers="allow").open()
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller")
    visitor.page.evaluate("async () => void (await caches.open('another-app-precache-v2')).put('/x', new Response())")
    visitor.press("Play")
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
    visitor.errors.clear()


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
        ["node", runner, tmp_path / "python.zip", tmp_path / "script.py", record.read_text()]
    )
    assert printed.decode() == record.with_suffix(".txt").read_text()


@pytest.mark.skipif(sys.version_info[:2] != (3, 14), reason="only Python 3.14 can byte-compile for the page")
def test_the_shipped_library_is_trimmed_and_compiled():
    assert b"zenshinken/value.bin" not in first_library()
    library = whole_library()
    assert b"fudaba/core/match.pyc" in library
    assert b"unittest/case.py" not in library
    assert b"fudaba/cli/" not in library


def test_python_never_switches_stacks_which_can_crash_chromium(visit):
    visitor = visit()
    visitor.context.add_init_script("WebAssembly.promising = () => { throw new Error('a stack switch') }")
    visitor.open("zenshinken/play")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")
