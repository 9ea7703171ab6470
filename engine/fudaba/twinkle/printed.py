"""Cells that are written as the cards print them, in either language, put into the words of `vocabulary`.

The wording comes from `cardtext`, so the two cannot drift apart. `earlier_wording` has what it used to be.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

from fudaba.core.language import LANGUAGES, in_language
from fudaba.core.text import folded
from fudaba.formats.cardfile import Cells
from fudaba.formats.row import Row, says_none
from fudaba.twinkle import cards, cardtext, earlier_wording
from fudaba.twinkle.cards import BOOST, MOST_STARS, STARS, Behaviour
from fudaba.twinkle.effects import EFFECTS
from fudaba.twinkle.keywords import Clause
from fudaba.twinkle.locales import _
from fudaba.twinkle.powers import TRAITS, powers_of
from fudaba.twinkle.squares import ROW_NAMES

_ANY = 7777
"""Stands for any amount in the table of spellings."""
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_BETWEEN_CLAUSES = re.compile(r",(?!\d)|、|\band\b")
_STAR_COUNTS = range(1, MOST_STARS + 1)
_NOTHING = {"stars": "0", "target": "", "effect": "", "cost": ""}
"""The usual spelling of none, in the parts that allow it."""

Spelling = tuple[str, str, Cells]
"""The part of a skill or card that a text may be written in, the text, and the usual cells that it stands for."""


def in_usual_words(row: Row) -> Row:
    """The same row, with the same list of mistakes. What is not recognised is left as it is."""
    groups: dict[str, Cells] = {}
    for column in row.cells:
        prefix, joint, part = column.rpartition("_")
        groups.setdefault(prefix + joint, {})[part] = row.text(column)
    cells = {prefix + part: cell for prefix in groups for part, cell in _group(row, prefix, groups[prefix]).items()}
    return replace(row, cells=cells)


def part_for(cell: str) -> str | None:
    """The part that a cell's words belong in. Numbers and the ways to say none could be anything."""
    if not re.search(r"[^\W\d]", cell) or says_none(cell):
        return None
    return next(
        (part for part in ("attribute", "kind", "row", "target", "effect", "does") if _meaning(part, cell)), None
    )


def _group(row: Row, prefix: str, written: Cells) -> Cells:
    if prefix.startswith(("skill", "ability")) and all(
        cell in ("", "0") or says_none(cell) for cell in written.values()
    ):
        return {}
    meanings = {part: _meaning(part, cell) for part, cell in written.items() if cell}
    cells = written | {part: meaning[part] for part, meaning in meanings.items() if part in meaning}
    # A printed sentence also says whom it is for and what it costs, which have columns of their own.
    for part, meaning in meanings.items():
        for other, cell in meaning.items():
            if not cells.get(other):
                cells[other] = cell
            elif _key(cells[other]) != _key(cell):
                row.complain(prefix + part, _("this does not agree with the column {other}.", other=prefix + other))
    return cells


@lru_cache(maxsize=4096)
def _meaning(part: str, cell: str) -> Cells:
    """Empty if the cell is not recognised."""
    if says_none(cell, or_no=True):
        return {part: _NOTHING[part]} if part in _NOTHING else {}
    return _sentences(cell) if part == "does" else _looked_up(part, _key(cell))


def _sentences(cell: str) -> Cells:
    meaning: Cells = {}
    for found in _clauses(cell):
        if not found or any(part != "does" and meaning.get(part, cell) != cell for part, cell in found.items()):
            return {}
        if "does" in found and "does" in meaning:
            found["does"] = f"{meaning['does']} and {found['does']}"
        meaning |= found
    return meaning


def _clauses(cell: str) -> Iterator[Cells]:
    """The meaning of each sentence, or of each part of one that says several things. What is not known is empty."""
    for sentence in filter(_key, re.split(r"\.(?!\d)|。", folded(cell))):
        if whole := _looked_up("does", _without_opening(sentence)):
            yield whole
        else:
            parts = [key for key in map(_without_opening, _BETWEEN_CLAUSES.split(sentence)) if key]
            yield from (_looked_up("does", part) for part in parts or [""])


def _without_opening(text: str) -> str:
    key = _key(text)
    for opening in _openings():
        key = key.removeprefix(opening)
    return key


def _looked_up(part: str, key: str) -> Cells:
    table = _table()
    if (part, key) in table:
        return dict(table[part, key])
    for number in list(_NUMBER.finditer(key))[:2]:
        if found := table.get((part, f"{key[: number.start()]}{_ANY}{key[number.end() :]}")):
            return {name: cell.replace(str(_ANY), number[0]) for name, cell in found.items()}
    return {}


def _key(text: str) -> str:
    """Without spaces and punctuation. A sign before a number is kept: “ダメージ－10” is not “ダメージ＋10”."""
    plain = re.sub("[★☆⭐]", "星", folded(text)).replace("−", "-").replace("×", "x")
    apart = re.sub(r"(?<=\d) (?=\d)", "|", plain)
    return "".join(re.findall(rf"[-+]?{_NUMBER.pattern}|[^-+\s,.:()_'’、。・]", apart))


