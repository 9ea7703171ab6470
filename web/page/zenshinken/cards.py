"""How a technique, a card back and a stance digit look."""

from functools import lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.zenshinken.cards import LANES, STANCES, Technique, summary
from page.markup import tag
from page.zenshinken.locales import _


def lane_letters() -> tuple[str, str, str]:
    return _("H"), _("M"), _("L")


def face(card: Technique) -> Markup:
    """Decoration only: whatever holds it carries the label."""
    return _face(card, language())


def labelled_face(card: Technique) -> Markup:
    return tag("span.held", face(card), role="img", aria_label=summary(card))


@lru_cache(maxsize=256)
def _face(card: Technique, code: str) -> Markup:
    letters = lane_letters()
    marks = [tag("i.mark", letters[lane]) if card.marks >> lane & 1 else tag("i") for lane in range(len(LANES))]
    upright = code == "ja" and card.name_ja != ""
    return tag(
        "span.technique",
        tag("span.marks", marks),
        tag(
            "span.name",
            card.name,
            when={"upright": upright},
            style=f"--letters:{len(card.name)}",
            data_seal=card.name_ja[:1],
        ),
        tag(
            "span.numbers",
            tag("b.stance-number", STANCES[card.stance]),
            card.link is not None and tag("b.link-number", STANCES[card.link]),
        ),
        aria_hidden=True,
    )


def back(seat: int) -> Markup:
    return tag(f"span.back.seat-{seat}")


def digit_card(digit: str | None) -> Markup:
    """A two-sided card that turns over when its digit changes."""
    if digit is None:
        return tag("span.digit.unset", "?", aria_hidden=True)
    return tag("span.digit", tag("span.zero", "0"), tag("span.one", "1"), data_digit=digit, aria_hidden=True)


def stance_shown(stance: int | None) -> Markup:
    digits = (None, None) if stance is None else STANCES[stance]
    label = _("No stance yet") if stance is None else _("Stance {stance}", stance=STANCES[stance])
    return tag(".stance", map(digit_card, digits), role="img", aria_label=label)
