from pathlib import Path

from fudaba.cli.locales import _
from fudaba.core.errors import BadInput


def read_start(path: Path, limit: int) -> bytes:
    """At most one byte past `limit`: enough for a reader to refuse a huge file at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput(_("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from error


def write(path: Path, text: str, mode: str = "w") -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(_("Cannot write {path}: {cause}.", path=path, cause=error.strerror)) from error
