"""The fewest taps and drags that make a turn of Twinkle Master, found by trying them on the page's own logic."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from fudaba import IllegalMove, Match
from fudaba.puzzles.attempt import Attempt
from page.play.players import YOU
from page.play.session import OtherSide, Session
from page.twinkle.drafting import Drafting, control_for, square_id, square_with_id
from page.twinkle.obvious import is_finished
from page.twinkle.turn import NO_INTENT, Intent, struck


class Gesture(NamedTuple):
    """A tap on the control with this selector, or a drag from it."""

    control: str
    onto: str | None = None


CONFIRM = Gesture("#main")


class Fingers(Drafting):
    def __init__(self, session: Session) -> None:
        super().__init__(session.scene, lambda: session)
        self.session = session

    @classmethod
    def at(cls, match: Match[Any], draft: Sequence[str] = ()) -> "Fingers":
        return cls(Session(match, [YOU, YOU], OtherSide(), draft=draft, is_puzzle=isinstance(match, Attempt)))

    def do(self, control: str, onto: str | None = None) -> None:
        square = square_with_id(control[1:])
        if square and onto:
            self.lift(square[1])
            self.drop(square_with_id(onto[1:]))
        elif square:
            self.touch(square)
        elif control.startswith(".skill"):
            self.on_move(control.split("'")[1])
        elif control == "#effect":
            self.on_move("decline" if self.turn().effect_choice == "effect" else "effect")
        elif control == "#wait":
            self.on_move("wait")
        else:
            buttons = {"ability": self.on_ability, "moving": self.on_moving, "main": self.on_confirm}
            buttons.get(control[1:], self.on_undo)()


def whole_turn(match: Match[Any], player: Any) -> list[str]:
    """The moves that this opponent would make before confirming."""
    moves: list[str] = []
    while not is_finished(seen := match.preview(moves)):
        moves.append(player.choose(seen.view))
    return moves


def route(match: Match[Any], moves: Sequence[str], *, drags: bool = False) -> list[Gesture]:
    """Up to and with Confirm. A turn that passes by itself has none."""
    fingers, wanted = Fingers.at(match), tuple(moves)
    if fingers.turn().forced:
        return []
    queue = deque([(fingers.turn(), list[Gesture]())])
    reached: set[tuple[tuple[str, ...], Intent]] = {((), NO_INTENT)}
    while True:
        turn, gestures = queue.popleft()
        if turn.line == wanted:
            return [*gestures, CONFIRM]
        for gesture in [Gesture(control_for(turn, wanted)), *_on_the_board(match, wanted, drags)]:
            if turn.intent.aimed and f"#{square_id(turn.intent.aimed)}" in gesture:
                continue  # It would confirm the wrong line.
            fingers.redraft(turn.draft, turn.intent)
            with suppress(IllegalMove):
                fingers.do(*gesture)
            after = fingers.turn()
            if after.draft == wanted[: len(after.draft)] and (after.draft, after.intent) not in reached:
                reached.add((after.draft, after.intent))
                queue.append((after, [*gestures, gesture]))


def _on_the_board(match: Match[Any], moves: Sequence[str], drags: bool) -> Iterator[Gesture]:
    """Tapping the turn's targets, and dragging its card to them or along its steps."""
    targets = [f"#{square_id(square)}" for square in struck(match.preview(moves).events)]
    path = [f"#{square_id((match.to_move, move[-2:]))}" for move in moves if move.startswith(("pick", "step"))]
    yield from map(Gesture, targets)
    if drags:
        yield from map(Gesture, path, path[1:])
        yield from (Gesture(path[-1], target) for target in targets)
