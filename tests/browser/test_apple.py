"""iPhones and iPads never compile wasm-gc, which crashes Pyodide on iOS 18."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import bouts
from tests.browser.mishaps import leave, next_build
from tests.browser.test_anywhere import snapshot_of
from tools.site.paths import DIST

pytestmark = pytest.mark.real_worker

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"
DEVICES = {
    "iPhone": (f"{IPHONE} Version/18.3 Mobile/15E148 Safari/604.1", 5),
    "Chrome": (f"{IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1", 5),
    "Firefox": (f"{IPHONE} FxiOS/135.0 Mobile/15E148 Safari/605.1.15", 5),
    "LINE": (f"{IPHONE} Mobile/15E148 Safari Line/15.1.0", 5),
    "iPad": (MAC, 5),
    "Mac": (MAC, 0),
}

# Logs each module that is compiled from bytes. Every wasm-gc instruction starts with 0xFB.
# The xz decoder is plain C, and large enough to hold that byte by chance.
SPY = """{
    const place = globalThis.document ? "page" : "worker";
    const note = (bytes) => {
        if (!bytes.byteLength || new TextDecoder().decode(bytes).includes("supply_input")) return;
        console.log(`${place}: ${new Uint8Array(bytes).includes(0xfb) ? "gc" : "plain"}`);
    };
    const trap = (act) => (target, ...rest) => (note(rest.find(Array.isArray)[0]), act(target, ...rest));
    for (const name of ["compile", "instantiate", "validate", "Module"]) {
        const traps = { apply: trap(Reflect.apply), construct: trap(Reflect.construct) };
        WebAssembly[name] = new Proxy(WebAssembly[name], traps);
    }
}"""
SPY_ON_INLINE_WORKERS = f"""Worker = class extends Worker {{
    constructor(address, options) {{
        const [kind, code] = address.split(",");
        super(`${{kind}},${{btoa({json.dumps(SPY)} + atob(code))}}`, options);
    }}
}}"""


def on_device(visit, device, **options):
    """Gives the visitor, and the set of what the spies have seen."""
    agent, touch_points = DEVICES[device]
    visitor, seen = visit(user_agent=agent, **options), set()
    visitor.context.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})")
    visitor.context.add_init_script(SPY)
    visitor.context.on("console", lambda message: message.type == "log" and seen.add(message.text))
    return visitor, seen


@pytest.mark.parametrize("device", DEVICES)
def test_of_apples_devices_only_a_mac_tries_wasm_gc(visit, host, device):
    """Pyodide's first try is made as its script loads, so Python need not start."""
    visitor, seen = on_device(visit, device)
    host.broken.update({".data", ".xz", ".mjs"})
    visitor.page.goto(host.address)
    visitor.sees("Part of the game did not arrive")
    assert ("page: gc" in seen) == (device == "Mac")
    leave(visitor)


def test_an_ipad_plays_without_wasm_gc_and_from_a_snapshot_too(visit, host, tmp_path):
    host.folder = next_build(tmp_path / "next", worker_preamble=SPY)
    visitor, seen = on_device(visit, "iPad", service_workers="allow")
    visitor.open().press("Quick match")
    bouts.one_step(visitor)
    snapshot_of(visitor)
    visitor.reload()
    assert visitor["#progress"].get_attribute("value") == "0", "it started the ordinary way"
    for _ in range(6):
        assert bouts.one_step(visitor)
    assert seen == {"page: plain", "worker: plain"}


def test_an_ipad_plays_the_one_file_edition_without_wasm_gc(visit, host):
    host.address = (DIST / "fudaba.html").as_uri()
    visitor, seen = on_device(visit, "iPad")
    visitor.context.add_init_script(SPY_ON_INLINE_WORKERS)
    visitor.open("zenshinken/play")
    expect(visitor[".dojo"]).to_have_attribute("data-step", "stance")
    assert seen == {"page: plain", "worker: plain"}
