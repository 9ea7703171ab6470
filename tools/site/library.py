"""The one archive of Python that the page loads: our code, and as much of the standard library as it uses."""

import gzip
import io
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import markupsafe
from markdown_it import MarkdownIt

from tools.site.paths import ENGINE, PYODIDE, ROOT, WEB

PAGE_PYTHON = (3, 14)
_SHIPPED = {".py", ".csv", ".mo", ".json", ".bin"}
_LEFT_OUT = ("fudaba/cli/", "fudaba/__main__.py")


def build_library() -> bytes:
    with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    ours = dict(_our_files())
    with TemporaryDirectory() as folder:
        path = Path(folder, "python.zip")
        path.write_bytes(_zipped(standard | ours))
        used = _imported(path, [name for name in ours if name.endswith(".py")])
        path.write_bytes(_zipped({name: standard[name] for name in used & set(standard)} | ours))
        _byte_compile(path)
        with ZipFile(path) as archive:
            # Stored, then gzipped as a whole: smaller, and the browser inflates it faster than Python would.
            return gzip.compress(_zipped({name: archive.read(name) for name in archive.namelist()}), mtime=0)


def _our_files() -> Iterator[tuple[str, bytes]]:
    for package in (ENGINE / "fudaba", WEB / "page", Path(markupsafe.__file__).parent):
        for path in package.glob("**/*"):
            name = path.relative_to(package.parent).as_posix()
            if path.suffix in _SHIPPED and not name.startswith(_LEFT_OUT):
                yield name, path.read_bytes()
    for path in WEB.glob("*.py"):
        yield path.name, path.read_bytes()
    for path in ROOT.glob("docs/rules/*.md"):
        yield f"page/rules/{path.stem}.html", _rules_html(path.read_text(encoding="utf-8")).encode()


def _rules_html(markdown: str) -> str:
    _title, body = markdown.split("\n", 1)  # The screen has its own.
    html: str = MarkdownIt("js-default").render(body)
    html = re.sub(r"<code>(?=[A-Z]H\b|[A-Z]H\d)", '<code class="house">', html)
    return html.replace('<a href="http', '<a target="_blank" rel="noopener" href="http')


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def _imported(archive: Path, sources: list[str]) -> set[str]:
    """The files that Pyodide has imported once it has loaded all of ours and played a little."""
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources]
    here = Path(__file__).parent
    command = ["node", str(here / "run_python.js"), str(archive), str(here / "trace.py"), *sorted(modules)]
    return set(json.loads(subprocess.check_output(command)))


def _byte_compile(archive: Path) -> None:
    if sys.version_info[:2] != PAGE_PYTHON:
        print("Not on Python 3.14, so the site is not byte-compiled: it plays the same, but starts more slowly.")
        return
    command = [str(Path(sys.executable).with_name("pyodide")), "py-compile", "--silent", "--compression-level", "0"]
    subprocess.run(
        [*command, str(archive)], check=True, env=os.environ | {"PYTHONOPTIMIZE": "2", "PYTHONHASHSEED": "0"}
    )
