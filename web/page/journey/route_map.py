"""The map: where the player has been, and the choice of way."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rival, Wayside
from fudaba.journey.progress import LOST, WON, Stop
from fudaba.journey.run import Run
from page.browser import dom
from page.journey.keeping import collection_of
from page.journey.locales import _, ngettext
from page.journey.look import Look, Point
from page.journey.parts import medallion, tone
from page.journey.screen import RunScreen
from page.ui.widgets import icon, link

START = ""
_WIDE_SIZE = 1280, 640
_TALL_WIDTH, _TALL_STAGE = 360, 150
_WANDERING = 0.06
"""How far a stop may stray from its place in the grid, as a share of its column's breadth."""
_TO_A_WAYSIDE = 0.7
"""From the rival before it, in stages."""


class RouteMap(RunScreen):
    _was_wide: bool | None = None

    def render(self) -> Markup:
        run, wide = self.run, dom.prefers(dom.WIDE)
        width, height = _WIDE_SIZE if wide else (_TALL_WIDTH, round(_TALL_STAGE * (sum(_lengths(run)) + 1)))
        places = _places(run, width, height)

        def at(place: Point) -> str:
            return f"left:{100 * place.x / width:.1f}%;top:{100 * place.y / height:.1f}%"

        last = run.stop_of(run.beaten[-1]) if run.beaten else None
        here = places[_way_out(last) if last else START]
        pose: dict[str, object] = {"resting": last, "at-halt": last and last.wayside}
        stops = [stop for stage in run.route for stop in stage]
        drawing = [_scenery(self.look, width, height), self._roads(places, upward=not wide)]
        chart = tag(
            ".route",
            tag("svg.scenery", drawing, viewBox=f"0 0 {width} {height}", aria_hidden=True),
            (
                [self._stop(stop.rival, at(places[stop.rival.id])), self._wayside(stop, at(places[_way_out(stop)]))]
                for stop in stops
            ),
            tag("span.traveller", self.look.traveller(), when=pose, style=at(here), aria_hidden=True),
            role="group",
            aria_label=_("Map"),
        )
        return self.framed(".on-map", self.journey.title(), self.standing(), tag(".land", chart), self._choice())

    def shown(self) -> None:
        if self._was_wide != (wide := dom.prefers(dom.WIDE)):
            self._was_wide = wide
            dom.scroll_to(".stop.next", "center")

    def _roads(self, places: dict[str, Point], *, upward: bool) -> Iterator[Markup]:
        run = self.run
        trail = [START, *(rival.id for rival in run.beaten)]
        walked, reachable = set(pairwise(trail)), {rival.id for stage in run.ahead for rival in stage}
        stops = [stop for stage in run.route for stop in stage]
        roads = [(START, stop.rival.id) for stop in run.route[0]]
        roads += [(stop.rival.id, following) for stop in stops for following in stop.leads_to]
        ways_out = {START: START} | {stop.rival.id: _way_out(stop) for stop in stops}

        def drawn(state: str, start: str, end: str) -> Markup:
            road = self.look.road(places[start], places[end], upward=upward, walked=state == "walked")
            return tag(f"g.road.{state}", road)

        for road in sorted(roads, key=walked.__contains__):
            start, end = road
            state = "walked" if road in walked else "closed"
            if end in reachable and (start in reachable or start == trail[-1]):
                state = "next" if start == trail[-1] else "ahead"
            yield drawn(state, ways_out[start], end)
        for start, end in ways_out.items():
            if start != end:
                yield drawn("walked" if start in trail else "ahead" if start in reachable else "closed", start, end)

    def _state(self, rival: Rival) -> tuple[str, str]:
        """As a class, and in words."""
        run = self.run
        if rival in run.beaten:
            return "beaten", _("beaten")
        if rival in run.ways:
            return "next", _("open now")
        return (
            ("ahead", _("further on")) if any(rival in stage for stage in run.ahead) else ("closed", _("out of reach"))
        )

    def _wayside(self, stop: Stop, place: str) -> Child:
        """The rival's page tells of it in full."""
        return stop.wayside is not None and link(
            f".halt.{self._state(stop.rival)[0]}",
            f"{self.kept.address}/{stop.rival.id}",
            medallion(stop.wayside),
            tag("span.unseen", f"{stop.wayside.name}: "),
            tag("small", str(stop.wayside.effect)),
            when={"hard": stop.wayside.hard},
            style=place,
        )

    def _stop(self, rival: Rival, place: str) -> Markup:
        run, (state, words) = self.run, self._state(rival)
        collection = collection_of(self.shell.store, self.game)
        unsettled = rival.id in collection.met - collection.beaten
        return link(
            f".stop.{state}",
            f"{self.kept.address}/{rival.id}",
            self.look.figure(rival),
            medallion(rival),
            unsettled and tag("span.unsettled", icon("flame"), aria_hidden=True),
            state == "beaten" and tag("span.seal", "勝", aria_hidden=True),
            tag("b", str(rival.name)),
            run.is_hard(rival) and state != "beaten" and tag("small.hard-road", _("Hard road")),
            tag("span.unseen", f": {words}", unsettled and f" ({_('met, but never beaten')})"),
            when={"last": run.stage_of(rival) == len(run.route) - 1},
            style=f"{place};{tone(rival)}",
            id=f"stop-{rival.id}",
        )

    def _choice(self) -> Markup:
        ways = (
            link(
                ".next-rival",
                f"{self.kept.address}/{rival.id}",
                medallion(rival),
                tag(
                    "span",
                    tag("b", str(rival.name)),
                    " ",
                    tag("small", str(rival.school)),
                    self.look.lure(self.run, rival),
                    _beyond(self.run.stop_of(rival).wayside),
                ),
                icon("chevron-right"),
                style=tone(rival),
                id=f"way-{rival.id}",
            )
            for rival in self.run.ways
        )
        return tag("section.ways", tag("h2", self._prompt()), tag("", ways, data_count=len(self.run.ways)))

    def _prompt(self) -> str:
        run, several = self.run, len(self.run.ways) > 1
        if not run.fights:
            return _("Choose your first rival") if several else _("Your first rival is waiting")
        if run.fights[-1].result == LOST:
            lives = ngettext("{n} life left.", "{n} lives left.", run.lives)
            return f"{lives} {_('Try again, or go another way.') if several else _('Try again.')}"
        if run.fights[-1].result != WON:
            return _("A draw means a rematch")
        if run.stage == len(run.route) - 1:
            return _("Choose your last rival") if several else _("One rival remains")
        return _("Choose your way") if several else _("Only one way from here")


