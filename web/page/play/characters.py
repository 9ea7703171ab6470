"""The characters who play the computer's levels. They are the same at every game's table."""

from typing import NamedTuple

from page.locales import _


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
