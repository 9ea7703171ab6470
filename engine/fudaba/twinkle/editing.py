"""A skill or an ability in a character's cells: what a form may offer, and keeping the cells in step with each choice.

A cell, or a clause of one, that the parser cannot read stays as it was typed, and its menu offers it as it is.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fudaba.formats.cardfile import Cells
from fudaba.formats.row import Row
from fudaba.twinkle import cards
from fudaba.twinkle.cards import AUTOMATIC, BOOST, COSTS, OPTIONAL, REACHES, ROUND, SELF, SKILL_VERBS, Reach, Verb
from fudaba.twinkle.cardtext import capitalised, kind_name, row_name, whom_text
from fudaba.twinkle.effects import EFFECTS, Effect
from fudaba.twinkle.keywords import Clause, K, Keyword
from fudaba.twinkle.locales import _
from fudaba.twinkle.powers import GUARD, ROUND_TRAITS, TRAITS
from fudaba.twinkle.squares import ROW_NAMES
from fudaba.twinkle.vocabulary import in_both_colours, read_clause, split_clauses

ABILITY = "ability"
MOST_TRAITS = 4

_DOES: Mapping[str, Sequence[Keyword]] = {ROUND: ROUND_TRAITS, AUTOMATIC: TRAITS, OPTIONAL: (BOOST, *SKILL_VERBS)}
_EVERY_KEYWORD = (*cards.ABILITY_VERBS, *TRAITS, *COSTS)


class Menu(NamedTuple):
    options: dict[str, str]
    """Labels by value."""
    chosen: str
    amount: int = 0
    amounts: range | None = None
    """If the chosen option takes a number, those that it may have."""


class Part:
    """Edits the cells in place. Keep it for as long as they are edited: it remembers what each choice displaced."""

    def __init__(self, cells: Cells, prefix: str) -> None:
        self._cells, self.prefix = cells, prefix
        self._kinds = cards.ABILITY_KINDS if prefix == ABILITY else cards.KINDS
        self._displaced: dict[str, tuple[str, str]] = {}
        """By column: a cell that did not fit a choice, and what took its place."""

    def __getitem__(self, column: str) -> str:
        return self._cells.get(f"{self.prefix}_{column}", "")

    def _set(self, column: str, cell: str) -> None:
        if cell != self[column]:
            self._cells[f"{self.prefix}_{column}"] = cell

    @property
    def exists(self) -> bool:
        """Until it has a kind, nothing else about it can be chosen."""
        return self["kind"] in self._kinds

    @property
    def lasting(self) -> bool:
        """Whether its clauses are traits."""
        return self["kind"] in (ROUND, AUTOMATIC)

    @property
    def can_add_trait(self) -> bool:
        return self.lasting and len(split_clauses(self["does"])) < MOST_TRAITS

    def menu(self, column: str) -> Menu | None:
        """For "kind", "row", "target" or "effect". There is none if there is nothing to choose."""
        options, chosen = self._options(column), self[column]
        if column == "target" and not chosen and SELF.phrase in options:
            chosen = SELF.phrase
        options.setdefault(chosen, chosen)
        return Menu(options, chosen) if len(options) > 1 else None

    def clause_menus(self, column: str) -> list[Menu]:
        """One for each clause of "does" or "cost". There are none if there is nothing to choose."""
        keywords, menus = self._keywords(column), []
        for text in split_clauses(self[column]):
            clause = _read(text, keywords)
            options = {"": _("None")} if column == "cost" else {}
            options |= {keyword.phrase: _label(keyword, clause.amount if clause else 0) for keyword in keywords}
            if clause:
                menus.append(Menu(options, clause.keyword.phrase, clause.amount, clause.keyword.amounts))
            elif text or keywords:
                menus.append(Menu({text: text} | options, text))
        return menus

    def choose(self, column: str, value: str) -> None:
        self._set(column, value)
        self._tidy()

    def choose_clause(self, column: str, place: int, phrase: str | None = None, amount: int | None = None) -> None:
        """Change a clause's keyword or its amount. The other is kept if it still fits."""
        keywords, texts = self._keywords(column), split_clauses(self[column])
        old = _read(texts[place], keywords)
        if phrase is None:
            phrase = old.keyword.phrase if old else texts[place]
        if amount is None and old:
            amount = old.amount
        texts[place] = next((_written(each, amount) for each in keywords if each.phrase == phrase), phrase)
        self.choose(column, " and ".join(texts))

    def add_trait(self) -> None:
        self.choose("does", f"{self['does']} and {_written(GUARD)}")

    def drop_clause(self, column: str, place: int) -> None:
        texts = split_clauses(self[column])
        del texts[place]
        self.choose(column, " and ".join(texts))

    def _keywords(self, column: str) -> Sequence[Keyword]:
        if column == "cost":
            return COSTS if self["kind"] == OPTIONAL else ()
        return _DOES.get(self["kind"], SKILL_VERBS)

    def _reaches(self) -> Sequence[Reach]:
        if self.lasting:
            return cards.LASTING_REACHES
        clause = _read(self["does"], cards.ABILITY_VERBS)
        return clause.keyword.reaches if clause else REACHES

    def _options(self, column: str) -> dict[str, str]:
        if column == "kind":
            return {"": _("None"), **{kind: kind_name(kind) for kind in self._kinds}}
        if column == "target":
            return {reach.phrase: whom_text(reach) for reach in self._reaches()}
        if self.prefix == ABILITY:
            return {}
        if column == "row":
            return {name: row_name(row) for row, name in enumerate(ROW_NAMES)}
        reaches = () if self.lasting else self._reaches()
        effects = in_both_colours([effect for reach in reaches for effect in reach.effects])
        return {"": _("None"), **{cell: _effect_label(*effect) for cell, effect in effects.items()}}

    def _tidy(self) -> None:
        """What one choice displaces comes back with the next that it fits, unless the player has since changed it."""
        for column, (displaced, replacement) in self._displaced.items():
            if self[column] == replacement:
                self._set(column, displaced)
        start = f"{self.prefix}_"
        before = {name.removeprefix(start): cell for name, cell in self._cells.items() if name.startswith(start)}
        if self.exists:
            self._replace_misfits()
        elif not self["kind"]:
            for column in before:
                del self._cells[start + column]
        self._displaced = {name: (cell, self[name]) for name, cell in before.items() if cell and cell != self[name]}

    def _replace_misfits(self) -> None:
        """A misfit is a cell that is sound in itself, but does not go with the others. Empty cells get a default."""
        for column in ("does", "cost"):
            keywords, texts = self._keywords(column), split_clauses(self[column])
            kept = [text for text in texts if text and (_read(text, keywords) or not _read(text, _EVERY_KEYWORD))]
            if kept != texts:
                self._set(column, " and ".join(kept))
        self._set("does", self["does"] or _written(self._keywords("does")[0]))
        reaches, target = [reach.phrase for reach in self._reaches()], self["target"] or SELF.phrase
        if target not in reaches and any(reach.phrase == target for reach in REACHES):
            self._set("target", reaches[0])
        if self["effect"] not in self._options("effect") and self["effect"] in in_both_colours([*EFFECTS.values()]):
            self._set("effect", "")
        self._set("stars", self["stars"] or "1")
        if self.prefix != ABILITY:
            self._set("row", self["row"] or ROW_NAMES[0])


def _read(text: str, keywords: Sequence[K]) -> Clause[K] | None:
    """None if the parser finds a mistake."""
    row = Row(0, {}, [], hints=False)
    clause = read_clause(row, "", text, keywords) if keywords else None
    return None if row.mistaken else clause


def _written(keyword: Keyword, amount: int | None = None) -> str:
    """With `amount` if that is allowed, and otherwise with the least that does anything."""
    if amount is None or amount not in (keyword.amounts or ()):
        amount = max(keyword.least, keyword.step)
    return keyword.written(amount)


def _label(keyword: Keyword, amount: int) -> str:
    if isinstance(keyword, Verb):
        return keyword.label()
    return capitalised(keyword.text.agreeing(1, n=amount or keyword.least))


def _effect_label(effect: Effect, red: bool) -> str:
    text = effect.text()
    return _("{effect} (red, 1 star)", effect=text) if red else _("{effect} (blue, free)", effect=text)
