"""The built site served as GitHub Pages would serve it, and a Chromium to visit it. For tests and benchmarks."""

import gzip
import shutil
from functools import cache
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Playwright

from fudaba.cli.serve import HOST, SiteHandler
from tools.site.paths import DIST

SUB_PATH = "/someone/fudaba/"
# The headless shell opens a page with far less work. With neither, Playwright uses its own.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=CHROMIUM)


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class Host:
    """Serves `folder` under a sub-path. `broken` holds ends of file names to answer with an error."""

    def __init__(self, folder: Path = DIST, *, compress: bool = False, max_age: int = 0) -> None:
        self.folder = folder
        self.broken: set[str] = set()
        host = self

        class Handler(SiteHandler):
            def do_GET(self) -> None:
                path = urlsplit(self.path).path
                file = host.folder / (path.removeprefix(SUB_PATH).lstrip("/") or "index.html")
                if not path.startswith(SUB_PATH) or not file.is_file() or file.name.endswith(tuple(host.broken)):
                    self.send_error(404)
                    return
                squeeze = compress and file.suffix not in (".data", ".png", ".woff2")
                body = _gzipped(file.read_bytes()) if squeeze else file.read_bytes()
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(file))
                self.send_header("Content-Length", str(len(body)))
                if squeeze:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                self.wfile.write(body)

            cache_control = f"max-age={max_age}"

        self._server = _QuietServer((HOST, 0), Handler)
        self.address = f"http://{HOST}:{self._server.server_port}{SUB_PATH}"
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


class _QuietServer(ThreadingHTTPServer):
    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in the middle of a download is no error."""
