"""Errors about what a user gave us. Each message names the cause, in the current language."""

from collections.abc import Iterable

from fudaba.core.locales import _
from fudaba.core.text import harmless

MAX_PROBLEMS = 100
"""How many lines of a message are shown."""
MAX_LINE = 600


class BadInput(ValueError):
    """The base of all these errors: its message is fit to show as it is, whatever input it quotes."""

    def __str__(self) -> str:
        return "\n".join(_fit_to_show(super().__str__().split("\n")))


class IllegalMove(BadInput):
    """The move was refused, and the match is unchanged."""


class BadRecord(BadInput):
    """The record is damaged, cut short or from a newer version."""


class BadSetup(BadInput):
    """No match can start with this game, opponent, deck or option."""


class BadCards(BadSetup):
    """A card set has mistakes, which are in `problems` up to the limit."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = _fit_to_show(list(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


def _fit_to_show(lines: list[str]) -> tuple[str, ...]:
    # A list that was cut before ends in a line that counts the rest. Allowing one extra line keeps that count.
    if len(lines) > MAX_PROBLEMS + 1:
        lines = [*lines[:MAX_PROBLEMS], _("…and {n:,} more.", n=len(lines) - MAX_PROBLEMS)]
    return tuple(_shortened(harmless(line)) for line in lines)


def _shortened(line: str) -> str:
    """A message quotes its input in the middle, so both ends are kept."""
    end = (MAX_LINE - 1) // 2
    return line if len(line) <= MAX_LINE else f"{line[:end]}…{line[-end:]}"