def _beyond(wayside: Wayside | None) -> Child:
    if wayside is None:
        return None
    words = (
        _("Hard road: {effect}", effect=wayside.effect) if wayside.hard else _("Then: {place}", place=wayside.effect)
    )
    return tag("small.then", words, when={"hard": wayside.hard})


def _way_out(stop: Stop) -> str:
    """The place from which the roads go on."""
    return f"{stop.rival.id}/{stop.wayside.id}" if stop.wayside else stop.rival.id


def _lengths(run: Run) -> list[float]:
    """How much of the map each stage takes."""
    return [1 + _TO_A_WAYSIDE * any(stop.wayside for stop in stage) for stage in run.route]


@cache
def _scenery(look: Look, width: int, height: int) -> Markup:
    return look.scenery(width, height)


def _places(run: Run, width: int, height: int) -> dict[str, Point]:
    """By rival, and by the way out of each stop."""

    def point(along: float, across: float) -> Point:
        if width > height:
            return Point(round(along * width), round((0.08 + 0.84 * across) * height))
        return Point(round(across * width), round((1 - along) * height))

    dice, lengths = run.dice("map"), _lengths(run)
    whole = sum(lengths) + 1.05
    places = {START: point(0.055 * (len(lengths) + 1.05) / whole, 0.5)}
    for number, stage in enumerate(run.route):
        for column, stop in enumerate(stage):
            across = (column + 0.5 + _WANDERING * (2 * dice.random() - 1)) / len(stage)
            along = sum(lengths[:number]) + 1.35 + 0.16 * (dice.random() - 0.5)
            places[stop.rival.id] = point(along / whole, across)
            if stop.wayside:
                places[_way_out(stop)] = point((along + _TO_A_WAYSIDE + 0.1) / whole, across)
    return places