@cache
def _openings() -> tuple[str, ...]:
    openings = list(earlier_wording.OPENINGS)
    for code in LANGUAGES:
        with in_language(code):
            openings += [_("Until the round ends, {does}", does=""), _("Instead of a normal skill: {does}", does="")]
    return tuple(map(_key, openings))


@cache
def _table() -> dict[tuple[str, str], Cells]:
    spellings = [*_numbers(), *_earlier()]
    for code in LANGUAGES:
        with in_language(code):
            spellings += [*_keywords(), *_effects(), *_behaviours(), *_costs()]
    return {(part, _key(text)): cells for part, text, cells in spellings}


def _spelt(part: str, usual: str, *texts: str) -> Iterator[Spelling]:
    return ((part, text, {part: usual}) for text in (usual, *texts))


def _numbers() -> Iterator[Spelling]:
    n = _ANY
    yield from _spelt("hp", f"{n}", f"HP {n}", f"{n} HP")
    yield from _spelt("stars", f"{n}", f"★{n}", f"{n}★", f"★x{n}", f"{n} star", f"{n} stars", f"★{n}つ")
    yield from _spelt("cost", "", "0", "free", "消費なし")
    for part, keywords in (("cost", cards.COSTS), ("does", cards.ABILITY_VERBS)):
        for keyword in keywords:
            yield from _spelt(part, keyword.written(n), *(each.replace("#", str(n)) for each in keyword.spellings))
    for count in _STAR_COUNTS:
        yield "stars", "★" * count, {"stars": str(count)}


def _keywords() -> Iterator[Spelling]:
    for attribute in cards.ATTRIBUTES:
        yield from _spelt("attribute", attribute, cardtext.attribute_name(attribute))
    for kind in cards.KINDS:
        yield from _spelt("kind", kind, cardtext.kind_name(kind), f"{kind} skill", f"{cardtext.kind_name(kind)}スキル")
    yield "kind", f"{cardtext.kind_name(cards.SPEND)} −★{_ANY}", {"kind": cards.SPEND, "stars": str(_ANY)}
    for row, name in enumerate(ROW_NAMES):
        yield from _spelt("row", name, cardtext.row_name(row), "前後"[row])
    for reach in cards.REACHES:
        yield from _spelt("target", reach.phrase, cardtext.whom_text(reach), *reach.spellings)


def _effects() -> Iterator[Spelling]:
    colours = {
        "blue": ("blue", "青", "free", "消費なし", cardtext.colour_name(red=False)),
        "red": ("red", "赤", "−★1", cardtext.colour_name(red=True)),
    }
    for effect, colour in product(EFFECTS.values(), colours):
        for name, shade in product((effect.phrase, effect.text(), *effect.spellings), colours[colour]):
            yield from _spelt("effect", f"{colour} {effect.phrase}", f"{shade} {name}", f"{name} {shade}")


def _behaviours() -> Iterator[Spelling]:
    for verb in cards.SKILL_VERBS:
        # One star is worded differently from several. An amount of 0 reads "Targets …".
        amounts = _STAR_COUNTS if verb is STARS else (_ANY, 0)
        for reach, amount in product(verb.reaches, amounts):
            text = cardtext.behaviour_text(Behaviour(reach, verb, amount))
            yield "does", text, {"does": verb.written(amount), "target": reach.phrase}
    yield "does", BOOST.text(_ANY), {"does": BOOST.written(_ANY)}
    for trait in TRAITS:
        for several in (False, True):
            yield "does", trait.said_of(_ANY, several=several), {"does": trait.written(_ANY)}
        for reach in cards.LASTING_REACHES:
            text = cardtext.behaviour_text(Behaviour(reach, powers=powers_of([Clause(trait, _ANY)])))
            yield "does", text, {"does": trait.written(_ANY), "target": reach.phrase}


def _costs() -> Iterator[Spelling]:
    for part in ("cost", "does"):
        yield part, cardtext.with_cost("", hp=_ANY), {"cost": cards.HP_COST.written(_ANY)}
        for count in _STAR_COUNTS:
            yield part, cardtext.with_cost("", stars=count), {"cost": cards.STAR_COST.written(count)}


def _earlier() -> Iterator[Spelling]:
    def filled(text: str, amount: int = _ANY) -> str:
        return text.replace("#", str(amount))

    for phrase, wordings in earlier_wording.TRAITS.items():
        for language, text in enumerate(map(filled, wordings)):
            for who in ("", earlier_wording.SAME_SUBJECT[language]):
                yield "does", who + text, {"does": filled(phrase)}
            for reach, subjects in earlier_wording.SUBJECTS.items():
                yield "does", subjects[language] + text, {"does": filled(phrase), "target": reach}
    yield "does", filled(earlier_wording.JAPANESE_BOOST), {"does": BOOST.written(_ANY)}
    for part in ("cost", "does"):
        yield part, filled(earlier_wording.JAPANESE_HP_COST), {"cost": cards.HP_COST.written(_ANY)}
        for count in _STAR_COUNTS:
            yield part, filled(earlier_wording.JAPANESE_STAR_COST, count), {"cost": cards.STAR_COST.written(count)}
