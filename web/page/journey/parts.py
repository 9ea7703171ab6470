"""Small parts that the journey's screens share."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rival, Start, Wayside
from fudaba.journey.links import day_of
from fudaba.journey.rules import Fact
from fudaba.journey.run import Run
from page.browser import dom
from page.journey.locales import _
from page.journey.look import Look
from page.storage.kind import today
from page.ui.actions import tap
from page.ui.widgets import button, icon

BANNER = 720, 320
Portrayed = Rival | Start | Wayside


def picture(name: str, **place: float) -> Markup:
    """SVG for one of the journeys' drawings. The build finds their names in the data, and after `picture(`."""
    return tag("use", href=f"{dom.asset('journeys.svg')}#j-{name}", **place)  # type: ignore[arg-type]


def medallion(shown: Portrayed, *, known: bool = True) -> Markup:
    """A rival's face. A place has only its crest, as has a rival who is still unknown."""
    has_face = known and isinstance(shown, Rival)
    drawing = tag("svg", picture(f"rival-{shown.id}" if has_face else shown.portrait))
    when: dict[str, object] = {"unknown": not known, "likeness": has_face}
    return tag("span.medallion", drawing, when=when, style=tone(shown), aria_hidden=True)


def tone(shown: Portrayed) -> str:
    return f"--tone:{shown.colour}"


def banner(look: Look, *children: Child) -> Markup:
    width, height = BANNER
    view = {"viewBox": f"0 0 {width} {height}", "preserveAspectRatio": "xMidYMid slice"}
    return tag(".banner", tag("svg.scenery", look.scenery(width, height), aria_hidden=True, **view), children)  # type: ignore[arg-type]


def hearts(run: Run, *, just_lost: bool = False) -> Markup:
    each = (
        tag("i", icon("heart"), when={"spent": life >= run.lives, "breaking": just_lost and life == run.lives})
        for life in range(run.rank.lives)
    )
    label = _("Lives: {n} of {all}", n=run.lives, all=run.rank.lives)
    return tag("span.hearts", each, role="img", aria_label=label)


def paragraphs(story: list[str]) -> Markup:
    return tag(".story", (tag("p", text, style=f"--n:{place}") for place, text in enumerate(story)))


def saying(who: Portrayed, line: str) -> Child:
    return line and tag(".saying", medallion(who), tag("p.bubble", tag("b", str(who.name)), " ", line))


def twist_fact(twist: str) -> Child:
    return twist and tag(".twist", tag("dt", icon("zap"), _("Twist")), tag("dd", twist))


def rival_facts(look: Look, rival: Rival, twist: str = "") -> Markup:
    crest = tag("svg.emblem", picture(rival.portrait), aria_hidden=True)
    rows = [
        twist_fact(twist),
        tag("", tag("dt", crest, look.words().school), tag("dd", tag("b", str(rival.school)), str(rival.plan))),
        tag("", tag("dt", icon("eye"), _("Habit")), tag("dd", str(rival.habit))),
    ]
    return tag("dl.rival-facts", rows)


def card_tile(look: Look, card: str, on_read: Callable[[str], None], *, special: bool = False) -> Markup:
    when: dict[str, object] = {"special": special}
    if look.tiles_say_all:
        return tag("span.slot", look.tile(card), when=when, role="img", aria_label=look.spoken(card))
    return button(".slot", tap(on_read, card), look.tile(card), spoken=look.spoken(card), when=when)


def deck_rows(look: Look, deck: Sequence[str], tile: Callable[[str], Markup]) -> Markup:
    rows = (
        tag(".deck-row", tag("small", title), tag(".slots", map(tile, cards))) for title, cards in look.groups(deck)
    )
    return tag(".deck-rows", rows)


def fact_list(facts: Sequence[Fact], before: Sequence[Fact] = ()) -> Child:
    """With how each has changed, if they were different before."""
    return bool(facts) and tag("dl.deck-facts", map(_change, before or facts, facts))


def _change(before: Fact, after: Fact) -> Markup:
    rise = after.value - before.value
    better = (rise > 0) == after.more_is_better
    change = bool(rise) and tag(
        "small.better" if better else "small.worse",
        f" {rise:+}".replace("-", "−"),
        tag("span.unseen", " ", _("better") if better else _("worse")),
    )
    return tag("", tag("dt", after.label), tag("dd", f"{after.value}{after.unit}", change))


def run_label(run: Run) -> str:
    """Its rank, and its day if it has one."""
    if (day := day_of(run)) is None:
        return str(run.rank.name)
    which = _("Run of the day") if day == today() else _("Run of {day}", day=day.isoformat())
    return which if run.rank.number == 1 else f"{which} · {run.rank.name}"


def progress(run: Run) -> str:
    return _("{n} of {all} beaten", n=run.stage, all=len(run.route))
