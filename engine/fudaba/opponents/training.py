"""What the trainer, `tools.training`, needs to know about a game that has `TrainedTactics`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random
from typing import Any, ClassVar

from fudaba.core.game import Setup
from fudaba.opponents.network import Part

Example = tuple[Iterable[Part], float]
"""A position, and the chance that a network should give for it."""


class TrainingPlan(ABC):
    setups: ClassVar[int]
    """How many setups a generation plays. A quarter of them are made up."""
    matches: ClassVar[int]
    """How many matches it plays with each setup."""
    memory: ClassVar[int]
    """How many generations of examples are kept."""
    fitted: ClassVar[int]
    """How many generations' worth of those examples the weights are fitted to after each generation."""
    hasty_share: ClassVar[float]
    """The share of matches in which one seat goes for plain gain."""
    decay: ClassVar[float]
    """The weight decay. Without it the network learns its few matches by heart, and plays far worse."""
    seats_know_alike: ClassVar[bool] = False
    """If so, one seat's positions can learn from the other's."""
    small_networks: ClassVar[Mapping[str, Callable[[Any, Random], Iterator[Example]]]] = {}
    """Any further networks, by file name. Each function plays a match from a state, and yields examples."""

    def usual_setup(self, rng: Random) -> Setup:
        """The built-in cards, with any decks."""
        return {}

    @abstractmethod
    def made_up_setup(self, rng: Random) -> Setup:
        """Cards and options made up at random, so that the weights do not depend on the built-in cards."""
