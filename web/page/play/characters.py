"""The characters who play the computer's levels. They are the same at every game's table."""

from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from fudaba.core.markup import tag
from page.browser import dom
from page.locales import _

if TYPE_CHECKING:
    from fudaba.journey.data import Rival


class Character(NamedTuple):
    name: str
    greeting: str


def characters() -> dict[str, Character]:
    """By the opponent's name in `Choices`."""
    return {
        "beginner": Character(_("Piyo"), _("I only learnt the rules this morning. Shall we find out together?")),
        "casual": Character(_("Ponta"), _("I play whatever looks tasty. Thinking ahead spoils the fun!")),
        "strong": Character(_("Okon"), _("Take your time, dear. I am only waiting for one little slip.")),
        "expert": Character(_("Tengu"), _("I have played this match out a hundred ways. Show me another.")),
        "even": Character(_("Tama"), _("You get better, I get better. It’s more fun when it’s close.")),
    }


def face(opponent: str) -> Markup:
    """`images/opponents.svg` has one for each character, and one for two people."""
    return tag("svg.visage", tag("use", href=f"{dom.asset('opponents.svg')}#o-{opponent}"), aria_hidden=True)


def rival_face(rival: "Rival") -> Markup:
    portrait = tag("use", href=f"{dom.asset('journeys.svg')}#j-{rival.portrait}")
    return tag("svg.visage.rival-face", portrait, style=f"--tone:{rival.colour}", aria_hidden=True)
