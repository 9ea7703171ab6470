"""Errors about what a user gave us. Each message names the cause, in the current language."""

from collections.abc import Iterable


class BadInput(ValueError):
    """The base of all these errors: its message is fit to show as it is."""


class IllegalMove(BadInput):
    """The move was refused, and the match is unchanged."""


class BadRecord(BadInput):
    """The record is damaged, cut short or from a newer version."""


class BadSetup(BadInput):
    """No match can start with this game, opponent, deck or option."""


class BadCards(BadSetup):
    """A card set has mistakes, all of which are in `problems`."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)
