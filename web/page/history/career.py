"""What one game's past matches add up to."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from fudaba.core.events import points
from fudaba.opponents import LEVELS
from page.history.entry import Entry
from page.history.slices import Slices
from page.play.players import Outcome
from page.play.rating import RESULTS_TO_FIND_LEVEL
from page.storage.merging import original_name
from page.storage.ratings import Standing

HINTED = "hinted"
"""In a tally, a win or a draw with hints. It counts as neither."""
OTHER_DECKS = "?"
"""Stands for all those that have no name now, such as one that has been changed since."""
RECENT_REVIEWS = 20
LONG_ODDS = 20
"""A winning chance in percent, from which a win is a comeback."""

_TRIED = 3
"""After this many matches against a level, the player needs no invitation to it."""

Tally = Counter[str]
"""By `Outcome`, or HINTED."""


class Figure(StrEnum):
    """Those that every game has. A game's own have other names."""

    WINS = "wins"
    STREAK = "streak"
    PEAK = "peak"
    ACCURACY = "accuracy"
    LOSSES_REVIEWED = "losses reviewed"
    FLAWLESS = "flawless"
    COMEBACK = "comeback"


def beat(level: str) -> str:
    """The figure for a rated win against a level."""
    return f"beat {level}"


class Best(NamedTuple):
    value: int
    match: str
    """The name of the one in which it was first reached."""


class Point(NamedTuple):
    time: int
    rating: int


@dataclass
class Career:
    entries: list[Entry] = field(default_factory=list)
    """Oldest first."""
    opponents: Counter[str] = field(default_factory=Counter)
    """Of all the entries, whether they count or not."""
    kinds: set[str] = field(default_factory=set)
    standing: Standing = field(default_factory=lambda: Standing(whole=True))
    curve: list[Point] = field(default_factory=list)
    """The rating after each rated match."""
    changes: dict[str, int] = field(default_factory=dict)
    """By name, what each rated match did to the rating."""
    tally: Tally = field(default_factory=Counter)
    by_opponent: dict[str, Tally] = field(default_factory=lambda: defaultdict(Counter))
    by_deck: dict[str, Tally] = field(default_factory=lambda: defaultdict(Counter))
    accuracies: list[int] = field(default_factory=list)
    bests: dict[str, Best] = field(default_factory=dict)
    """By figure."""
    streak: int = 0
    """Of rated wins, up to now."""
    _counted: set[str] = field(default_factory=set, repr=False)

    @property
    def accuracy(self) -> int | None:
        return round(fmean(self.accuracies[-RECENT_REVIEWS:])) if self.accuracies else None

    @property
    def level_to_try(self) -> str | None:
        """The level above the highest one at which the player has won at least as often as lost, if it is new."""
        tallies = [self.by_opponent.get(level, Counter()) for level in LEVELS]
        held = [place for place, tally in enumerate(tallies) if tally[Outcome.WON] >= max(1, tally[Outcome.LOST])]
        higher = held[-1] + 1 if held else len(LEVELS)
        return LEVELS[higher] if higher < len(LEVELS) and tallies[higher].total() < _TRIED else None

    @property
    def shown_curve(self) -> list[Point]:
        """From the match that found the player's level."""
        return self.curve[RESULTS_TO_FIND_LEVEL - 1 :]

    def shown_change(self, name: str) -> int | None:
        """None for a match that is not rated, or that went to finding the player's level."""
        return None if name in islice(self.changes, RESULTS_TO_FIND_LEVEL) else self.changes.get(name)

    def by_named_deck(self, names: Container[str]) -> dict[str, Tally]:
        """The most played first."""
        tallies: dict[str, Tally] = defaultdict(Counter)
        for deck, tally in self.by_deck.items():
            tallies[deck if deck in names else OTHER_DECKS] += tally
        return dict(sorted(tallies.items(), key=lambda each: -each[1].total()))

    def best(self, figure: str) -> int:
        return self.bests[figure].value if figure in self.bests else 0

    def add(self, entry: Entry) -> None:
        """In order of time. If two devices each finished one match in their own way, the first finish counts."""
        self.entries.append(entry)
        self.opponents[entry.opponent] += 1
        self.kinds.add(entry.kind)
        if entry.result is None or entry.seat is None or (original := original_name(entry.name)) in self._counted:
            return
        self._counted.add(original)
        shown = HINTED if entry.hints and entry.outcome != Outcome.LOST else entry.outcome
        self.tally[shown] += 1
        self.by_opponent[entry.opponent][shown] += 1
        if entry.deck:
            self.by_deck[entry.deck][shown] += 1
        if entry.against:
            self._rate(entry, points(entry.result, entry.seat))
        if shown == Outcome.WON:
            self._reach(Figure.WINS, self.tally[shown], entry)
        if entry.accuracy is not None:
            self._add_review(entry, entry.accuracy)
        for figure, value in (entry.figures or {}).items():
            self._reach(figure, value, entry)

    def _rate(self, entry: Entry, score: float) -> None:
        if (after := self.standing.after(entry.name, entry.against, score, hinted=bool(entry.hints))) is None:
            return
        self.standing, self.changes[entry.name] = after, after.change
        self.curve.append(Point(entry.time, round(after.value)))
        if not after.rating.provisional:
            self._reach(Figure.PEAK, round(after.value), entry)
        self.streak = self.streak + 1 if entry.outcome == Outcome.WON else 0
        if self.streak:
            self._reach(Figure.STREAK, self.streak, entry)
            self._reach(beat(entry.opponent), 1, entry)

    def _add_review(self, entry: Entry, accuracy: int) -> None:
        if entry.outcome == Outcome.LOST:
            self._reach(Figure.LOSSES_REVIEWED, self.best(Figure.LOSSES_REVIEWED) + 1, entry)
        if entry.hints:
            return
        self.accuracies.append(accuracy)
        if entry.mistakes is None:  # A resignation after one good move is no record.
            return
        self._reach(Figure.ACCURACY, accuracy, entry)
        if entry.outcome == Outcome.WON:
            self._reach(Figure.FLAWLESS, int(entry.mistakes == 0), entry)
            self._reach(Figure.COMEBACK, int(entry.lowest_chance <= LONG_ODDS), entry)

    def _reach(self, figure: str, value: int, entry: Entry) -> None:
        if value > self.best(figure):
            self.bests[figure] = Best(value, entry.name)


async def careers_of(entries: list[Entry], earlier: dict[str, Career], slices: Slices) -> dict[str, Career]:
    """By game, with the saves that cannot be read under the empty name.

    An earlier career is carried on if only later matches have come, as after playing one.
    """
    entries.sort()  # By name, which decides between matches of the same millisecond.
    await slices.give_way()
    by_game = defaultdict(list)
    for entry in sorted(entries, key=attrgetter("time")):
        by_game[entry.game].append(entry)
    careers: dict[str, Career] = defaultdict(Career)
    for game, own in by_game.items():
        if (career := earlier.get(game)) and career.entries and career.entries == own[: len(career.entries)]:
            careers[game] = career
        for entry in own[len(careers[game].entries) :]:
            careers[game].add(entry)
            if slices.is_up:
                await slices.give_way()
    return careers
