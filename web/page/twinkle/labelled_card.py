"""For the rules: a real card with its parts numbered."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from page.twinkle.cards import whole_card
from page.twinkle.locales import _

SPECIMEN = "antares"


def labelled_card() -> Markup:
    """The styles put the same numbers on the card."""
    parts = (
        _("Name. Each character is a real star, which shines in its constellation."),
        _("Attribute and HP."),
        _("The row and the stars that a skill needs."),
        _("The kind of skill. A spend skill uses its stars up."),
        _("Added effect. Blue is free, and red costs a star."),
        _("Ability, and the stars that it needs."),
    )
    card = whole_card(CARD_FORMAT.load(BUILT_IN)[SPECIMEN])
    return tag(
        "figure.keyed-card.labelled-character",
        tag("div", card),
        tag("figcaption", tag("ol", (tag("li", part) for part in parts))),
    )
