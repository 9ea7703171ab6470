"""The one archive of Python that the page loads: our code, and as much of the standard library as it uses."""

import io
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from markdown_it import MarkdownIt

from tools.site.licences import notices
from tools.site.packing import cached
from tools.site.paths import ENGINE, PYODIDE, ROOT, WEB

PAGE_PYTHON = (3, 14)
THIRD_PARTY = ("chardet", "markupsafe", "qrcodegen")
# asyncio imports this if it can, and the page has no use for it.
_OPTIONAL = ("ssl.py",)
_SHIPPED = {".py", ".csv", ".mo", ".json", ".bin", ".css"}
_LEFT_OUT = ("fudaba/cli/", "fudaba/__main__.py", "chardet/cli.py", "chardet/__main__.py")


@dataclass(frozen=True)
class Library:
    """Nothing in it is compressed. Each part is packed whole: smaller, and unpacked faster than Python would."""

    first: bytes
    """A zip of what a first match needs."""
    rest: bytes
    """Written over that zip from `cut` on, it makes the whole library."""
    cut: int


def build_library() -> Library:
    everything = _unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    standard = {name: content for name, content in everything.items() if not name.endswith(("/", *_OPTIONAL))}
    sources = dict(_our_files())
    ours, needed = _zipped(sources), [name for name in sources if name.endswith(".py")]
    if can_compile := sys.version_info[:2] == PAGE_PYTHON:
        ours = _compiled(ours)  # Before the trace, in which Pyodide would take far longer over it.
    else:
        print("Not on Python 3.14, so the site is not byte-compiled: it plays the same, but starts more slowly.")
    early, used = _imported(_zipped(standard, onto=ours), needed)
    trimmed = _zipped({name: standard[name] for name in used & set(standard)})
    files = _unzipped(cached(_compiled, trimmed) if can_compile else trimmed) | _unzipped(ours)
    first = _zipped({name: content for name, content in files.items() if _belongs(name, early)})
    whole = _zipped({name: content for name, content in files.items() if not _belongs(name, early)}, onto=first)
    cut = ZipFile(io.BytesIO(first)).start_dir
    return Library(first, whole[cut:], cut)


def _belongs(name: str, modules: set[str]) -> bool:
    """A data file goes with the package that it lies in."""
    if name.endswith((".py", ".pyc")):
        return name.removesuffix("c") in modules
    return f"{name.replace('/rules/', '/').rpartition('/')[0]}/__init__.py" in modules


def _our_files() -> Iterator[tuple[str, bytes]]:
    libraries = [Path(str(import_module(name).__file__)) for name in THIRD_PARTY]
    for package in (ENGINE / "fudaba", WEB / "page", *(f.parent if f.stem == "__init__" else f for f in libraries)):
        for path in package.glob("**/*") if package.is_dir() else [package]:
            name = path.relative_to(package.parent).as_posix()
            if path.suffix in _SHIPPED and "/styles/" not in name and not name.startswith(_LEFT_OUT):
                yield name, path.read_bytes()
    for path in WEB.glob("*.py"):
        yield path.name, path.read_bytes()
    for path in ROOT.glob("docs/rules/*.md"):
        yield f"page/rules/{path.stem}.html", _rules_html(path.read_text(encoding="utf-8")).encode()
    # No package lies in this folder, so it goes in the late part.
    yield "page/notices/all.json", json.dumps([asdict(notice) for notice in notices(THIRD_PARTY)]).encode()


def _rules_html(markdown: str) -> str:
    _title, body = markdown.split("\n", 1)  # The screen has its own.
    html: str = MarkdownIt("js-default").render(body)
    html = re.sub(r"<code>(?=[A-Z]H\b|[A-Z]H\d)", '<code class="house">', html)
    return html.replace('<a href="http', '<a target="_blank" rel="noopener" href="http')


def _zipped(files: Mapping[str, bytes], onto: bytes = b"") -> bytes:
    buffer = io.BytesIO(onto)
    with ZipFile(buffer, "a") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def _unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _imported(library: bytes, sources: list[str]) -> tuple[set[str], set[str]]:
    """The source files that Pyodide has imported by the first match, and once it has loaded all of ours."""
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources]
    here = Path(__file__).parent
    with TemporaryDirectory() as folder:
        (archive := Path(folder, "python.zip")).write_bytes(library)
        # It is over before optimised WebAssembly has repaid its compiling.
        node = ["node", "--liftoff-only", str(here / "run_python.js")]
        printed = subprocess.check_output([*node, str(archive), str(here / "trace.py"), *sorted(modules)])
    early, used = ({name.removesuffix("c") for name in names} for names in json.loads(printed))
    return early, used


def _compiled(library: bytes) -> bytes:
    command = [str(Path(sys.executable).with_name("pyodide")), "py-compile", "--silent", "--compression-level", "0"]
    settings = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}
    with TemporaryDirectory() as folder:
        (archive := Path(folder, "python.zip")).write_bytes(library)
        subprocess.run([*command, str(archive)], check=True, env=os.environ | settings)
        return archive.read_bytes()
