"""Trying the same run as someone else: by a code in a link, or by the date."""

from datetime import date
from hashlib import sha256

from fudaba.core.errors import BadInput, BadRecord
from fudaba.core.text import folded
from fudaba.formats.base32 import FOR_LINKS, Checksum
from fudaba.games import GAMES
from fudaba.journey.locales import _
from fudaba.journey.run import DAY_SEEDS, Run

_SEED_DIGITS = 6
_BODY_DIGITS = 3 + _SEED_DIGITS
_CHECKSUM = Checksum[str](3, lambda body: FOR_LINKS.encode(sha256(body.encode(errors="replace")).digest()))


def code_of(run: Run) -> str:
    """Twelve letters and digits: the game, the edition, the rank, the seed and a checksum."""
    numbers = (GAMES[run.game].number, run.journey.edition, run.rank.number)
    head = "".join(FOR_LINKS.digits[number] for number in numbers)
    return _CHECKSUM.added_to(head + FOR_LINKS.write_number(run.seed, _SEED_DIGITS))


def run_of_code(code: str) -> Run:
    """The run at its start. Raises `BadRecord`."""
    body = _CHECKSUM.checked_body(folded(code).replace(" ", ""))
    if body is None or len(body) != _BODY_DIGITS or not set(body) <= set(FOR_LINKS.digits):
        raise BadRecord(_("This link to a run is damaged or cut short. Ask for it again."))
    number, edition, rank = map(FOR_LINKS.digits.index, body[:-_SEED_DIGITS])
    game = next((name for name, listing in GAMES.items() if listing.number == number), "")
    try:
        return Run.begin(game, FOR_LINKS.read_number(body[-_SEED_DIGITS:]), rank, edition)
    except BadInput as error:
        raise BadRecord(_("This run is from a newer Fudaba. Update to play it.")) from error


def run_of_the_day(game: str, day: date, rank: int = 1) -> Run:
    return Run.begin(game, day.year * 10_000 + day.month * 100 + day.day, rank)


def day_of(run: Run) -> date | None:
    """The day whose run this is, if it is any day's."""
    if run.seed not in DAY_SEEDS:
        return None
    try:
        return date(run.seed // 10_000, run.seed // 100 % 100, run.seed % 100)
    except ValueError:
        return None
