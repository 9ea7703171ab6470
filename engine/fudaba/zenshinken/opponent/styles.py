"""The habits that an opponent may have. Each says how much it likes a line, from 0 to 1."""

from fudaba.opponents.tactics import Line, Style
from fudaba.zenshinken.cards import indices
from fudaba.zenshinken.opponent.chains import ALL_LANES, holds_back, longest
from fudaba.zenshinken.rules import FLIP_MOVES, Bout


def _played(before: Bout, reached: Bout) -> int:
    return (before.hands[before.to_move] ^ reached.hands[before.to_move]).bit_count()


def _hasty(before: Bout, line: Line, reached: Bout) -> float:
    """Plays all that it can, and stands where it can play again."""
    if before.phase in ("stance", "flip"):
        return bool(_playable_next(before, reached))
    return 0 if holds_back(before, line) else min(1, 0.5 + _played(before, reached) / 4)


def _patient(before: Bout, line: Line, reached: Bout) -> float:
    """Waits behind its table card."""
    return holds_back(before, line)


def _chains(before: Bout, line: Line, reached: Bout) -> float:
    """Plays a chain, or keeps one in hand and stands ready for it."""
    seat = before.to_move
    stances = range(len(before.cards.of_stance)) if reached.drawing else [reached.stances[seat]]
    kept = max(longest(before.cards, reached.hands[seat], stance, ALL_LANES) for stance in stances)
    return min(1, max(0, _played(before, reached) - 1, (kept - 1) / 2))


def _guarded(before: Bout, line: Line, reached: Bout) -> float:
    """Ends its turn on a card with several marks, and stands where it holds another."""
    cards = [reached.table[before.to_move]] if _played(before, reached) else []
    if before.phase in ("stance", "flip"):
        cards = list(indices(_playable_next(before, reached)))
    return any(before.cards.techniques[card].marks.bit_count() > 1 for card in cards)


def _restless(before: Bout, line: Line, reached: Bout) -> float:
    """Flips a digit whenever it can."""
    return bool(FLIP_MOVES.get(line[-1])) and not holds_back(before, line)


def _steady(before: Bout, line: Line, reached: Bout) -> float:
    """Keeps its stance."""
    return FLIP_MOVES.get(line[-1]) == 0 and not holds_back(before, line)


def _playable_next(before: Bout, reached: Bout) -> int:
    return reached.hands[before.to_move] & before.cards.of_stance[reached.stances[before.to_move]]


STYLES: dict[str, Style[Bout]] = {
    "hasty": _hasty,
    "patient": _patient,
    "chains": _chains,
    "guarded": _guarded,
    "restless": _restless,
    "steady": _steady,
}
