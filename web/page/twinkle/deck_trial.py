"""A deck's simulated battles against its rivals. The worker imports this module, so it must not touch the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fudaba.arena.contest import Contest
from fudaba.arena.scores import Score
from fudaba.formats.cardfile import Cells
from fudaba.twinkle import GAME

LEVEL = "strong"


@dataclass(frozen=True)
class Trial:
    """The rivals take turns, so that a trial that is stopped early has met them all about equally."""

    cards: str | list[Cells]
    deck: tuple[str, ...]
    rivals: tuple[tuple[str, ...], ...]

    def play(self, numbers: Iterable[int]) -> list[float]:
        """The deck's points in each of these battles."""
        return [self._battle(number) for number in numbers]

    def scores(self, points: Sequence[float]) -> list[Score | None]:
        """Against each rival, from the points of every battle so far."""
        return [score_of(points[place :: len(self.rivals)]) for place in range(len(self.rivals))]

    def _battle(self, number: int) -> float:
        decks = [list(self.deck), list(self.rivals[number % len(self.rivals)])]
        contest = Contest(game=GAME.name, players=(LEVEL, LEVEL), setup={"cards": self.cards, "decks": decks})
        # A contest's odd matches repeat a deal with the players exchanged, which tells little when they are alike.
        return contest.play(2 * number).points(0)


def score_of(points: Sequence[float]) -> Score | None:
    return Score.of(enumerate(points))
