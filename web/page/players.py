"""What the players are called."""

from collections.abc import Sequence
from typing import Any

from fudaba.core.game import Game
from page.locales import _
from page.saves import HUMAN


def level_name(level: str) -> str:
    names = {"beginner": _("Beginner"), "casual": _("Casual"), "strong": _("Strong"), "expert": _("Expert")}
    return names.get(level, _("Computer"))


def level_of(players: Sequence[str]) -> str | None:
    """The computer's level, if it is playing."""
    return next((player for player in players if player != HUMAN), None)


def names_of(game: Game[Any], players: Sequence[str]) -> tuple[str, ...]:
    if level_of(players) is None:
        return game.seat_names()
    return tuple(_("You") if player == HUMAN else _("Computer") for player in players)


def verdict(game: Game[Any], players: Sequence[str], result: object) -> tuple[str, str]:
    """A result as a kind ("won", "lost", "drawn" or "unfinished") and a headline."""
    if result == "draw":
        return "drawn", _("A draw")
    if result not in (0, 1):
        return "unfinished", _("Unfinished")
    winner = 1 if result else 0
    if level_of(players) is None:
        return "won", _("{who} wins", who=game.seat_names()[winner])
    return ("won", _("You win!")) if players[winner] == HUMAN else ("lost", _("You lose"))
