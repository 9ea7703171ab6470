"""What a player keeps from all the runs of one game. It only grows."""

from dataclasses import dataclass
from typing import Any, Self

from fudaba.formats.stored import read_stored, stored
from fudaba.journey.rules import Journey
from fudaba.journey.run import Run

FORMAT = 1
_SETS = ("met", "beaten", "cards")


@dataclass(frozen=True, slots=True)
class Collection:
    """Ids that this version does not know are kept, so that a backup from a newer one loses nothing."""

    met: frozenset[str] = frozenset()
    beaten: frozenset[str] = frozenset()
    cards: frozenset[str] = frozenset()
    """A card is found once it has been offered, whether or not it was taken."""
    cleared: int = 0
    """The highest rank cleared."""

    @classmethod
    def from_run(cls, run: Run) -> Self:
        offers = [*(offer for pick in run.picks for offer in pick.offers), *run.offers]
        met = [*(fight.rival for fight in run.fights), *filter(None, [run.rival])]
        trophies = run.journey.trophies(run) if run.phase == "cleared" else ()
        return cls(
            met=frozenset(rival.id for rival in met),
            beaten=frozenset(rival.id for rival in run.beaten),
            cards=frozenset(card for offer in offers for card in run.journey.found(offer)).union(trophies),
            cleared=run.rank.number if run.phase == "cleared" else 0,
        )

    def __or__(self, other: Self) -> Self:
        return type(self)(
            self.met | other.met, self.beaten | other.beaten, self.cards | other.cards, max(self.cleared, other.cleared)
        )

    def __sub__(self, other: Self) -> Self:
        """What is new here."""
        cleared = self.cleared if self.cleared > other.cleared else 0
        return type(self)(self.met - other.met, self.beaten - other.beaten, self.cards - other.cards, cleared)

    def includes(self, other: Self) -> bool:
        return self | other == self

    def open_rank(self, journey: Journey) -> int:
        """The highest rank that the player has earned the right to try."""
        return min(self.cleared + 1, len(journey.ranks))

    def fields(self) -> dict[str, Any]:
        """As JSON data."""
        return {name: sorted(getattr(self, name)) for name in _SETS} | {"cleared": self.cleared}

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        """The reverse of `fields`. Raises `ValueError` or `KeyError`."""
        met, beaten, cards = lists = [fields[name] for name in _SETS]
        are_ids = all(isinstance(ids, list) and all(isinstance(each, str) for each in ids) for ids in lists)
        if not are_ids or type(fields["cleared"]) is not int or fields["cleared"] < 0:
            raise ValueError(fields)
        return cls(frozenset(met), frozenset(beaten), frozenset(cards), fields["cleared"])

    def text(self) -> str:
        return stored(FORMAT, self.fields())

    @classmethod
    def read(cls, text: str) -> Self:
        """The reverse of `text`. Raises `BadRecord`."""
        return read_stored(text, FORMAT, cls.of)
