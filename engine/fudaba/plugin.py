"""All that a game offers to the engine. Each game's package has one of these, called `GAME`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fudaba.core.errors import BadSetup
from fudaba.core.game import Game, Setup, V
from fudaba.core.locales import _

if TYPE_CHECKING:
    from fudaba.arena.facts import BalanceFacts
    from fudaba.formats.cardfile import CardFormat
    from fudaba.friend.codes import FriendCodes
    from fudaba.journey.rules import Journey
    from fudaba.opponents.tactics import Tactics
    from fudaba.opponents.training import TrainingPlan
    from fudaba.puzzles.rules import PuzzleRules


class Plugin(Game[V]):
    """Each method imports its part of the game when it is called, so that a match can start without any of them."""

    ratings: Sequence[int] = (800, 1400)
    """At even steps of strength, from beginner to expert. `python -m benchmarks.ratings GAME` measures them."""
    first_ratings: Sequence[int] = ()
    """Those of the four levels before saves held their opponent's rating. They never change."""

    def is_standard(self, setup: Setup, seat: int) -> bool:
        """Whether `ratings` holds for the computer against this seat, so that such a match can be rated."""
        return setup == dict(self.defaults)

    @property
    def has_card_sets(self) -> bool:
        """A game that has them takes the keyword `cards`, and sets `card_format`."""
        return "cards" in self.defaults

    @property
    def card_format(self) -> CardFormat[Any]:
        raise BadSetup(_("{game} has no card sets.", game=self.title()))

    @abstractmethod
    def tactics(self) -> Tactics[V, Any]:
        """For the opponents and the coach. If they keep caches, every call should give the same object."""

    @abstractmethod
    def friend_codes(self) -> type[FriendCodes]: ...

    def balance_facts(self) -> BalanceFacts[V]:
        from fudaba.arena.facts import BalanceFacts

        return BalanceFacts()

    def puzzle_rules(self) -> PuzzleRules[Any] | None:
        """None if the game has no puzzles."""
        return None

    def journey(self) -> Journey | None:
        """The newest edition, the same object at every call. None if the game has no journey."""
        return None

    def training_plan(self) -> TrainingPlan | None:
        """None if the game's tactics use no trained weights."""
        return None
