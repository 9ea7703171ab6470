"""The other side of a match with a friend, whose moves arrive a whole turn at a time."""

from collections.abc import Sequence
from typing import Any

from fudaba import Match
from fudaba.core.timeline import positions
from fudaba.friend import Side
from page.friend.matches import FriendMatch
from page.play.scene import Scene
from page.play.session import OtherSide, Session


class Friend(OtherSide):
    def __init__(self, side: Side) -> None:
        self._side = side

    def has_the_turn(self, match: Match[Any], own_seat: int) -> bool:
        """Even when the next turn is ours, the friend's link may have to come first."""
        return not self._side.deciding

    def make(self, match: Match[Any], moves: Sequence[str]) -> None:
        for move in moves:
            self._side.play(move)


def session_of(friendly: FriendMatch) -> Session:
    """Raises `IllegalMove` if the stored draft does not fit."""

    def keep(session: Session) -> None:
        friendly.store(draft=session.draft, seen=len(session.match.steps))

    return Session(friendly.side.match, friendly.players, Friend(friendly.side), keep, friendly.kept.draft)


def scenes_since(session: Session, seen: int, *, watching: bool = False) -> list[Scene[Any]]:
    """What the friend has done since the player saw this many steps, a move at a time, short of the present.

    It begins with what they last saw, unless they are still `watching` that.
    """
    now, seat = session.scene(), session.seat
    scenes: list[Scene[Any]] = []
    for position in positions(session.match) if seen < len(session.match.steps) else ():
        state, told = position.state, len(scenes[-1].events) if scenes else -1
        was_last_seen = seen > 0 and position.steps == seen and not watching
        is_new = position.steps > seen and not state.drawing
        if (was_last_seen or is_new) and state.to_move != seat and told < position.events < len(now.events):
            events = now.events[: position.events]
            scenes.append(
                Scene(game=now.game, view=state.view(seat), events=events, names=now.names, players=now.players)
            )
    return scenes
