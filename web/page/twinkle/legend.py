"""On a card's sheet: each sign that its tile shows now, and what that means."""

from collections.abc import Iterator

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.twinkle.cardtext import whom_text
from fudaba.twinkle.effects import LOCK, SICK
from fudaba.twinkle.text import modifiers_text
from fudaba.twinkle.view import BattleView
from page.twinkle.locales import _, ngettext
from page.twinkle.tiles import Tile, chips_of, skill_sign
from page.ui.widgets import icon


def legend(tile: Tile, view: BattleView) -> Markup:
    rows = (
        tag("li", tag("span.sign", sign, aria_hidden=True), tag("span", meaning), when={kind: kind == "danger-sign"})
        for kind, sign, meaning in _rows(tile, view)
    )
    return tag("ul.signs", rows, aria_label=_("On the field now"))


def _rows(tile: Tile, view: BattleView) -> Iterator[tuple[str, Child, str]]:
    card, piece = tile.card, tile.piece
    health = tag("span", tag("b", piece.hp), f"/{card.hp} ", tag("span.star-need", f"★{piece.stars}"))
    yield (
        "hp",
        health,
        ngettext("{hp} HP left, and {n} star.", "{hp} HP left, and {n} stars.", piece.stars, hp=piece.hp),
    )
    if meaning := _skill_meaning(tile, view):
        yield "skill", skill_sign(tile), meaning
    for kind, (sign, word) in chips_of(tile).items():
        yield kind, tag(f"span.chip.{kind}", sign, word), _chip_meaning(kind, tile, view)
    if piece.acted:
        yield "acted", tag("span.done", icon("check")), _("It has acted, and rests until the next round.")


def _skill_meaning(tile: Tile, view: BattleView) -> str:
    if tile.misplaced:
        return _("This card has no skill for the row it is in.")
    if (best := tile.best) is None:
        return ""
    if not (best.usable or tile.opening):
        return _("It lacks the stars or the target for any skill.")
    skill = tile.card.uses[best.move]
    if not skill.behaviour.reach.on_enemies:
        return _("From here it can help its side with {skill}.", skill=skill.name)
    attack = _("{n} damage to {whom}", n=best.damage, whom=whom_text(skill.behaviour.reach))
    if best.bonuses:
        attack = _("{attack}, counting {why}", attack=attack, why=modifiers_text(best.bonuses, view))
    return _("Its best attack from here is {skill}: {attack}.", skill=skill.name, attack=attack)


def _chip_meaning(kind: str, tile: Tile, view: BattleView) -> str:
    if kind == "lasting":
        skill = tile.card.uses[tile.piece.round_skill or ""]
        return _("Its {skill} is at work until the round ends.", skill=skill.name)
    if kind == "danger-sign":
        enemies = _(", ").join(str(enemy.name) for enemy in tile.threats)
        return ngettext(
            "{who} could defeat it in one turn.",
            "Any of {who} could defeat it in one turn.",
            len(tile.threats),
            who=enemies,
        )
    if kind == "fading":
        return _("Unless it spends stars, a fifth will make it vanish next round.")
    return (SICK if kind == "sick" else LOCK).advice(view.options)
