"""A card as it stands on the field: how it is, and what it can do from there."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, join, tag
from fudaba.twinkle.cards import HEAL, MOST_STARS, STARS, Character
from fudaba.twinkle.cardtext import whom_text
from fudaba.twinkle.outlook import BestSkill, best_skills, dangers
from fudaba.twinkle.squares import COLUMNS
from fudaba.twinkle.text import status_name
from fudaba.twinkle.view import BattleView, Piece
from page.twinkle.cards import piece_label, text_of
from page.twinkle.locales import _
from page.twinkle.outcome import text_width
from page.twinkle.pictures import element, portrait, star_chart
from page.ui.widgets import icon

_MIDDLES_FIRST = (1, 4, 0, 5, 2, 3)
_CAPTION_LINE = 13
"""How many letters of name and status fit across a phone's tile."""


class Tile(NamedTuple):
    card: Character
    piece: Piece
    best: BestSkill | None
    threats: tuple[Character, ...]
    """The enemies that could defeat it."""
    misplaced: bool
    """Whether it must change row to use a skill."""

    def render(self, labels: Child = None, *, wordy: bool = False, striker: bool = False) -> Markup:
        """The styles are told all by classes, since `:has()` would have every tap restyle every tile."""
        piece = self.piece
        layout = {"with-labels": labels, "wordy": wordy, "striker": striker, "misplaced": self.misplaced}
        return tag(
            "span.tile",
            _face(self, language()),
            labels,
            when={"acted": piece.acted, "fading": piece.fading, "endangered": self.threats, **layout},
            data_attribute=self.card.attribute,
            data_attribute_name=text_of(self.card).attribute_name,
        )

    def words(self) -> Markup:
        """All that it shows, for a screen reader."""
        return _words(self, language())


def tile_at(view: BattleView, seat: int, square: str) -> Tile | None:
    """Only the viewer's own cards are warned of danger. Once the battle is over, nothing is warned of."""
    if (piece := view.piece(seat, square)) is None:
        return None
    card, best = view.cards[piece.card], best_skills(view, seat).get(square)
    if view.result is not None:
        return Tile(card, piece._replace(fading=False), best, threats=(), misplaced=False)
    enemies = dangers(view, seat).get(square, ()) if seat == view.seat else ()
    threats = tuple(view.cards[enemy] for enemy in enemies)
    return Tile(card, piece, best, threats, misplaced=not card.has_skills_at(square))


@lru_cache(maxsize=256)
def _face(tile: Tile, code: str) -> Markup:
    card, piece = tile.card, tile.piece
    return join(
        tag(f"span.art.{element(card)}-element", star_chart(card), portrait(card)),
        tag(
            "span.caption",
            piece.acted and tag("span.done", icon("check")),
            tag("b.name", str(card.name)),
            _chips(tile),
        ),
        tag("span.hp", tag("b", piece.hp), tag("small", f"/{card.hp}")),
        _best_skill(card, tile.best) if tile.best else tile.misplaced and _wrong_row(),
        tag("span.stars", "★" * piece.stars, tag("span", data_unlit="★" * (MOST_STARS - piece.stars))),
        tag("span.life", style=f"--life:{piece.hp / card.hp:.2f}"),
    )


def _chips(tile: Tile) -> Markup:
    piece = tile.piece
    possible = (
        (piece.round_skill, ".lasting", "R", ""),
        (piece.status == "sick", ".sick", icon("skull"), status_name("sick")),
        (piece.status == "locked", ".locked", icon("lock"), status_name("locked")),
        (tile.threats, ".danger-sign", icon("crosshair"), _("Danger")),
        (piece.fading, ".fading", icon("triangle-alert"), _("Vanishing")),
    )
    chips = [(kind, sign, word) for applies, kind, sign, word in possible if applies]
    width = text_width(str(tile.card.name)) + sum(text_width(word) for _kind, _sign, word in chips) + 2 * piece.acted
    return tag(
        "span.chips",
        (tag(f"span.chip{kind}", sign, word and tag("span", word)) for kind, sign, word in chips),
        when={
            "single": len(chips) == 1,
            "several": len(chips) > 1,
            "many": len(chips) > 2,
            "tight": width > _CAPTION_LINE,
        },
    )


def _wrong_row() -> Markup:
    return tag("span.best.wrong-row", icon("arrow-up-down"), _("Wrong row"))


def _best_skill(card: Character, best: BestSkill) -> Markup:
    skill = card.uses[best.move]
    behaviour, reach = skill.behaviour, skill.behaviour.reach
    shown: Child
    if reach.on_enemies:
        shown = [icon("sword"), tag("b", best.damage), _reach(best, reach.picks)]
    elif behaviour.verb is HEAL:
        shown = [icon("heart"), tag("b", f"+{behaviour.amount}")]
    elif behaviour.verb is STARS:
        shown = [icon("heart"), tag("b", f"+★{behaviour.amount}")]
    else:
        shown = [icon("heart"), tag("b", "R")]
    return tag(
        "span.best",
        shown,
        tag("small", whom_text(reach)),
        when={"support": not reach.on_enemies, "out-of-reach": not best.usable},
    )


def _reach(best: BestSkill, picks: int) -> Markup:
    """The enemy field in little, back row first. The squares in reach are marked, and as many as it hits are filled."""
    in_reach = [best.reaches_back] * COLUMNS + [best.reaches_front] * COLUMNS
    hit = [square for square in _MIDDLES_FIRST if in_reach[square]][: picks or None]
    squares = (tag("i", when={"within": within, "hit": square in hit}) for square, within in enumerate(in_reach))
    return tag("span.reach", squares)


@lru_cache(maxsize=256)
def _words(tile: Tile, code: str) -> Markup:
    return described(tile)


def described(tile: Tile) -> Markup:
    card, piece, best, comma = tile.card, tile.piece, tile.best, _(", ")
    words = [piece_label(card, piece)]
    if tile.misplaced:
        words.append(_("in the wrong row"))
    elif best and not best.usable:
        words.append(_("cannot use a skill yet"))
    elif best:
        skill = card.uses[best.move]
        reach = skill.behaviour.reach
        if best.damage:
            words.append(_("best attack {n} to {whom}", n=best.damage, whom=whom_text(reach)))
        else:
            words.append(_("can use {skill}", skill=skill.name))
    enemies = comma.join(str(enemy.name) for enemy in tile.threats)
    return join(comma.join(words), enemies and tag("span.danger-sign", comma, _("in danger from {who}", who=enemies)))
