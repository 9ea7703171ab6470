"""What the arena needs to know about a game in order to report on its balance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from typing import Generic, NamedTuple

from fudaba.core.game import Setup, V
from fudaba.core.match import Match
from fudaba.core.timeline import positions

PLAYED = "played"
"""The part that stands for the whole card."""
EFFECT, HIT = "effect", "hit"
"""Parts that come with a use of the card, and so are not uses of their own."""

Toss = dict[str, float]
"""The cards on test whose sides one fair toss has settled, each with its lever.

A lever is how many times the card's worth seat 0 gains in a deal's first match over its second. Since the tosses are
fair, the cards of the other tosses add noise to that gain, but no bias.
"""


@dataclass(frozen=True, slots=True)
class Facts:
    """What happened in one match."""

    lead: int
    """The seat that went first."""
    turns: int
    rounds: int
    vanished: int = 0
    fielded: tuple[tuple[str, ...], ...] = ((), ())
    """For each seat, the cards that get the credit for its result."""
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By card and part."""
    margin: float = 0
    """By how many cards seat 0 was ahead at the end."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One card of the report."""

    id: str
    name: str
    parts: dict[str, str]
    """The name of each part whose uses are counted."""
    copies: int | None = None
    """How many are in every match, if that is fixed."""


class Arrangement(NamedTuple):
    """How one match is dealt."""

    setup: Setup
    draws: list[list[str]]
    """For each seat, the outcomes of its draws in order."""


class Exchange(NamedTuple):
    """One deal arranged twice, alike but for the cards on test, which change sides."""

    arrangements: list[Arrangement]
    tosses: list[Toss]


class Captions(NamedTuple):
    """What the figures of each card mean, in the HTML report and then in the terminal's tables."""

    ordinary_card: str = ""
    score: str = ""
    use: str = ""
    table_title: str = ""
    """Of the table of plain scores. It is empty in a game where they tell nothing."""
    table_key: str = ""


class BalanceFacts(Generic[V]):
    """As it stands, this reports on the lead and on the length of matches. A game extends it to report on cards."""

    lead_varies = False
    """Whether either seat may go first."""
    sizes: tuple[int, ...] = (200, 1000, 5000)
    """The numbers of matches that a report offers. The first is the default."""
    fair = 0.03
    """A set is fair if no card's worth is further from zero than this. No two different cards are exactly equal."""
    ordinary_share = 0.0
    """The share of a run that is played with nothing exchanged. It is 0 if exchanges make ordinary matches."""
    check_share = 0.6
    """The share of the other matches that goes to the check, and not to the survey."""

    def facts_of(self, match: Match[V]) -> Facts:
        movers = (each.state.to_move for each in positions(match) if each.state.decides(each.state.to_move))
        turns = [seat for seat, _moves in groupby(movers)]
        return Facts(lead=turns[0], turns=len(turns), rounds=(len(turns) + 1) // 2)

    def entries(self, setup: Setup) -> list[Entry]:
        return []

    def captions(self) -> Captions:
        return Captions()

    def more_figures(self, rounds: int, vanished: float) -> dict[str, str]:
        """Further rows for the terminal, by heading, from those two figures of a `Balance`."""
        return {}

    def with_every_card(self, setup: Setup) -> Setup:
        """The setup for a contest in which every card of the set should get its turn."""
        return setup

    def can_exchange(self, setup: Setup) -> bool:
        """Whether the worth of cards can be measured with this setup. If so, the game must give `exchange`."""
        return False

    def exchange(self, setup: Setup, cards: Sequence[str], rng: Random) -> Exchange:
        """A random deal that tests as many of these cards as fit, each against an ordinary card."""
        raise NotImplementedError

    def for_one_deal(self, setup: Setup, rng: Random) -> Setup:
        """A contest's setup as `new_match` takes it, with whatever changes from deal to deal filled in."""
        return setup

    def read_deck(self, word: str, setup: Setup) -> str | list[str]:
        """A deck as it was typed for `--decks`, in a game that has decks. Raises `BadSetup`."""
        return word
