"""Zenshinken's table without a browser: real taps on the controls that it points out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fudaba import Match
from fudaba.zenshinken.cards import LOWER, UPPER
from page.play.players import Player, Role, seated
from page.play.scene import Scene
from page.play.session import OtherSide, Session
from page.zenshinken.ring import ring
from page.zenshinken.table import BoutTable
from page.zenshinken.taps import BoutTaps
from page.zenshinken.turn import turn_of


class Fingers:
    """Those of the seat that is to move."""

    def __init__(self, match: Match[Any], *, unasked: bool = True) -> None:
        players = seated(match.to_move, Player(Role.COMPUTER))
        self.session, self._unasked = Session(match, players, OtherSide()), unasked
        self.table = BoutTable(self.scene, lambda sheet: None)
        self.table.session = self.session

    def scene(self) -> Scene[Any]:
        return replace(self.session.scene(), undo_seconds=float(self._unasked))

    def tap(self, control: str) -> None:
        taps = BoutTaps(self.table)
        if control == "#main":
            taps.on_main()
        elif control in ("#upper", "#lower"):
            taps.on_flip(UPPER if control == "#upper" else LOWER)
        else:
            taps.on_card(control.split("'")[1].removeprefix("hand-"))

    def make(self, moves: Sequence[str]) -> list[str]:
        """Make a line of moves for good, and give the taps that it took."""
        steps, taps = len(self.session.match.steps), []
        while len(self.session.match.steps) == steps:
            if self._unasked and self.table.is_finished(self.scene()):
                self.session.confirm()
            else:
                taps.append(self.table.control_for(self.scene(), moves))
                self.tap(taps[-1])
        assert self.session.match.steps[steps:][: len(moves)] == list(moves)
        return taps


def next_line(match: Match[Any], player: Any) -> list[str]:
    """This opponent's moves up to a draw or the end of the turn. The choice of a first stance stands alone."""
    moves = [player.choose(match.view(match.to_move))]
    while not moves[0].startswith("stance") and (view := match.preview(moves).view).moves:
        moves.append(player.choose(view))
    return moves


def ring_against(rival: str, match: Match[Any]) -> str:
    """The fighters as the Master sees them, with this one of the journey's rivals as the Novice."""
    players = seated(1, Player(Role.COMPUTER, "casual", f"zenshinken/{rival}"))
    scene = replace(Session(match, players, OtherSide()).scene(), deciding=False)
    return str(ring(scene, turn_of(scene)))
