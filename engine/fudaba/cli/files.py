import sys
from pathlib import Path

from fudaba.cli.locales import _
from fudaba.core.errors import BadInput
from fudaba.formats.cardfile import MAX_BYTES, Cells
from fudaba.games import AnyGame, read_any_cards


def read_start(path: Path, limit: int) -> bytes:
    """At most one byte past `limit`: enough for a reader to refuse a huge file at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput(_("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from error


def read_card_set(path: Path, game: AnyGame | None = None) -> tuple[AnyGame, list[Cells]]:
    """Without a game, the file's columns choose one. Columns that are passed over are named on standard error."""
    file = read_start(path, MAX_BYTES)
    game, reading = (game, game.card_format.read_finished(file)) if game else read_any_cards(file)
    if reading.remark:
        print(reading.remark, file=sys.stderr)
    return game, reading.rows


def write(path: Path, text: str, mode: str = "w") -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(_("Cannot write {path}: {cause}.", path=path, cause=error.strerror)) from error
