"""How a character looks: its portrait, its skills, and the whole card."""

import json
import pkgutil
import zlib
from functools import cache, lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, join, tag
from fudaba.twinkle.cards import Character
from fudaba.twinkle.cardtext import AbilityText, CardText, SkillText, card_text
from fudaba.twinkle.text import status_name
from fudaba.twinkle.view import Piece
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from page.browser import dom
from page.twinkle.locales import _, ngettext
from page.twinkle.terms import terms
from page.ui.glossary import explained
from page.ui.widgets import icon

_HUES = {"attack": 12, "magic": 245, "trick": 160}
_HUE_SPREAD = 56


def text_of(card: Character) -> CardText:
    return _text(card, language())


@lru_cache(maxsize=256)
def _text(card: Character, code: str) -> CardText:
    return card_text(card)


def text_of_use(card: Character, move: str) -> SkillText:
    text = text_of(card)
    return next(skill for skill in (*text.skills, *text.with_ability) if skill.move == move)


def tint(card: Character) -> str:
    """A style that gives each card its own shade of its attribute's colour."""
    return f"--hue:{_HUES[card.attribute] + zlib.crc32(card.id.encode()) % _HUE_SPREAD - _HUE_SPREAD // 2}"


@lru_cache(maxsize=256)
def portrait(card: Character) -> Markup:
    if card.portrait in portrait_names():
        return tag("svg.portrait", drawing(card.portrait), style=tint(card), aria_hidden=True)
    if card.portrait and card.portrait in _journey_portraits():
        picture = tag("use", href=f"{dom.asset('journeys.svg')}#j-{card.portrait}")
        return tag("svg.portrait", picture, style=tint(card), aria_hidden=True)
    ring = tag("circle", cx=50, cy=50, r=44, fill="none", stroke="currentColor", stroke_width=4)
    letter = tag("text", (card.name.en or card.name.ja)[:1].upper(), x=50, y=68)
    return tag("svg.portrait.initial", ring, letter, viewBox="0 0 100 100", style=tint(card), aria_hidden=True)


def drawing(name: str) -> Markup:
    return tag("use", href=f"{dom.asset('portraits.svg')}#{name}")


@cache
def portrait_names() -> tuple[str, ...]:
    """Those that the site ships: the built-in cards', and more for other sets."""
    spare = json.loads(pkgutil.get_data("page.twinkle", "portraits.json") or b"")
    return (*spare, *(card.portrait for card in CARD_FORMAT.load(BUILT_IN)))


@cache
def _journey_portraits() -> set[str]:
    """They are in a file of their own, which the first screen does without."""
    from fudaba.twinkle.journey.characters import pool

    return {card.portrait for card in pool()}


def row_badge(skill: SkillText) -> Markup:
    return tag(f"span.row-badge.{skill.row}-row", _("Front") if skill.row == "front" else _("Back"))


def skill_lines(skill: SkillText, does: Child = None) -> Markup:
    """A skill's needs, name and text. `does` stands in for the text."""
    needs = tag("span.needs", row_badge(skill), tag("span.star-need", _("★{n}", n=skill.stars)))
    kind = tag(f"span.kind.{skill.kind}-skill", skill.kind_name)
    effect = skill.effect and [" ", effect_badge(skill)]
    return join(
        needs,
        tag(
            "span.wording",
            tag("span.heading", tag("b", skill.name), kind),
            tag("span.does", does or [skill.does, effect]),
        ),
    )


def effect_badge(skill: SkillText) -> Markup:
    """Its price is written too, so that nothing hangs on the colour."""
    price = "−★1" if skill.colour == "red" else _("free")
    return tag(f"span.effect.{skill.colour}", f"+ {skill.effect} ", tag("i", price))


def ability_lines(ability: AbilityText) -> Markup:
    needs = tag("span.needs", icon("sparkles"), tag("span.star-need", _("★{n}", n=ability.stars)))
    heading = tag("span.heading", tag("b", ability.name), tag("span.kind", ability.kind_name))
    return join(needs, tag("span.wording", heading, tag("span.does", ability.does)))


def piece_label(card: Character, piece: Piece) -> str:
    words = [
        str(card.name),
        f"HP {piece.hp}/{card.hp}",
        ngettext("{n} star", "{n} stars", piece.stars),
        piece.status and status_name(piece.status),
        piece.acted and _("has acted"),
        piece.round_skill and _("keeping up {skill}", skill=card.uses[piece.round_skill].name),
        piece.fading and _("will vanish next round unless it spends stars"),
    ]
    return _(", ").join(word for word in words if word)


def whole_card(card: Character) -> Markup:
    return _whole_card(card, language(), with_terms=False)


def explained_card(card: Character) -> Markup:
    return _whole_card(card, language(), with_terms=True)


@lru_cache(maxsize=256)
def _whole_card(card: Character, code: str, *, with_terms: bool) -> Markup:
    return explained(terms, lambda: _laid_out(card, card_text(card))) if with_terms else _laid_out(card, text_of(card))


def _laid_out(card: Character, text: CardText) -> Markup:
    return tag(
        "span.character",
        tag(
            "span.crest",
            portrait(card),
            tag("span.naming", tag("small", text.title), tag("b", text.name)),
            tag("span.vitals", tag("small", text.attribute_name), tag("b", _("HP {n}", n=text.hp))),
        ),
        (tag("span.skill", skill_lines(skill)) for skill in text.skills),
        text.ability is not None and tag("span.skill.ability", ability_lines(text.ability)),
        style=tint(card),
    )
