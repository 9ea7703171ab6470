"""Brings a side up to date from signed messages, which come in any order and any number of times."""

from enum import Enum, auto

from fudaba.friend import Cheat, Refused, Side, TurnMessage
from fudaba.friend.messages import fingerprint

_MOST_WAITING = 2_000
_KEPT_BEHIND = 3


class Conflict(Enum):
    """The copies of a match disagree. The gravest comes first."""

    PLAYED_ELSEWHERE = auto()
    """Another of the player's devices has gone further, and no relay has the turns between."""
    OUT_OF_STEP = auto()
    """The friend has answered a turn that this copy lacks."""
    TWO_OF_OURS = auto()
    TWO_OF_THEIRS = auto()


class PendingTurns:
    """The turns that relays have brought. Ours are among them, since another tab or device may have moved for us."""

    def __init__(self) -> None:
        self._seen: dict[TurnMessage, None] = {}
        """In the order of arrival."""
        self._cheat: tuple[int, Cheat] | None = None

    def add(self, turn: TurnMessage) -> None:
        if len(self._seen) < _MOST_WAITING:
            self._seen[turn] = None

    def apply(self, side: Side) -> Conflict | Cheat | None:
        """Plays every turn that fits into the side. Gives what is wrong with those that are left over."""
        while self._apply_one(side):
            pass
        self._seen = dict.fromkeys(turn for turn in self._seen if turn.number >= len(side.turns) - _KEPT_BEHIND)
        if self._cheat and self._cheat[0] > len(side.turns):
            return self._cheat[1]
        found = {_conflict(side, turn) for turn in self._seen}
        return next((conflict for conflict in Conflict if conflict in found), None)

    def _apply_one(self, side: Side) -> bool:
        near = [turn for turn in self._seen if abs(turn.number - len(side.turns)) <= 1 and not side.has(turn)]
        # A resignation takes the place of the turn that it repeats. Of two moves, the one that was answered counts.
        near.sort(key=lambda turn: (turn.number, not turn.resigns, not self._is_answered(turn)))
        for turn in near:
            try:
                if not _is_own(side, turn):
                    side.receive(turn)
                    return True
                if self._replaces_ours(side, turn):
                    side.recall(turn)
                    return True
            except Cheat as cheat:
                self._cheat = turn.number, cheat
                del self._seen[turn]
            except Refused:
                continue
        return False

    def _is_answered(self, turn: TurnMessage) -> bool:
        answer = turn.number + 1, fingerprint(turn)
        return any((other.number, other.previous) == answer for other in self._seen)

    def _replaces_ours(self, side: Side, turn: TurnMessage) -> bool:
        if side.checked:
            return False
        if turn.number > len(side.turns):
            return True
        known = side.turns[turn.number - 1]
        if turn.before_resigning() == known.before_resigning():
            return turn.resigns
        return turn.number == len(side.turns) and self._is_answered(turn) and not self._is_answered(known)


def _is_own(side: Side, turn: TurnMessage) -> bool:
    return side.terms.author(turn.number) == side.seat


def _conflict(side: Side, turn: TurnMessage) -> Conflict | None:
    ahead = turn.number - len(side.turns)
    if side.checked or ahead < -1:
        return None
    if ahead > 0:
        if _is_own(side, turn):
            return Conflict.PLAYED_ELSEWHERE
        crossed = ahead == 1 and bool(side.turns) and side.turns[-1].resigns
        return None if crossed else Conflict.OUT_OF_STEP
    known = side.turns[turn.number - 1]
    if turn.previous != known.previous or turn.before_resigning() == known.before_resigning():
        return None
    return Conflict.TWO_OF_OURS if _is_own(side, turn) else Conflict.TWO_OF_THEIRS
