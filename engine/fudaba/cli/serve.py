from argparse import ArgumentParser, Namespace
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from fudaba.cli.locales import _
from fudaba.core.errors import BadInput

HOST = "127.0.0.1"
# Saves belong to an address, so the port moves only when it must.
USUAL_PORT = 8642
INSTALLED_SITE = Path(__file__).parent.parent / "site"


class SiteHandler(SimpleHTTPRequestHandler):
    cache_control = "no-cache"
    # Windows takes these from the registry, which may call a module plain text.
    extensions_map = {  # noqa: RUF012 - the base class declares it so
        ".html": "text/html; charset=utf-8",
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """As on GitHub Pages, the site's own 404.html answers for whatever is missing."""
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            super().send_error(code, message, explain)
            return
        body = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", self.guess_type(page))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "site", nargs="?", type=Path, help=_("a built site (default: the one installed with Fudaba, or else dist)")
    )
    parser.add_argument(
        "--port", type=int, help=_("default: {port}, or any free port if that is taken", port=USUAL_PORT)
    )


def run(arguments: Namespace) -> None:
    site = arguments.site or (INSTALLED_SITE if INSTALLED_SITE.is_dir() else Path("dist"))
    if not (site / "index.html").is_file():
        raise BadInput(_("There is no site in {path}. Build it with ./build.sh.", path=site))
    with _listen(site, [USUAL_PORT, 0] if arguments.port is None else [arguments.port]) as server:
        address = f"http://{HOST}:{server.server_port}/"
        print(_("Fudaba is at {address} (Ctrl+C stops it)", address=address), flush=True)
        server.serve_forever()


def _listen(site: Path, ports: list[int]) -> ThreadingHTTPServer:
    port, *others = ports
    try:
        return ThreadingHTTPServer((HOST, port), partial(SiteHandler, directory=site))
    except (OSError, OverflowError) as error:
        if others:
            return _listen(site, others)
        raise BadInput(_("Cannot use port {port}: {cause}", port=port, cause=error)) from error
