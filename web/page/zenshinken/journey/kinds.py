"""The kinds of technique as the screens show them, and how near a deck is to mastering one."""

from collections.abc import Iterable

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.rules import Deck
from fudaba.zenshinken.cards import LANE_BITS, USUAL_LANES, lane_names
from fudaba.zenshinken.journey.mastery import KINDS, TO_MASTER, Kind, held, mastery_of
from fudaba.zenshinken.journey.techniques import SECRET, technique
from page.ui.widgets import icon
from page.zenshinken.cards import lane_letter
from page.zenshinken.locales import _

_ICONS = {
    "chain": icon("link"),
    "loop": icon("repeat"),
    "wall": icon("shield"),
    "pierce": icon("move-vertical"),
    SECRET: icon("sparkles"),
}


def kind_name(kind: str) -> str:
    return _("Secret") if kind == SECRET else str(KINDS[kind].name)


def badge(kind: str) -> Child:
    return kind and tag("span.kind-badge", _ICONS[kind], data_kind=kind)


def pips(count: int, *, adding: bool = False) -> Markup:
    each = (tag("i", when={"on": pip < count, "coming": adding and pip == count}) for pip in range(TO_MASTER))
    return tag("span.towards", each, role="img", aria_label=f"{count}/{TO_MASTER}")


def mastery_row(kind: Kind, *progress: Child) -> Markup:
    return tag(
        ".mastery",
        badge(kind.id),
        tag("p", tag("b", f"{kind.name} → {kind.mastery}", progress), " ", str(kind.rule)),
        data_kind=kind.id,
    )


def masteries(deck: Deck) -> Child:
    """The one that the deck has, or else all that it may yet earn."""
    if kind := mastery_of(deck):
        return [tag("h2", _("Your mastery")), mastery_row(kind)]
    counts = held(deck)
    return [
        tag("h2", _("Three of a kind")),
        tag("p.note", _("Hold three techniques of one kind to master it. A run masters only one.")),
        tag(".masteries", (mastery_row(kind, pips(counts[kind.id])) for kind in KINDS.values())),
    ]


def in_brief(deck: Deck) -> Child:
    if kind := mastery_of(deck):
        return tag("span.in-brief", badge(kind.id), str(kind.mastery))
    nearest = held(deck).most_common(2)
    return [
        tag("span.in-brief", badge(kind), tag("span.unseen", kind_name(kind)), pips(n), data_kind=kind)
        for kind, n in nearest
    ]


def lanes_if_new(cards: Iterable[str], known: Iterable[str]) -> Child:
    return _use_outer_lanes(cards) and not _use_outer_lanes(known) and _outer_lanes()


def _use_outer_lanes(cards: Iterable[str]) -> bool:
    return any(technique(word).marks & ~USUAL_LANES for word in cards)


def _outer_lanes() -> Markup:
    lanes = (
        tag("span", tag("i", lane_letter(bit)), lane_names(bit)[0], when={"outer": bit & ~USUAL_LANES})
        for bit in LANE_BITS.values()
    )
    words = _("Top comes over the head, and bottom at the feet. Only a mark in the same lane blocks them.")
    return tag(
        ".five-lanes", tag("b", _("New: the two outer lanes")), tag("", lanes, aria_hidden=True), tag("p", words)
    )
