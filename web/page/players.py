"""What the players are called."""

from collections.abc import Sequence
from typing import Any

from fudaba.core.events import Result
from fudaba.core.game import Game
from page.locales import _
from page.storage.saves import FRIEND, HUMAN


def friend(name: str) -> str:
    """Someone on another device, as one of a save's players."""
    return f"{FRIEND}:{name}"


def _friend_name(player: str) -> str | None:
    kind, _colon, name = player.partition(":")
    return (name or _("Your friend")) if kind == FRIEND else None


def level_name(level: str) -> str:
    names = {"beginner": _("Beginner"), "casual": _("Casual"), "strong": _("Strong"), "expert": _("Expert")}
    return names.get(level) or _friend_name(level) or _("Computer")


def level_of(players: Sequence[str]) -> str | None:
    """The computer's level, or the friend, if either is playing."""
    return next((player for player in players if player != HUMAN), None)


def names_of(game: Game[Any], players: Sequence[str]) -> tuple[str, ...]:
    if level_of(players) is None:
        return game.seat_names()
    return tuple(_("You") if player == HUMAN else _friend_name(player) or _("Computer") for player in players)


def outcome(players: Sequence[str], result: Result | None) -> str:
    """For the person at this device: "won", "lost", "drawn" or "unfinished"."""
    if result not in (0, 1):
        return "drawn" if result == "draw" else "unfinished"
    return "won" if players[1 if result else 0] == HUMAN else "lost"


def verdict(game: Game[Any], players: Sequence[str], result: Result | None) -> str:
    kind = outcome(players, result)
    if kind == "won" and level_of(players) is None:
        return _("{who} wins", who=game.seat_names()[1 if result else 0])
    return {"won": _("You win!"), "lost": _("You lose"), "drawn": _("A draw"), "unfinished": _("Unfinished")}[kind]
