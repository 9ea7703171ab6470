"""Puts the site together. Folders are named by their contents, so that no cache can mix two builds."""

import json
import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

from tools import catalogs
from tools.site import art, fighters, relays
from tools.site.documents import first_screen, integrity, not_found, one_file
from tools.site.library import THIRD_PARTY, build_library
from tools.site.licences import licences
from tools.site.packing import cached, gzipped, xz
from tools.site.paths import DIST, PYODIDE, WEB
from tools.site.scripts import bundle, loaders

Files = dict[str, bytes]

WASM = "pyodide.asm.wasm"
# The plain wasm is only for Pyodide's own loader, on which ours falls back.
NOT_FOR_OFFLINE = {"sw.js", ".nojekyll", "preview.jpg", "fudaba.html", "404.html", WASM}


def digest(files: Mapping[str, bytes]) -> str:
    return sha256(b"".join(name.encode() + files[name] for name in sorted(files))).hexdigest()[:10]


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def service_worker(files: Files) -> bytes:
    entries = [
        # A file in a folder named by its contents needs no revision, and may come from the browser's own cache.
        {"url": name, "revision": None if "/" in name else digest({name: content}), "integrity": integrity(content)}
        for name, content in sorted(files.items())
        if name.rpartition("/")[2] not in NOT_FOR_OFFLINE
    ]
    return bundle("js/sw.js", FILES=entries)


def site(named: Sequence[str]) -> Files:
    """`named` are the relays."""
    catalogs.compile_all()
    runtime = {name: (PYODIDE / name).read_bytes() for name in ("pyodide.asm.mjs", WASM)}
    with ThreadPoolExecutor() as pool:
        fonts, wasm = pool.submit(art.brush_fonts), pool.submit(cached, xz, runtime[WASM])
        library = build_library()
        first = pool.submit(xz, library.first)
        # One file is unpacked at every start and by every worker, so it keeps to gzip, which is quicker.
        inline = {name: cached(gzipped, content) for name, content in runtime.items()}
        inline["python.data"], rest = gzipped(library.first), gzipped(library.rest)
    runtime[f"{WASM}.xz"] = wasm.result()
    runtime_folder = f"pyodide-{digest(runtime)}"
    build = {
        "runtime": runtime_folder,
        "bytes": len(wasm.result()) + len(first.result()),
        "wasmBytes": len(wasm.result()),
        "cut": library.cut,
        "lockInfo": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
    }
    shared = {
        "rest.data": rest,
        **fonts.result(),
        "sky.svg": art.sky_pictures()[1].encode(),
        "journeys.svg": art.journey_pictures(),
        "opponents.svg": (WEB / "images" / "opponents.svg").read_bytes(),
        "fighters.svg": fighters.parts(),
        "techniques.svg": fighters.card_pictures(),
        "nostr.js": bundle("js/nostr.js", "--format=esm", "--legal-comments=none"),
    }
    assets = shared | {"python.data": first.result()} | loaders("site", build)
    assets_folder = f"app-{digest(assets)}"
    files = {
        **within(runtime_folder, runtime),
        **within(assets_folder, assets),
        **art.app_icons(),
        **{name: (WEB / "images" / name).read_bytes() for name in ("icon.svg", "preview.jpg")},
        "manifest.webmanifest": (WEB / "manifest.webmanifest").read_bytes(),
        "licences.txt": licences(THIRD_PARTY),
        "index.html": relays.naming(first_screen(assets_folder, runtime_folder), named),
        "fudaba.html": relays.naming(one_file(inline | shared | loaders("inline", build)), named),
        "404.html": not_found(),
        ".nojekyll": b"",
    }
    return files | {"sw.js": service_worker(files)}


def main() -> None:
    files = site(named := relays.from_environment())
    shutil.rmtree(DIST, ignore_errors=True)
    for name, content in files.items():
        (DIST / name).parent.mkdir(parents=True, exist_ok=True)
        (DIST / name).write_bytes(content)
    print(f"Built {DIST.name}/: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")
    print(f"Online play goes through {', '.join(named)}." if named else "It names no relay, so it has no online play.")


if __name__ == "__main__":
    main()
