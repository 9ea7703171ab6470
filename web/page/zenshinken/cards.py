"""How a technique, a card back and a stance digit look."""

from functools import lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import tag
from fudaba.zenshinken import GAME
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import LANE_BITS, LOWER, STANCES, UPPER, Technique, lane_bits, summary
from page.workshop.lettering import line_width, widest_word
from page.zenshinken.locales import _
from page.zenshinken.poses import strike_of

_MOST_UPRIGHT = 7
"""Letters in a Japanese name that is brushed down the card's side."""
_WIDEST_LINE = 10.5
"""In ems. A wider name is set on several lines."""


def lane_letter(bit: int) -> str:
    return dict(zip(LANE_BITS.values(), (_("T"), _("H"), _("M"), _("L"), _("B")), strict=True))[bit]


def face(card: Technique) -> Markup:
    """Decoration only: whatever holds it carries the label."""
    return _face(card, language())


def labelled_face(card: Technique) -> Markup:
    return tag("span.held", face(card), role="img", aria_label=summary(card))


@lru_cache(maxsize=256)
def _face(card: Technique, code: str) -> Markup:
    marks = [tag("i.mark", lane_letter(bit)) if card.marks & bit else tag("i") for bit in lane_bits(card.lanes)]
    brushable = 0 < len(card.name_ja) <= _MOST_UPRIGHT
    upright, width = brushable and code == "ja", line_width(card.name)
    return tag(
        "span.technique",
        tag("span.marks", marks, style=f"--lanes:{len(marks)}"),
        tag(
            "span.picture",
            tag(f"i.figure.of-{strike_of(card)}"),
            tag("span.name", card.name, when={"upright": upright, "long": not upright and width > _WIDEST_LINE}),
            style=f"--letters:{len(card.name_ja)};--width:{width:.1f};--word:{widest_word(card.name):.1f}",
            data_seal=card.name_ja if brushable else None,
        ),
        tag(
            "span.numbers",
            tag("b.stance-number", card.stances[card.stance]),
            card.link is not None and tag("b.link-number", card.stances[card.link]),
        ),
        aria_hidden=True,
    )


def labelled_parts() -> Markup:
    """The dojo's first card that has every part."""
    card = next(card for card in CARD_FORMAT.load(GAME.defaults["cards"]).techniques if card.link is not None)
    parts = {
        "for-marks": (_("Marks"), _("The lanes it strikes and guards: high, middle or low")),
        "for-stance": (_("Stance number"), _("The stance you need to play it")),
        "for-link": (_("Link number"), _("What may follow a clean hit")),
    }
    labels = (tag(f"p.{part}", tag("strong", name), " ", meaning) for part, (name, meaning) in parts.items())
    return tag("figure.card-parts", labelled_face(card), labels)


def back(seat: int) -> Markup:
    return tag(f"span.back.seat-{seat}")


def digit_card(stance: int | None, digit: int, stances: tuple[str, ...]) -> Markup:
    """The UPPER or LOWER one of a stance: a two-sided card that turns over when its digit changes."""
    if stance is None:
        return tag("span.digit.unset", "?", aria_hidden=True)
    first, second = (stances[side][digit == LOWER] for side in (0, digit))
    sides = tag("span.zero", first), tag("span.one", second)
    return tag("span.digit", sides, data_digit=int(stance & digit > 0), aria_hidden=True)


def stance_shown(stance: int | None, stances: tuple[str, ...] = STANCES) -> Markup:
    label = _("No stance yet") if stance is None else _("Stance {stance}", stance=stances[stance])
    digits = (digit_card(stance, digit, stances) for digit in (UPPER, LOWER))
    return tag(".captioned", tag(".stance", digits), tag("small", _("Stance")), role="img", aria_label=label)
