"""The kinds of technique as the screens show them, and how near a deck is to mastering one."""

from collections.abc import Iterable

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rival
from fudaba.journey.run import Run
from fudaba.zenshinken.cards import LANE_BITS, USUAL_LANES, lane_names
from fudaba.zenshinken.journey.mastery import KINDS, TO_MASTER, Kind, held, masteries_of, within_reach
from fudaba.zenshinken.journey.offers import WATCH
from fudaba.zenshinken.journey.techniques import SECRET, technique
from page.ui.widgets import icon
from page.zenshinken.cards import lane_letter
from page.zenshinken.journey.edition import road_of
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


def sought(run: Run) -> list[str]:
    """The kinds that the run can still master, counting the offers on show and the waysides that teach."""
    if not road_of(run).has_masteries or run.over:
        return []
    counts, stops = held(run.deck), [run.stop_of(rival) for stage in run.ahead for rival in stage]
    waysides = [stop.wayside for stop in stops] + [run.stop_of(rival).wayside for rival in run.beaten[-1:]]
    extra = (run.phase == "offer") + sum(each is not None and WATCH in each.prizes for each in waysides)
    return [kind for kind in within_reach(run.deck) if road_of(run).has_time_for(run, TO_MASTER - counts[kind] - extra)]


def masteries(run: Run) -> Child:
    """Those that the deck may yet earn, and those that it has."""
    counts, earned, kinds = held(run.deck), masteries_of(run.deck), sought(run)
    note = _("Hold three techniques of one kind to master it. You cannot master both Flow and Wall.")
    return [
        bool(kinds)
        and [
            tag("h2", _("Another mastery") if earned else _("Three of a kind")),
            tag("p.note", note),
            tag(".masteries", (mastery_row(KINDS[kind], pips(counts[kind])) for kind in kinds)),
        ],
        bool(earned) and [tag("h2", _("You have mastered")), tag(".masteries", map(mastery_row, earned))],
    ]


def rival_masteries(run: Run, rival: Rival) -> Child:
    used, known = road_of(run).rival_masteries(run, rival), road_of(run).masteries_known(run, rival)
    rows = (
        tag(
            ".mastery",
            badge(kind.id),
            tag("p", tag("b", _("In their deck: {mastery}", mastery=kind.mastery)), " ", str(kind.rule)),
            data_kind=kind.id,
        )
        for kind in used
    )
    kept_back = used != known and tag(
        "p.note", _("Uses {mastery} only if you have two masteries too.", mastery=known[-1].mastery)
    )
    return bool(used) and tag(".masteries", rows, kept_back)


def in_brief(run: Run) -> Child:
    """Two lines at most: the masteries earned, and then the nearest."""
    lines = [tag("span.in-brief", badge(kind.id), str(kind.mastery)) for kind in masteries_of(run.deck)]
    lines += [
        tag("span.in-brief", badge(kind), tag("span.unseen", kind_name(kind)), pips(n), data_kind=kind)
        for kind, n in held(run.deck).most_common()
        if kind in sought(run)
    ]
    return lines[:2]


def lanes_if_new(cards: Iterable[str], known: Iterable[str]) -> Child:
    return _use_outer_lanes(cards) and not _use_outer_lanes(known) and _outer_lanes()


def _use_outer_lanes(cards: Iterable[str]) -> bool:
    return any(technique(word).marks & ~USUAL_LANES for word in cards)


def _outer_lanes() -> Markup:
    lanes = (
        tag("span", tag("i", lane_letter(bit)), lane_names(bit)[0], when={"outer": bit & ~USUAL_LANES})
        for bit in LANE_BITS.values()
    )
    words = _(
        "The top lane is above the head, and the bottom lane at the feet. Only a mark in the same lane blocks them."
    )
    return tag(
        ".five-lanes", tag("b", _("New: the two outer lanes")), tag("", lanes, aria_hidden=True), tag("p", words)
    )
