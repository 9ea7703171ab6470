"""A card as it stands on the field: how it is, and what it can do from there."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, join, tag
from fudaba.twinkle.cards import HEAL, MOST_STARS, STARS, Character, Reach
from fudaba.twinkle.cardtext import whom_text
from fudaba.twinkle.outlook import BestSkill, best_skills, dangers
from fudaba.twinkle.squares import EVERYWHERE
from fudaba.twinkle.text import status_name
from fudaba.twinkle.view import BattleView, Piece
from page.twinkle.cards import piece_label, text_of
from page.twinkle.locales import _
from page.twinkle.outcome import text_width
from page.twinkle.pictures import element, portrait, star_chart
from page.ui.widgets import icon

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
    opening: bool = False
    """No card has a star before the first round, so each then shows the skill that it will have first."""

    def render(self, labels: Child = None, *, wordy: bool = False) -> Markup:
        """The styles are told all by classes, since `:has()` would have every tap restyle every tile."""
        piece = self.piece
        layout = {"with-labels": labels, "wordy": wordy, "misplaced": self.misplaced}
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
    """Only the viewer's own cards are warned of danger. Once the battle is over, nothing is foretold."""
    if (piece := view.piece(seat, square)) is None:
        return None
    card, best = view.cards[piece.card], best_skills(view, seat).get(square)
    if view.result is not None:
        return Tile(card, piece._replace(fading=False), best=None, threats=(), misplaced=False)
    enemies = dangers(view, seat).get(square, ()) if seat == view.seat else ()
    threats = tuple(view.cards[enemy] for enemy in enemies)
    return Tile(card, piece, best, threats, misplaced=not card.has_skills_at(square), opening=not view.round)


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
        skill_sign(tile),
        tag("span.stars", "★" * piece.stars, tag("span", data_unlit="★" * (MOST_STARS - piece.stars))),
        tag("span.life", style=f"--life:{piece.hp / card.hp:.2f}"),
    )


def chips_of(tile: Tile) -> dict[str, tuple[Child, str]]:
    """By its class, the sign and the word of each."""
    piece = tile.piece
    possible = (
        (piece.round_skill, "lasting", "R", ""),
        (piece.status == "sick", "sick", icon("skull"), status_name("sick")),
        (piece.status == "locked", "locked", icon("lock"), status_name("locked")),
        (tile.threats, "danger-sign", icon("crosshair"), _("Danger")),
        (piece.fading, "fading", icon("triangle-alert"), _("Vanishing")),
    )
    return {kind: (sign, word) for applies, kind, sign, word in possible if applies}


def _chips(tile: Tile) -> Markup:
    piece, chips = tile.piece, chips_of(tile)
    width = text_width(str(tile.card.name)) + sum(text_width(word) for _sign, word in chips.values()) + 2 * piece.acted
    return tag(
        "span.chips",
        (tag(f"span.chip.{kind}", sign, word and tag("span", word)) for kind, (sign, word) in chips.items()),
        when={
            "single": len(chips) == 1,
            "several": len(chips) > 1,
            "many": len(chips) > 2,
            "tight": width > _CAPTION_LINE,
        },
    )


def skill_sign(tile: Tile) -> Child:
    """The best that it can do from its square. A card that can do nothing yet shows nothing."""
    if tile.misplaced:
        return tag("span.best.wrong-row", icon("arrow-up-down"), _("Wrong row"))
    if not (best := tile.best) or not (best.usable or tile.opening):
        return None
    behaviour = tile.card.uses[best.move].behaviour
    if behaviour.reach.on_enemies:
        weapon, spread = icon("bow-arrow") if best.reaches_back else icon("sword"), _spread(behaviour.reach)
        figure = tag("b", best.damage, when={"boosted": best.bonuses})
        return tag("span.best", weapon, figure, spread and tag("small", spread))
    if behaviour.verb in (HEAL, STARS):
        gift = f"+{behaviour.amount}" if behaviour.verb is HEAL else f"+★{behaviour.amount}"
        return tag("span.best.support", icon("heart"), tag("b", gift))
    return tag("span.best.support", icon("heart"), tag("small", _("Aid")))


def _spread(reach: Reach) -> str:
    if reach.picks:
        return f"×{reach.picks}" if reach.picks > 1 else ""
    return _("all") if reach.squares == EVERYWHERE else _("row")


@lru_cache(maxsize=256)
def _words(tile: Tile, code: str) -> Markup:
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
