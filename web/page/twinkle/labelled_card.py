"""The card that the rules explain."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from page.twinkle.cards import whole_card
from page.twinkle.locales import _


def labelled_card() -> Markup:
    parts = {
        _("Front, Back and ★"): _("The row a skill works from, and the stars it needs."),
        _("Normal and Spend"): _("A spend skill uses up those stars. A normal skill does not."),
        _("+ Added effect"): _("An optional extra. A blue one is free, and a red one costs a star."),
        _("Innate ability"): _("The last line. It works while the card has the stars shown."),
    }
    key = tag("dl", ([tag("dt", part), tag("dd", meaning)] for part, meaning in parts.items()))
    card = whole_card(CARD_FORMAT.load(BUILT_IN)["antares"])
    return tag("figure.keyed-card", tag("div", card), tag("figcaption", key))
