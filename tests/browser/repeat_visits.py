"""Lets a new profile start as a repeat visit does, from a snapshot, which takes far less work than a first visit."""

import json
import os
from functools import cache

from tests.browser.visiting import PAGES_MAX_AGE
from tools.hosting import Host
from tools.site.paths import CACHE, DIST

# The site's own worker makes it, and it leaves the browser as a download.
MAKE = """async (script) => {
    new Worker(script, { type: "module", name: "usual" }).postMessage("snapshot");
    let stored;
    while (!(stored = await caches.match(new URL("snapshot-usual", script)))) {
        await new Promise((done) => setTimeout(done, 50));
    }
    const link = { href: URL.createObjectURL(await stored.blob()), download: "snapshot" };
    Object.assign(document.createElement("a"), link).click();
    return Object.fromEntries(stored.headers);
}"""
# The page and its worker find the snapshot in what they take for their cache.
FIND = """if (self.caches) caches.open = async () => ({
    match: async (key) => new Response((await fetch(key)).body, { headers: %s }),
    delete: () => console.error("The snapshot did not start."),
});
"""
OTHER_WORKER = """Worker = class extends Worker {
    constructor(script, options) { super(script.replace("worker.js", "repeat-worker.js"), options) }
}"""


@cache
def _snapshot(browser, app):
    """Its headers as JSON, and its bytes. It is made once for each build, and kept for other test processes."""
    kept = CACHE / f"{app}.snapshot"
    if not kept.exists():
        for older in set(CACHE.glob("*.snapshot")) - {kept}:
            older.unlink(missing_ok=True)
        with Host() as host, browser.new_page() as page:
            page.goto(f"{host.address}licences.txt")
            with page.expect_download(timeout=120_000) as download:
                headers = page.evaluate(MAKE, f"{host.address}{app}/worker.js")
            unfinished = kept.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(json.dumps(headers).encode() + b"\n" + download.value.path().read_bytes())
            unfinished.replace(kept)
    headers, _, content = kept.read_bytes().partition(b"\n")
    return headers.decode(), content


def start_from_snapshot(context, host):
    app = next(DIST.glob("app-*"))
    headers, content = _snapshot(context.browser, app.name)
    host.max_age = PAGES_MAX_AGE
    host.added[f"{app.name}/snapshot-usual"] = content
    host.added[f"{app.name}/repeat-worker.js"] = (FIND % headers).encode() + (app / "worker.js").read_bytes()
    context.add_init_script(FIND % headers + OTHER_WORKER)
