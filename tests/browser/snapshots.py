"""The snapshot that a first visit leaves behind. It is made once for each build, and shared by all test processes."""

import fcntl
import json
from functools import cache

from tools.hosting import Host
from tools.site.paths import CACHE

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


@cache
def snapshot(browser, app):
    """Its headers and its bytes, for the build whose folder has this name."""
    kept = CACHE / f"{app}.snapshot"
    with (CACHE / "snapshot.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not kept.exists():
            for older in CACHE.glob("*.snapshot"):
                older.unlink()
            unfinished = kept.with_suffix(".unfinished")
            unfinished.write_bytes(_made(browser, app))
            unfinished.replace(kept)
    headers, _, content = kept.read_bytes().partition(b"\n")
    return json.loads(headers), content


def _made(browser, app):
    with Host() as host, browser.new_page() as page:
        page.goto(f"{host.address}licences.txt")
        with page.expect_download(timeout=120_000) as download:
            headers = page.evaluate(MAKE, f"{host.address}{app}/worker.js")
        return json.dumps(headers).encode() + b"\n" + download.value.path().read_bytes()
