"""The little that the profile and the list need of one past match."""

from collections.abc import Callable, Iterable
from math import exp
from statistics import fmean, harmonic_mean
from typing import NamedTuple

from fudaba import BadRecord
from fudaba.core.events import Result
from fudaba.core.record import Record
from fudaba.games import GAMES, game_named
from page.history.feats import Feats
from page.play.exercises import verdict_of
from page.play.players import Outcome, Player, Role, outcome, own_seat, players_in, rival_among
from page.play.rating import rated_against
from page.storage.kind import digest
from page.storage.reviews import REVIEWS, KeptReview
from page.storage.saves import HISTORY, HUMAN, IMPORTED, JOURNEY, PRACTICE, Save

_LEAST_ACCURACY = 10
"""Of one decision. With none at all, a single blunder would make the harmonic mean 0."""


class Entry(NamedTuple):
    """All its fields are JSON data, for the cache. One whose `game` is empty stands for a save that cannot be read."""

    name: str
    check: str
    """Of the stored text."""
    game: str = ""
    time: int = 0
    players: list[str] = []  # noqa: RUF012 - never changed
    result: Result | None = None
    kind: str = ""
    record_check: str = ""
    outcome: str = Outcome.UNFINISHED
    opponent: str = HUMAN
    """As a stored player, but the same for every strength of a rival or of Even match. Or PRACTICE, or IMPORTED."""
    seat: int | None = None
    """The player's, if the match is a contest of theirs. Practice and two people on one device are not."""
    hints: int = 0
    against: int = 0
    """The computer's rating, if the match is of a rated kind."""
    deck: str = ""
    figures: dict[str, int] | None = {}  # noqa: RUF012 - never changed
    """None until the match has been replayed for them."""
    reviews: int = 0
    """How many the store had under this match's id."""
    accuracy: int | None = None
    mistakes: int | None = None
    """None unless a review covers the match to its last step."""
    lowest_chance: int = 100

    @property
    def is_final(self) -> bool:
        """Whether neither the match nor its review can go on, so that they need never be read again."""
        return self.result is not None and (self.accuracy is None or self.mistakes is not None)


def entry_of(name: str, text: str, reviews: list[str], feats_of: Callable[[str], Feats]) -> Entry:
    save = HISTORY.read(text)
    if save is None or save.game not in GAMES:
        return Entry(name, digest(text))
    players = players_in(save)
    entry = Entry(
        name,
        digest(text),
        game=save.game,
        time=save.time,
        players=save.players,
        result=save.result,
        kind=save.kind,
        record_check=digest(save.record),
        outcome=outcome(players, save.result),
        opponent=save.kind if save.kind in (PRACTICE, IMPORTED) else _opponent(rival_among(players)),
        hints=len(save.hints),
        reviews=len(reviews),
    )
    if save.kind in (PRACTICE, IMPORTED) or (seat := own_seat(players)) is None:
        return entry
    try:
        record = Record.parse(save.record)
        setup = game_named(save.game).as_read(record.setup)
        deck = "" if save.kind == JOURNEY else feats_of(save.game).deck_of(setup, seat)
    except (BadRecord, LookupError, TypeError):  # A stored setup may be damaged in any way.
        return entry._replace(seat=seat)
    # A feat with hints or with cards of one's own making would prove nothing.
    has_our_cards = save.kind == JOURNEY or isinstance(setup.get("cards", ""), str)
    has_figures = save.result is not None and has_our_cards and not save.hints
    against = rated_against(save) or 0
    entry = entry._replace(seat=seat, against=against, deck=deck, figures=None if has_figures else {})
    return _reviewed(entry, _review_of(save, reviews), len(record.moves)) if save.result is not None else entry


def accuracy(losses: Iterable[float]) -> int:
    """A percentage, from the winning chance that each decision lost. The curve is the one that lichess uses."""
    each = [min(100, max(_LEAST_ACCURACY, 103.1668 * exp(-4.354 * loss) - 3.1668)) for loss in losses]
    return round((fmean(each) + harmonic_mean(each)) / 2)


def _opponent(rival: Player | None) -> str:
    if rival is None:
        return HUMAN
    return (rival._replace(name=rival.choice * (not rival.persona)) if rival.role is Role.COMPUTER else rival).stored


def _review_of(save: Save, texts: list[str]) -> KeptReview | None:
    fitting = (review for text in texts if (review := REVIEWS.read(text)) and review.is_of(save.record))
    return max(fitting, key=lambda review: len(review.verdicts), default=None)


def _reviewed(entry: Entry, review: KeptReview | None, steps: int) -> Entry:
    if review is None or not (kept := [each for each in review.verdicts if each.seat == entry.seat]):
        return entry
    own = list(map(verdict_of, kept))
    return entry._replace(
        accuracy=accuracy(verdict.loss for verdict in own),
        mistakes=sum(verdict.is_mistake for verdict in own) if review.verdicts[-1].steps == steps else None,
        lowest_chance=round(100 * min(verdict.played_chance for verdict in own)),
    )
