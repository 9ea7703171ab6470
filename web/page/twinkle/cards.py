"""How a character looks: its skills, and the whole card."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, join, tag
from fudaba.twinkle.cards import Character
from fudaba.twinkle.cardtext import AbilityText, CardText, SkillText, card_text
from fudaba.twinkle.effects import LOCK, SICK
from fudaba.twinkle.text import status_name
from fudaba.twinkle.view import Piece
from page.twinkle.locales import _, ngettext
from page.twinkle.pictures import element, portrait, star_chart, star_of, tint
from page.twinkle.terms import terms
from page.ui.glossary import explained
from page.ui.widgets import icon

WHOLE_CARDS_AT_ONCE = 6
"""As many as a frame has time to draw."""


def text_of(card: Character) -> CardText:
    return _text(card, language())


@lru_cache(maxsize=256)
def _text(card: Character, code: str) -> CardText:
    return card_text(card)


def text_of_use(card: Character, move: str) -> SkillText:
    text = text_of(card)
    return next(skill for skill in (*text.skills, *text.with_ability) if skill.move == move)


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


def lines_of_use(card: Character, move: str) -> Markup:
    return _lines_of_use(card, move, language())


@lru_cache(maxsize=256)
def _lines_of_use(card: Character, move: str, code: str) -> Markup:
    return skill_lines(text_of_use(card, move))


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
        piece.round_skill and _("{skill} in effect", skill=card.uses[piece.round_skill].name),
        piece.fading and _("will vanish next round unless it spends stars"),
    ]
    return _(", ").join(word for word in words if word)


def whole_card(card: Character) -> Markup:
    return _whole_card(card, language(), with_terms=False)


def explained_card(card: Character) -> Markup:
    return _whole_card(card, language(), with_terms=True)


@lru_cache(maxsize=256)
def _whole_card(card: Character, code: str, *, with_terms: bool) -> Markup:
    if not with_terms:
        return _laid_out(card, text_of(card))
    return explained(terms, lambda: _laid_out(card, card_text(card), reminders(card).values()))


def reminders(card: Character) -> dict[str, str]:
    """What each status that it can give does, for a player who meets the word here first."""
    effects = {skill.effect for skill in card.skills}
    meanings = {
        "sick": SICK in effects and _("A Sick card takes 10 damage each time it acts."),
        "locked": LOCK in effects and _("A Locked card can do nothing but wait."),
    }
    return {status: meaning for status, meaning in meanings.items() if meaning}


def _laid_out(card: Character, text: CardText, notes: Iterable[str] = ()) -> Markup:
    star = star_of(card)
    home = star and str(star.constellation) and tag("small.home", str(star.constellation))
    return tag(
        "span.character",
        tag(
            f"span.crest.{element(card)}-element",
            star_chart(card),
            portrait(card),
            tag("span.naming", tag("small", text.title), tag("b", text.name), home),
            tag("span.vitals", tag("small", text.attribute_name), tag("b", _("HP {n}", n=text.hp))),
        ),
        (tag("span.skill", skill_lines(skill)) for skill in text.skills),
        text.ability is not None and tag("span.skill.ability", ability_lines(text.ability)),
        (tag("small.reminder", note) for note in notes),
        style=tint(card),
    )
