"""What a journey's data files hold: rivals.csv, ranks.csv, lines.csv, starts.csv and waysides.csv."""

import csv
import io
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from fudaba.core.language import localized

Cells = Mapping[str, str]


def read_table(package: str, name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO((pkgutil.get_data(package, name) or b"").decode())))


def _stages(cells: Cells) -> tuple[int, ...]:
    return tuple(int(word) - 1 for word in cells["stages"].split())


class Text(NamedTuple):
    """Words in both languages. `str` gives those of the current one."""

    en: str
    ja: str

    @classmethod
    def of(cls, cells: Cells, column: str) -> Self:
        return cls(cells[f"{column}_en"], cells[f"{column}_ja"])

    def __str__(self) -> str:
        return localized(en=self.en, ja=self.ja)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rival:
    id: str
    name: Text
    title: Text
    school: Text
    """The name of its school or theme."""
    plan: Text
    """What its deck does, plainly enough to plan against."""
    habit: Text
    """Its style, in words."""
    portrait: str
    colour: str
    style: str
    edge: float
    """Added to the strength of the stage at which it is met."""
    stages: tuple[int, ...]
    """Where it may be met, counted from 0. The file counts from 1."""
    cells: Cells = field(compare=False, repr=False)
    """Its whole row, for the columns that only its game knows."""

    @classmethod
    def of(cls, cells: Cells) -> Self:
        return cls(
            id=cells["id"],
            name=Text.of(cells, "name"),
            title=Text.of(cells, "title"),
            school=Text.of(cells, "school"),
            plan=Text.of(cells, "plan"),
            habit=Text.of(cells, "habit"),
            portrait=cells["portrait"],
            colour=cells["colour"],
            style=cells["style"],
            edge=float(cells["edge"]),
            stages=_stages(cells),
            cells=cells,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Rank:
    number: int
    """From 1."""
    name: Text
    rule: Text
    """How it is harder than the rank below."""
    lives: int
    offers: int
    strengths: tuple[float, ...]
    """Of a rival at each stage, on the opponents' dial."""
    cells: Cells = field(compare=False, repr=False)

    @classmethod
    def of(cls, number: int, cells: Cells) -> Self:
        return cls(
            number=number,
            name=Text.of(cells, "name"),
            rule=Text.of(cells, "rule"),
            lives=int(cells["lives"]),
            offers=int(cells["offers"]),
            strengths=tuple(map(float, cells["strengths"].split())),
            cells=cells,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Start:
    """One of the decks with which a run can begin."""

    id: str
    name: Text
    story: Text
    plan: Text
    """How its deck plays."""
    portrait: str
    colour: str
    after_runs: int
    """How many runs a player must have played to their end before it is open."""
    cells: Cells = field(compare=False, repr=False)

    @classmethod
    def of(cls, cells: Cells) -> Self:
        return cls(
            id=cells["id"],
            name=Text.of(cells, "name"),
            story=Text.of(cells, "story"),
            plan=Text.of(cells, "plan"),
            portrait=cells["portrait"],
            colour=cells["colour"],
            after_runs=int(cells["after_runs"]),
            cells=cells,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Wayside:
    """A stop that is no match. It lies just beyond a rival."""

    id: str
    name: Text
    effect: Text
    """In a few words, for the map."""
    portrait: str
    colour: str
    stages: tuple[int, ...]
    prizes: tuple[str, ...]
    """The player chooses one. Each is `LIFE`, or a word for which the game makes offers."""
    chance: float
    """Of getting the prize. Below 1 it is a gamble, and losing it costs a life."""
    edge: float
    """Added to the strength of the rival before it."""

    @property
    def hard(self) -> bool:
        return self.edge > 0

    @classmethod
    def of(cls, cells: Cells) -> Self:
        return cls(
            id=cells["id"],
            name=Text.of(cells, "name"),
            effect=Text.of(cells, "effect"),
            portrait=cells["portrait"],
            colour=cells["colour"],
            stages=_stages(cells),
            prizes=tuple(cells["prizes"].split()),
            chance=float(cells["chance"]),
            edge=float(cells["edge"]),
        )
