"""Keeps the Japanese catalogs in step with the code.

`python -m tools.catalogs [PACKAGE...]` adds new messages to each `locales/ja.po`, drops unused ones,
lists those still to translate, and compiles. A module's messages belong to the `locales` package it imports.
"""

import io
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

ROOT = Path(__file__).parent.parent
SOURCES = (ROOT / "engine", ROOT / "web")
_HEADER = r"""msgid ""
msgstr ""
"Language: ja\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=1; plural=0;\n"

"""


def catalog_files() -> dict[str, Path]:
    """By the name of their package."""
    return {
        ".".join(folder.relative_to(source).parts): folder / "ja.po"
        for source in SOURCES
        for folder in sorted(source.glob("**/locales"))
    }


def read(path: Path) -> Catalog:
    return pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else _HEADER.encode()), locale="ja")


def _used(package: str) -> Iterator[str | tuple[str, ...]]:
    for path in sorted(file for source in SOURCES for file in source.glob("**/*.py")):
        code = path.read_bytes()
        if re.search(rf"^from {re.escape(package)} import".encode(), code, re.MULTILINE):
            yield from (
                found[1] for found in extract.extract("python", io.BytesIO(code), {"_": None, "ngettext": (1, 2)})
            )


def current(package: str, path: Path) -> Catalog:
    """The messages that the code uses now, with the translations that the file has."""
    old, new = read(path), Catalog(locale="ja")
    for message_id in _used(package):
        known = old.get(message_id)
        new.add(message_id, known.string if known else None)
    return new


def translation(message: Message) -> str:
    return "".join(message.string or "")


def compile_all() -> None:
    for path in catalog_files().values():
        compiled, target = io.BytesIO(), path.with_suffix(".mo")
        catalog = read(path)
        # Babel would stamp the time, and every build would differ.
        catalog.creation_date = catalog.revision_date = datetime.fromtimestamp(0, UTC)
        mofile.write_mo(compiled, catalog)
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            target.write_bytes(compiled.getvalue())


def update(package: str, path: Path) -> None:
    catalog, body = current(package, path), io.BytesIO()
    for message in catalog:
        message.flags.clear()
        if message.id and not translation(message):
            print(f"{path.relative_to(ROOT)}: {message.id!r}")
    pofile.write_po(body, catalog, width=0, no_location=True, omit_header=True)
    path.write_bytes(_HEADER.encode() + body.getvalue().rstrip() + b"\n")


if __name__ == "__main__":
    for name, file in catalog_files().items():
        if name.startswith(tuple(sys.argv[1:]) or ""):
            update(name, file)
    compile_all()
