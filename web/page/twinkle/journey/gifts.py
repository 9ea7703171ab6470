"""How a gift looks: as a card of its own, and as what it would change on a character."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.twinkle.cards import Character
from fudaba.twinkle.cardtext import AbilityText, SkillText
from fudaba.twinkle.journey import NIGHT
from fudaba.twinkle.journey.characters import Gift
from fudaba.twinkle.journey.constellations import gift_of
from page.twinkle.cards import effect_badge, text_of
from page.twinkle.journey import sky
from page.twinkle.locales import _
from page.ui.widgets import icon


def tile(gift: Gift) -> Markup:
    """It bears the figure of the constellation whose gift it is."""
    giver = next(rival for rival in NIGHT.rivals.values() if gift_of(rival) is gift)
    return tag(
        "span.star-tile.golden", sky.constellation(giver.id), tag("b", str(gift.name)), tag("i", icon("sparkles"))
    )


def text(gift: Gift) -> str:
    """Japanese may break a line anywhere, so word joiners hold “HP＋10” together."""
    return str(gift.text).replace("＋", "\N{WORD JOINER}＋\N{WORD JOINER}")


def whole(gift: Gift) -> Markup:
    rule = _("A card can have two gifts at most. A little star must grow up before it can have any other.")
    return tag(".about-offer", tag("p.gift-line", text(gift)), tag("p.note", rule))


def before_and_after(before: Character, after: Character) -> Markup:
    """Only the lines that differ."""
    old, new = text_of(before), text_of(after)
    rows = [old.hp != new.hp and _row("HP", old.hp, new.hp)]
    rows += (
        _row(now.name, _skill(was), _skill(now)) for was, now in zip(old.skills, new.skills, strict=True) if was != now
    )
    if new.ability and new.ability != old.ability:
        rows.append(_row(new.ability.name, _ability(old.ability), _ability(new.ability)))
    heading = tag("tr", tag("td"), tag("th", old.name, scope="col"), tag("th", new.name, scope="col"))
    return tag(".before-after", tag("table", tag("thead", heading), tag("tbody", rows)), role="status")


def _row(name: str, before: Child, after: Child) -> Markup:
    return tag("tr", tag("th", name, scope="row"), tag("td", before), tag("td", after))


def _skill(skill: SkillText) -> Child:
    return [f"★{skill.stars} {skill.does}", skill.effect and [" ", effect_badge(skill)]]


def _ability(ability: AbilityText | None) -> str:
    return ability.does if ability else "—"
