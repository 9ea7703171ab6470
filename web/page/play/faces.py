"""Opponents' portraits. They are fetched when one is first shown."""

from typing import TYPE_CHECKING

from markupsafe import Markup

from fudaba.core.markup import tag
from page.browser import dom

if TYPE_CHECKING:
    from fudaba.journey.data import Rival


def face(opponent: str) -> Markup:
    """`images/opponents.svg` has one for each character, and one for two people."""
    return tag("svg.visage", tag("use", href=f"{dom.asset('opponents.svg')}#o-{opponent}"), aria_hidden=True)


def rival_face(rival: "Rival") -> Markup:
    portrait = tag("use", href=f"{dom.asset('journeys.svg')}#j-rival-{rival.id}")
    return tag("svg.visage.rival-face", portrait, style=f"--tone:{rival.colour}", aria_hidden=True)
