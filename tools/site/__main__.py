"""Puts the site together. Folders are named by their contents, so that no cache can mix two builds."""

import base64
import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from tools import catalogs
from tools.site import art
from tools.site.library import build_library
from tools.site.paths import DIST, MODULES, PYODIDE, WEB

Files = dict[str, bytes]


def bundle(entry: Path, *options: str, **constants: object) -> bytes:
    defines = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    common = ["--bundle", "--minify", "--log-level=warning", "--external:node:*", "--external:ws", "--external:*.woff2"]
    return subprocess.check_output([str(MODULES / ".bin" / "esbuild"), str(entry), *common, *options, *defines])


def digest(files: Mapping[str, bytes]) -> str:
    return sha256(b"".join(name.encode() + files[name] for name in sorted(files))).hexdigest()[:10]


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def assets(runtime_folder: str, runtime: Files) -> Files:
    with ThreadPoolExecutor() as pool:
        font, library = pool.submit(art.brush_font), build_library()
    build = {
        "runtime": runtime_folder,
        "bytes": len(runtime["pyodide.asm.wasm"]) + len(library),
        "lockInfo": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
    }
    scripts = {name: bundle(WEB / "js" / name, "--format=esm", BUILD=build) for name in ("boot.js", "worker.js")}
    return {"python.data": library, "brush.woff2": font.result(), "portraits.svg": art.portraits(), **scripts}


def first_screen(assets_folder: str, runtime_folder: str) -> bytes:
    """With its styles inline, so that it paints after one request."""
    styles = bundle(WEB / "styles" / "index.css", "--loader:.svg=dataurl", "--target=chrome123,safari17.5,firefox120")
    return (
        Template((WEB / "index.html").read_text(encoding="utf-8"))
        .substitute(
            address=escape(os.environ.get("FUDABA_ADDRESS", "")),
            assets=assets_folder,
            runtime=runtime_folder,
            styles=styles.decode().replace("brush.woff2", f"{assets_folder}/brush.woff2"),
            early=bundle(WEB / "js" / "early.js").decode(),
            icons=art.icon_symbols(),
        )
        .encode()
    )


def service_worker(files: Files) -> bytes:
    entries = [
        {
            "url": name,
            # A file in a folder named by its contents may come from the browser's own cache.
            "revision": None if "/" in name else digest({name: content}),
            "integrity": "sha256-" + base64.b64encode(sha256(content).digest()).decode(),
        }
        for name, content in sorted(files.items())
    ]
    return bundle(WEB / "js" / "sw.js", FILES=entries)


def site() -> Files:
    catalogs.compile_all()
    runtime = {name: (PYODIDE / name).read_bytes() for name in ("pyodide.asm.mjs", "pyodide.asm.wasm")}
    runtime_folder = f"pyodide-{digest(runtime)}"
    ours = assets(runtime_folder, runtime)
    assets_folder = f"app-{digest(ours)}"
    files = {
        **within(runtime_folder, runtime),
        **within(assets_folder, ours),
        **art.app_icons(),
        "icon.svg": (WEB / "images" / "icon.svg").read_bytes(),
        "manifest.webmanifest": (WEB / "manifest.webmanifest").read_bytes(),
        "index.html": first_screen(assets_folder, runtime_folder),
    }
    not_for_offline = {".nojekyll": b"", "preview.jpg": (WEB / "images" / "preview.jpg").read_bytes()}
    return files | not_for_offline | {"sw.js": service_worker(files)}


def main() -> None:
    files = site()
    shutil.rmtree(DIST, ignore_errors=True)
    for name, content in files.items():
        (DIST / name).parent.mkdir(parents=True, exist_ok=True)
        (DIST / name).write_bytes(content)
    print(f"Built {DIST.name}/: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
