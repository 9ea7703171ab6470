"""How a deck looks in little room: a small card, the places for an attribute, and the balance of the rows."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import join, tag
from fudaba.twinkle import decks
from fudaba.twinkle.cards import PER_ATTRIBUTE, Character
from fudaba.twinkle.cardtext import attribute_name
from fudaba.twinkle.squares import FRONT_ROW, ROW_NAMES
from page.twinkle.locales import _
from page.twinkle.own_decks import Deck
from page.twinkle.pictures import portrait, star_chart
from page.ui.widgets import icon

_MOST_FACES = 2 * PER_ATTRIBUTE


def small_face(card: Character) -> Markup:
    return _small_face(card, language())


@lru_cache(maxsize=256)
def _small_face(card: Character, code: str) -> Markup:
    return join(
        star_chart(card),
        portrait(card),
        tag("b", str(card.name)),
        tag("span.unseen", f" {attribute_name(card.attribute)} "),
        tag("span.small-hp", tag("small", "HP "), card.hp),
        tag("span.held-mark", icon("plus"), icon("check")),
    )


def small_rows(card: Character) -> Markup:
    """The rows that it has skills for."""
    return _small_rows(decks.rows_of(card), language())


@lru_cache
def _small_rows(rows: tuple[int, ...], code: str) -> Markup:
    badges = (tag(f"span.{ROW_NAMES[row]}-row", _("Front") if row == FRONT_ROW else _("Back"), " ") for row in rows)
    return tag("span.small-rows", badges)


def places(held: Sequence[Character]) -> Markup:
    """The cards of one attribute, and a gap for each that is lacking."""
    gaps = [tag("i")] * (PER_ATTRIBUTE - len(held))
    return tag("span.places", map(portrait, held[:_MOST_FACES]), gaps)


def row_balance(deck: Deck) -> Markup:
    rows = decks.row_balance(deck.card_set, deck.cards)
    parts = {
        "front-row": (_("Front only"), rows.front),
        "both-rows": (_("Both rows"), rows.both),
        "back-row": (_("Back only"), rows.back),
    }
    widths = {name: count for name, (_label, count) in parts.items()}
    widths["lacking"] = max(0, decks.DECK_SIZE - sum(rows))
    return tag(
        ".row-balance",
        (tag(f"span.{name}", label, " ", tag("b", count), " ") for name, (label, count) in parts.items()),
        tag("span.row-bar", (tag(f"i.{name}", style=f"flex:{width}") for name, width in widths.items() if width)),
        role="group",
        aria_label=_("Cards by the rows that they have skills for"),
    )
