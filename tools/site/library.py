"""The one archive of Python that the page loads: our code, and as much of the standard library as it uses."""

import gzip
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
from tools.site.paths import ENGINE, PYODIDE, ROOT, WEB

PAGE_PYTHON = (3, 14)
THIRD_PARTY = ("chardet", "markupsafe", "qrcodegen")
# asyncio imports this if it can, and the page has no use for it.
_OPTIONAL = ("ssl.py",)
_SHIPPED = {".py", ".csv", ".mo", ".json", ".bin", ".css"}
_LEFT_OUT = ("fudaba/cli/", "fudaba/__main__.py", "chardet/cli.py", "chardet/__main__.py")


@dataclass(frozen=True)
class Library:
    """Both parts are stored, then gzipped whole: smaller, and the browser inflates them faster than Python would."""

    first: bytes
    """A zip of what a first match needs."""
    rest: bytes
    """Written over that zip from `cut` on, it makes the whole library."""
    cut: int


def build_library() -> Library:
    with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if not name.endswith(("/", *_OPTIONAL))}
    ours = dict(_our_files())
    with TemporaryDirectory() as folder:
        path = Path(folder, "python.zip")
        path.write_bytes(_zipped(standard | ours))
        early, used = _imported(path, [name for name in ours if name.endswith(".py")])
        path.write_bytes(_zipped({name: standard[name] for name in used & set(standard)} | ours))
        _byte_compile(path)
        with ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    first = _zipped({name: content for name, content in files.items() if _belongs(name, early)})
    whole = _zipped({name: content for name, content in files.items() if not _belongs(name, early)}, onto=first)
    cut = ZipFile(io.BytesIO(first)).start_dir
    return Library(gzip.compress(first, mtime=0), gzip.compress(whole[cut:], mtime=0), cut)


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


def _imported(archive: Path, sources: list[str]) -> tuple[set[str], set[str]]:
    """The files that Pyodide has imported by the first match, and once it has loaded all of ours."""
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources]
    here = Path(__file__).parent
    command = ["node", str(here / "run_python.js"), str(archive), str(here / "trace.py"), *sorted(modules)]
    early, used = json.loads(subprocess.check_output(command))
    return set(early), set(used)


def _byte_compile(archive: Path) -> None:
    if sys.version_info[:2] != PAGE_PYTHON:
        print("Not on Python 3.14, so the site is not byte-compiled: it plays the same, but starts more slowly.")
        return
    command = [str(Path(sys.executable).with_name("pyodide")), "py-compile", "--silent", "--compression-level", "0"]
    subprocess.run(
        [*command, str(archive)],
        check=True,
        env=os.environ | {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"},
    )
