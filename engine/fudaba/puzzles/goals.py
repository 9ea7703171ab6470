"""What a puzzle asks of the player."""

from dataclasses import dataclass
from typing import Literal

from fudaba.core.events import Result

Kind = Literal["win", "hold", "gain", "deny"]


@dataclass(frozen=True, slots=True)
class Goal:
    """Within so many of the seat's own turns: to win, or to gain `count` points of the game's score.

    Or for so many of the other seat's turns: to hold, which is not to lose, or to deny it more than `count` points.
    """

    seat: int
    kind: Kind
    turns: int
    count: int = 0

    @property
    def is_defence(self) -> bool:
        return self.kind in ("hold", "deny")

    @property
    def counted_seat(self) -> int:
        """The seat whose turns and points count."""
        return 1 - self.seat if self.is_defence else self.seat

    def met(self, result: Result | None, turns_left: int, scored: int = 0) -> bool | None:
        """None while it is still open. Winning the match meets any goal, and losing it fails any."""
        if result is not None:
            return result == self.seat or (result == "draw" and self.is_defence)
        if self.kind == "gain" and scored >= self.count:
            return True
        if self.kind == "deny" and scored > self.count:
            return False
        return None if turns_left else self.is_defence
