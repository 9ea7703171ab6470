"""How a technique, a card back and a stance digit look."""

from functools import lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import tag
from fudaba.zenshinken import GAME
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import LANE_BITS, LOWER, STANCES, UPPER, Technique, lane_bits, summary
from page.zenshinken.locales import _

_MOST_UPRIGHT, _MOST_IN_WORD, _MOST_LARGE = 7, 9, 24
"""Letters in a name."""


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
    upright = code == "ja" and 0 < len(card.name_ja) <= _MOST_UPRIGHT
    long = len(card.name) > _MOST_LARGE or any(len(word) > _MOST_IN_WORD for word in card.name.split())
    return tag(
        "span.technique",
        tag("span.marks", marks, style=f"--lanes:{len(marks)}"),
        tag(
            "span.name",
            card.name,
            when={"upright": upright, "long": long, "stacked": card.name.count(" ") == 1},
            style=f"--letters:{len(card.name)}",
            data_seal=card.name_ja[:1],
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
        "of-marks": (_("Marks"), _("The lanes it strikes and guards: high, middle or low")),
        "of-stance": (_("Stance number"), _("The stance you need to play it")),
        "of-link": (_("Link number"), _("What may follow a clean hit")),
    }
    labels = (tag(f"p.{part}", tag("b", name), " ", meaning) for part, (name, meaning) in parts.items())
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
    return tag(
        ".stance", (digit_card(stance, digit, stances) for digit in (UPPER, LOWER)), role="img", aria_label=label
    )
