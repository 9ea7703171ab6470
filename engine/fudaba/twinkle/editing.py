"""A skill or an ability in a character's cells: what it may be changed to, and keeping it whole when it is."""

import re
from collections.abc import Sequence

from fudaba.formats.cardfile import Cells
from fudaba.twinkle.cards import BOOST, KINDS, LASTING_REACHES, ROUND, SELF, Reach
from fudaba.twinkle.powers import ROUND_TRAITS, TRAITS, Trait
from fudaba.twinkle.vocabulary import COSTS, VERBS, amounts, effects_of, reaches_of

ABILITY = "ability"
_PHRASES = {ROUND: ROUND_TRAITS, "automatic": TRAITS, "optional": (BOOST, *VERBS)}


class Part:
    def __init__(self, cells: Cells, prefix: str) -> None:
        self._cells, self.prefix = cells, prefix

    def __getitem__(self, column: str) -> str:
        return self._cells.get(f"{self.prefix}_{column}", "")

    def __setitem__(self, column: str, cell: str) -> None:
        self._cells[f"{self.prefix}_{column}"] = cell

    @property
    def kinds(self) -> Sequence[str]:
        return ("automatic", "optional") if self.prefix == ABILITY else KINDS

    @property
    def lasting(self) -> bool:
        return self["kind"] in (ROUND, "automatic")

    def phrases(self, column: str) -> Sequence[str]:
        if column == "cost":
            return ("", *COSTS) if self["kind"] == "optional" else ("",)
        return _PHRASES.get(self["kind"], VERBS)

    @property
    def reaches(self) -> Sequence[Reach]:
        return LASTING_REACHES if self.lasting else reaches_of(self.traits("does")[0].phrase)

    @property
    def effects(self) -> Sequence[str]:
        return () if self.lasting or self.prefix == ABILITY else effects_of(self.traits("does")[0].phrase)

    def traits(self, column: str) -> list[Trait]:
        """Always at least one, if only with an empty phrase."""
        pieces = self[column].split(" and ")
        return [Trait(re.sub("[0-9]+", "#", piece), int(re.sub("[^0-9]", "", piece) or 0)) for piece in pieces]

    def set_traits(self, column: str, traits: Sequence[Trait]) -> None:
        self[column] = " and ".join(phrase.replace("#", str(_fitting(phrase, n))) for phrase, n in traits)

    def tidy(self) -> None:
        """After one cell has changed, bring the others into line."""
        if self["kind"] not in self.kinds:
            for column in [column for column in self._cells if column.startswith(f"{self.prefix}_")]:
                del self._cells[column]
            return
        for column in ("does", "cost") if self.prefix == ABILITY else ("does",):
            phrases = self.phrases(column)
            kept = [trait for trait in self.traits(column) if trait.phrase in phrases] or [Trait(phrases[0], -1)]
            self.set_traits(column, kept if self.lasting else kept[:1])
        if (self["target"] or SELF.phrase) not in (reach.phrase for reach in self.reaches):
            self["target"] = self.reaches[0].phrase
        if self["effect"] not in self.effects:
            self["effect"] = ""
        self["stars"] = self["stars"] or "1"
        if self.prefix != ABILITY:
            self["row"] = self["row"] or "front"


def _fitting(phrase: str, amount: int) -> int:
    allowed = amounts(phrase)
    return amount if amount in allowed else next(filter(None, allowed))
