"""The added effects (T20): how each is written, what it says, whom it can be used on, and what it does."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, Protocol

from fudaba.core.events import Log
from fudaba.twinkle.events import Status
from fudaba.twinkle.keywords import Keyword
from fudaba.twinkle.locales import Message
from fudaba.twinkle.locales import Message as _
from fudaba.twinkle.locales import Message as ngettext
from fudaba.twinkle.options import Options
from fudaba.twinkle.squares import OTHER_ROW, SIDE_OF, SQUARES_IN


class Board(Protocol):
    """What an effect may read and change. `Field` provides it."""

    occupied: int
    stars: list[int]

    def status(self, square: int) -> Status | None: ...
    def star_room(self, square: int) -> int: ...
    def change_stars(self, square: int, change: int, log: Log | None) -> None: ...
    def set_status(self, square: int, status: Status | None, log: Log | None) -> None: ...
    def force_to(self, square: int, to: int, log: Log | None) -> None: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect(Keyword):
    moves_target: ClassVar[bool] = False

    immunity: Message | None = None
    """The text of the trait "immune …". An effect that has one is for enemies, and any other is for allies."""
    good_for: Message | None = None
    wanted: bool = False

    def can_take(self, board: Board, target: int) -> bool:
        """Whether it would change a card that is not immune."""
        return True

    def apply(self, board: Board, targets: int, log: Log | None) -> None:
        """Give it to a group of cards that can take it."""

    def advice(self, options: Options) -> str:
        """A sentence on what it is good for, or nothing."""
        return self.good_for() if self.good_for else ""

    def is_wanted(self, statuses: Collection[Status | None]) -> bool:
        """Whether a player plainly wants it, on targets that have these statuses."""
        return self.wanted


class _Move(Effect):
    """The player goes on to choose the squares, so `action` applies this one."""

    moves_target = True

    def can_take(self, board: Board, target: int) -> bool:
        return bool(SIDE_OF[target] & ~board.occupied)


class _Swap(Effect):
    moves_target = True

    def apply(self, board: Board, targets: int, log: Log | None) -> None:
        for target in SQUARES_IN[targets]:
            other = OTHER_ROW[target]
            if target < other or not targets >> other & 1:  # A column with two targets swaps only once (TH14).
                board.force_to(target, other, log)


@dataclass(frozen=True, eq=False, kw_only=True)
class _ChangeStars(Effect):
    change: int

    def can_take(self, board: Board, target: int) -> bool:
        return board.star_room(target) >= self.change and board.stars[target] + self.change >= 0

    def apply(self, board: Board, targets: int, log: Log | None) -> None:
        for target in SQUARES_IN[targets]:
            board.change_stars(target, self.change, log)

    def advice(self, options: Options) -> str:
        only_helps_the_enemy = self.change > 0 and options.fifth_star != "vanish"
        return "" if only_helps_the_enemy else super().advice(options)


@dataclass(frozen=True, eq=False, kw_only=True)
class _SetStatus(Effect):
    status: Status | None

    def can_take(self, board: Board, target: int) -> bool:
        return board.status(target) != self.status

    def apply(self, board: Board, targets: int, log: Log | None) -> None:
        for target in SQUARES_IN[targets]:
            board.set_status(target, self.status, log)

    def is_wanted(self, statuses: Collection[Status | None]) -> bool:
        frees_an_enemy = self.status == "sick" and "locked" in statuses
        return self.wanted and not frees_an_enemy


_ROWS_MATTER = _("A card's row decides which skills it can use, and which attacks can reach it.")
MOVE = _Move(
    "move",
    _("Move the target"),
    spellings=("移動",),
    immunity=ngettext("is immune to forced moves", "are immune to forced moves"),
    good_for=_ROWS_MATTER,
)
SWAP = _Swap(
    "swap",
    _("Swap the target's row"),
    spellings=("入れ替え", "前後入れ替え"),
    immunity=ngettext("cannot have its row swapped", "cannot have their rows swapped"),
    good_for=_ROWS_MATTER,
)
LOSE_STAR = _ChangeStars(
    "lose star",
    _("Take away 1 star"),
    spellings=("lose a star",),
    immunity=_("cannot lose stars to enemies"),
    good_for=_("An enemy short of stars cannot use its best skills."),
    wanted=True,
    change=-1,
)
GAIN_STAR = _ChangeStars(
    "gain star",
    _("Force an extra star"),
    spellings=("gain a star", "force a star on it"),
    immunity=_("cannot be given stars by enemies"),
    good_for=_("An extra star helps an enemy, but a fifth makes it vanish."),
    change=1,
)
SICK = _SetStatus(
    "sick",
    _("Make Sick"),
    spellings=("シック",),
    immunity=_("cannot be made Sick"),
    good_for=_("A Sick card takes 10 damage each time it acts."),
    wanted=True,
    status="sick",
)
LOCK = _SetStatus(
    "lock",
    _("Lock"),
    spellings=("locked", "make locked", "ロック"),
    immunity=_("cannot be Locked"),
    good_for=_("A Locked card can only wait, and its ability stops working. Lock every enemy to win."),
    wanted=True,
    status="locked",
)
CURE = _SetStatus("cure", _("Cure status"), spellings=("cure its status", "治療"), wanted=True, status=None)

EFFECTS = {effect.phrase: effect for effect in (MOVE, SWAP, LOSE_STAR, GAIN_STAR, SICK, LOCK, CURE)}
"""By phrase, which is how an event names one."""
ENEMY_EFFECTS = tuple(effect for effect in EFFECTS.values() if effect.immunity)
ALLY_EFFECTS = tuple(effect for effect in EFFECTS.values() if not effect.immunity)
