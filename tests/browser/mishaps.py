"""For tests in which downloads fail, or the site is updated."""

import shutil

from tools.site.__main__ import service_worker
from tools.site.paths import DIST

# JavaScript gives up on a stall after 2 s, and tries the start again after 0.5 s.
QUICK_STALLS = "{ const every = setInterval; self.setInterval = (work, ms) => every(work, ms / 10) }"
# Python gives up on a silent worker after 3 s, and first tries again after 0.5 s.
QUICK_WAITS = "{ const wait = setTimeout; setTimeout = (work, ms, ...a) => wait(work, ms > 2000 ? ms / 10 : ms, ...a) }"


def unsent(*messages):
    """Spares a first visit work that the test never looks at: a worker's early "start", or its "snapshot"."""
    return f"""{{ const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (given) {{ {list(messages)}.includes(given) || post.call(this, given) }}
    }}"""


def leave(visitor):
    """Failed requests are console errors, and more may come for as long as a page is open."""
    visitor.context.close()
    visitor.errors.clear()


def next_build(folder, worker_preamble=""):
    """As after a deploy, the old build's own folder is gone. Its page has `data-next` on the body."""
    shutil.copytree(DIST, folder, ignore=shutil.ignore_patterns("fudaba.html"))
    old = next(folder.glob("app-*"))
    worker = old.rename(folder / "app-next") / "worker.js"
    worker.write_bytes(worker_preamble.encode() + worker.read_bytes())
    page = (DIST / "index.html").read_bytes().replace(old.name.encode(), b"app-next")
    (folder / "index.html").write_bytes(page.replace(b"<body>", b"<body data-next>"))
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("**/*.*") if path.is_file()}
    (folder / "sw.js").write_bytes(service_worker(files))
    return folder
