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
    generations: ClassVar[int]
    sets: ClassVar[int]
    """How many card sets a generation plays."""
    matches: ClassVar[int]
    """How many matches it plays with each set."""
    shares: ClassVar[tuple[float, float, float]]
    """How many of the sets are usual, made up and wild."""
    memory: ClassVar[int]
    """How many generations of examples are kept."""
    fitted: ClassVar[int]
    """How many generations' worth of those examples the weights are fitted to after each generation."""
    units: ClassVar[int]
    """The size of the network's layer."""
    hasty_share: ClassVar[float]
    """The share of matches in which one seat goes for plain gain."""
    decay: ClassVar[float]
    """The weight decay. Without it the network learns its few matches by heart, and plays far worse."""
    seats_know_alike: ClassVar[bool] = False
    """If so, one seat's positions can learn from the other's."""
    small_networks: ClassVar[Mapping[str, Callable[[Any, Random], Iterator[Example]]]] = {}
    """Any further networks, by file name. Each function plays a match from a state, and yields examples."""

    def usual_setup(self, rng: Random) -> Setup:
        """The cards of the first release, or a near variation. No later set may take their place here."""
        return {}

    @abstractmethod
    def made_up_setup(self, rng: Random) -> Setup:
        """Cards and options such as a designer might make, so that the weights do not depend on our cards."""

    @abstractmethod
    def wild_setup(self, rng: Random) -> Setup:
        """Cards that are legal but lopsided or extreme, so that no set lies far outside the training."""

    def dealt_again(self, setup: Setup, rng: Random) -> Setup:
        """The same cards for another match, with new decks if the game has any."""
        return setup

    def setups_of_one_set(self, rng: Random) -> list[Setup]:
        (make,) = rng.choices((self.usual_setup, self.made_up_setup, self.wild_setup), self.shares)
        setup = make(rng)
        return [self.dealt_again(setup, rng) for _match in range(self.matches)]
