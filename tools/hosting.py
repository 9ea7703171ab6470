"""The built site served as GitHub Pages would serve it, and a Chromium to visit it. For tests and benchmarks."""

import gzip
import shutil
import time
from functools import cache
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Playwright

from fudaba.cli.serve import HOST, SiteHandler
from tools.site.documents import integrity
from tools.site.paths import DIST
from tools.site.relays import naming

SUB_PATH = "/someone/fudaba/"
SLOW_PIECES, SLOW_PIECE_SECONDS = 40, 0.1
# The headless shell opens a page with far less work. With neither, Playwright uses its own.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
# Whatever a page names, the browser can reach nothing but this machine.
ONLY_LOOPBACK = (f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}, EXCLUDE localhost", "--no-proxy-server")


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=CHROMIUM, args=[*ONLY_LOOPBACK, *flags])


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class Host:
    """Serves `folder` under a sub-path, and fails as it is told to.

    `broken`, `stalled` and `slow` hold ends of file names: to answer with an error, to send only half of,
    and to send in pieces. While `unreachable`, it drops every connection. `added` holds files that are not in
    the folder, by their paths within it. The page names `relays` in place of those that it was built with.
    Any free port serves if `port` is taken.
    """

    def __init__(self, folder: Path = DIST, *, compress: bool = False, max_age: int = 0, port: int = 0) -> None:
        self.folder, self.compress, self.max_age = folder, compress, max_age
        self.broken: set[str] = set()
        self.stalled: set[str] = set()
        self.slow: set[str] = set()
        self.added: dict[str, bytes] = {}
        self.relays: list[str] = []
        self.unreachable = False
        self._stopped = Event()
        host = self

        class Handler(SiteHandler):
            def do_GET(self) -> None:
                self.cache_control = f"max-age={host.max_age}"
                if host.unreachable:
                    return
                path = urlsplit(self.path).path
                name = path.removeprefix(SUB_PATH).lstrip("/") or "index.html"
                file = host.folder / name
                found = path.startswith(SUB_PATH) and (name in host.added or file.is_file())
                if not found or name.endswith(tuple(host.broken)):
                    if path.startswith(SUB_PATH):
                        self.directory = str(host.folder)  # Where 404.html is looked for.
                    self.send_error(404)
                    return
                squeeze = host.compress and file.suffix not in (".data", ".png", ".woff2", ".xz")
                content = host.added.get(name) or host._content(file)
                body = _gzipped(content) if squeeze else content
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(file))
                self.send_header("Content-Length", str(len(body)))
                if squeeze:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                self._send_body(file.name, body)

            def _send_body(self, name: str, body: bytes) -> None:
                if name.endswith(tuple(host.stalled)):
                    self.wfile.write(body[: len(body) // 2])
                    host._stopped.wait()
                elif name.endswith(tuple(host.slow)):
                    size = len(body) // SLOW_PIECES + 1
                    for start in range(0, len(body), size):
                        time.sleep(SLOW_PIECE_SECONDS)
                        self.wfile.write(body[start : start + size])
                else:
                    self.wfile.write(body)

        try:
            self._server = _QuietServer((HOST, port), Handler)
        except OSError:
            self._server = _QuietServer((HOST, 0), Handler)
        self.port = self._server.server_port
        self.address = f"http://{HOST}:{self.port}{SUB_PATH}"
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def _content(self, file: Path) -> bytes:
        content = file.read_bytes()
        if file.name in ("index.html", "fudaba.html"):
            return naming(content, self.relays)
        if file.name == "sw.js":  # It checks every file that it stores.
            built = file.with_name("index.html").read_bytes()
            return content.replace(integrity(built).encode(), integrity(naming(built, self.relays)).encode())
        return content

    def stop(self) -> None:
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


class _QuietServer(ThreadingHTTPServer):
    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in the middle of a download is no error."""
