"""A session whose other seat is on another device."""

from dataclasses import replace
from typing import Any

from fudaba.core.timeline import positions
from page.friend.correspondence import Correspondence
from page.scene import Scene
from page.session import Session


class FriendSession(Session):
    def __init__(self, post: Correspondence) -> None:
        self.post = post
        super().__init__(post.side.match, post.save(), lambda save: None)

    @property
    def computer_to_move(self) -> bool:
        return self.match.result is None and not self.post.side.deciding

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        # Even when the next turn is ours, it is the friend's link that is awaited.
        return replace(scene, view=replace(scene.view, to_move=1 - self.seat)) if self.computer_to_move else scene

    def unseen(self) -> list[Scene[Any]]:
        """What the friend has done since the player last looked, a move at a time, short of the present."""
        now, seen = self.scene(), self.post.kept.seen
        scenes: list[Scene[Any]] = []
        for position in positions(self.match) if seen < len(self.match.steps) else ():
            state, told = position.state, len(scenes[-1].events) if scenes else -1
            worth_a_look = position.steps == seen > 0 or (position.steps > seen and not state.drawing)
            if worth_a_look and state.to_move != self.seat and told < position.events < len(now.events):
                events = now.events[: position.events]
                scenes.append(Scene(game=now.game, view=state.view(self.seat), events=events, names=now.names))
        return scenes

    def play(self, *moves: str) -> None:
        self.match.preview(moves)
        for move in moves:
            self.post.side.play(move)
        self._settled()

    def resign(self) -> None:
        self.post.side.resign()
        self.match = self.post.side.match
        self._settled()

    def _changed(self) -> None:
        self.post.store(draft=self.draft, seen=len(self.match.steps))
