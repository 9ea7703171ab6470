"""The HTML files: index.html as the site's first screen and as one file that holds everything, and 404.html."""

import base64
import json
import os
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from fudaba.games import GAMES
from tools.site import art, fighters, key_art
from tools.site.packing import gzipped
from tools.site.paths import WEB
from tools.site.scripts import OLDEST_BROWSERS, bundle

_STYLES_NEED = {"brush.woff2": "font/woff2", "brush-more.woff2": "font/woff2", "techniques.svg": "image/svg+xml"}
_POLICY = (
    "default-src {sources}; script-src {sources} 'wasm-unsafe-eval' {hashes}; style-src 'unsafe-inline'; "
    "connect-src {sources} blob:; img-src {sources} data:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)


def integrity(content: bytes) -> str:
    return "sha256-" + _base64(sha256(content).digest())


def first_screen(assets: str, runtime: str) -> bytes:
    head = f"""<meta property="og:image" content="{_address()}preview.jpg" />
    <link rel="icon" href="icon.svg" />
    <link rel="apple-touch-icon" href="icon-180.png" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="modulepreload" href="{runtime}/pyodide.asm.mjs" />
    <script type="module" id="boot" src="{assets}/boot.js"></script>"""
    needed = {name: f"{assets}/{name}" for name in _STYLES_NEED}
    return _filled("'self'", needed, head=head, tail=art.sky_pictures()[0])


def one_file(files: Mapping[str, bytes]) -> bytes:
    """`files` are the runtime's and the library, gzipped, and the assets, with loaders that read the document."""
    names = ("python.data", "rest.data", "worker.js", "pyodide.asm.mjs", "pyodide.asm.wasm")
    packed = {name: _base64(files[name]) for name in names}
    packed |= {name: _base64(gzipped(files[name])) for name in ("nostr.js", "sky.svg")}
    pictures = "".join(
        files[name].decode() for name in files if name.endswith(".svg") and name not in packed | _STYLES_NEED
    )
    tail = f"""{art.sky_pictures()[0]}<div hidden>{pictures}</div>
    <script type="application/json" id="files">{json.dumps(packed)}</script>
    <script type="module">{files["boot.js"].decode()}</script>"""
    head = f'<link rel="icon" href="data:image/svg+xml;base64,{_base64((WEB / "images" / "icon.svg").read_bytes())}" />'
    needed = {name: f"data:{kind};base64,{_base64(files[name])}" for name, kind in _STYLES_NEED.items()}
    return _filled("data:", needed, files["boot.js"], head=head, tail=tail)


def not_found() -> bytes:
    """It is shown at any address, so it names no other file."""
    script = bundle("js/not_found.js")
    page = Template((WEB / "404.html").read_text(encoding="utf-8")).substitute(
        policy=_POLICY.format(sources="'self'", hashes=f"'{integrity(script)}'"),
        styles=bundle("styles/not_found.css").decode(),
        script=script.decode(),
        address=_address() or "./",
    )
    return page.encode()


def _address() -> str:
    """Where the site will be, if the build was told. Link previews need an absolute address."""
    return escape(os.environ.get("FUDABA_ADDRESS", ""))


def _filled(sources: str, needed: Mapping[str, str], *inline_scripts: bytes, **fields: str) -> bytes:
    """With its styles inline, so that it paints after one request."""
    early = bundle("js/early.js", "--target=es2017")  # A browser must be able to read that it is too old.
    hashes = " ".join(f"'{integrity(script)}'" for script in (early, *inline_scripts))
    styles = _styles()
    for name, address in needed.items():
        styles = styles.replace(name, address)
    page = Template(_with_games()).substitute(
        policy=_POLICY.format(sources=sources, hashes=hashes),
        styles=styles,
        early=early.decode(),
        browsers=" / ".join(f"{name} {version}" for name, version in OLDEST_BROWSERS.items()),
        icons=art.icon_symbols(),
        **fields,
    )
    return page.encode()


def _with_games() -> str:
    """A game's card is first_screen.html in its folder. They stand in the order of the engine's list."""
    cards = [path.read_text(encoding="utf-8") for path in WEB.glob("page/*/first_screen.html")]
    in_order = (_completed(card, game) for game in GAMES for card in cards if f'id="{game}"' in card)
    return (WEB / "index.html").read_text(encoding="utf-8").replace("$games", "".join(in_order))


def _completed(card: str, game: str) -> str:
    """A card takes the parts that all games share, from web/first_screen, by their names."""
    parts = {path.stem: Template(path.read_text(encoding="utf-8")) for path in WEB.glob("first_screen/*.html")}
    fields = {name: part.substitute(game=game) for name, part in parts.items()}
    return Template(card).substitute(fields, fighters=key_art.sparring())


def _styles() -> str:
    sheets = [*WEB.glob("page/*/styles/index.css"), *WEB.glob("page/*/styles/key_art.css")]
    games = "".join(f"@import {json.dumps(str(path))};" for path in sorted(sheets, reverse=True))
    with TemporaryDirectory() as folder:
        (path := Path(folder, "games.css")).write_text(games + fighters.styles(), encoding="utf-8")
        return bundle("styles/index.css", f"--alias:games.css={path}").decode()


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
