"""The rating from match to match, drawn against the computer's levels."""

from collections.abc import Sequence

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.opponents import LEVELS, rating
from page.browser import dom
from page.history.career import Point
from page.history.locales import _, ngettext
from page.play.faces import face
from page.play.players import level_name

_MOST_POINTS, _MOST_DOTS = 100, 16
_LEAST_SPAN = 200
_MARGIN = 9
"""In percent of the height, above the highest figure and below the lowest."""
_LABEL_HEIGHT = 19
"""In percent too. A level any closer to the one below gets no label."""


def chart(game: str, curve: Sequence[Point]) -> Markup:
    """A single point is drawn as a level line."""
    values = _thinned([point.rating for point in curve]) * (2 if len(curve) == 1 else 1)
    levels = _levels(game)
    low, high = _range(values, list(levels.values()))

    def height(value: float) -> float:
        return _MARGIN + (100 - 2 * _MARGIN) * (high - value) / (high - low)

    rungs = {level: height(value) for level, value in levels.items() if low <= value <= high}
    places = [(100 * place / (len(values) - 1), height(value)) for place, value in enumerate(values)]
    plot = tag(".rating-plot", _rungs(rungs, levels), _line(places), aria_hidden=True)
    ends = [dom.local_date(curve[end].time, language()) for end in (0, -1)]
    dates = tag(".dates", (tag("span", date) for date in dict.fromkeys(ends)), aria_hidden=True)
    return tag("figure.rating-chart", plot, dates, tag("figcaption.unseen", _in_words(curve, ends, levels)))


def ladder(game: str) -> Markup:
    """The levels alone, for a player who has no place among them yet."""
    steps = (
        tag("li", face(level), tag("b", level_name(level)), tag("small", figure))
        for level, figure in _levels(game).items()
    )
    return tag("ol.ladder", steps)


def _levels(game: str) -> dict[str, int]:
    return {level: rating(game, strength) for strength, level in enumerate(LEVELS)}


def _thinned(values: list[int]) -> list[int]:
    """Evenly spaced, with the first and the last."""
    if len(values) <= _MOST_POINTS:
        return values
    return [values[round(place * (len(values) - 1) / (_MOST_POINTS - 1))] for place in range(_MOST_POINTS)]


def _range(values: list[int], levels: list[int]) -> tuple[float, float]:
    """It takes in the levels on either side of the present rating."""
    above = [level for level in levels if level > values[-1]][:1]
    below = [level for level in levels if level <= values[-1]][-1:]
    low, high = min(values + above + below), max(values + above + below)
    spare = max(0, _LEAST_SPAN - (high - low)) / 2
    return low - spare, high + spare


def _rungs(heights: dict[str, float], ratings: dict[str, int]) -> Child:
    rungs, last_label = [], 200.0
    for level, height in heights.items():
        if has_room := last_label - height >= _LABEL_HEIGHT:
            last_label = height
        label = has_room and tag("span", face(level), tag("span", tag("b", level_name(level)), ratings[level]))
        rungs.append(tag(".rung", label, style=f"top:{height:.1f}%"))
    return rungs


def _line(places: list[tuple[float, float]]) -> Markup:
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
    stops = tag("stop", offset=0), tag("stop", offset=1)
    drawing = [
        tag("linearGradient", stops, id="rating-fade", x2=0, y2=1),
        tag("polygon", points=f"0,100 {line} 100,100"),
        tag("polyline", points=line),
    ]
    dots = places if len(places) <= _MOST_DOTS else places[-1:]
    return tag(
        ".curve",
        tag("svg", drawing, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (tag("i", style=f"left:{x:.1f}%;top:{y:.1f}%") for x, y in dots),
    )


def _in_words(curve: Sequence[Point], dates: list[str], levels: dict[str, int]) -> str:
    ladder = ", ".join(f"{level_name(level)} {value}" for level, value in levels.items())
    computer = _("The computer’s levels: {ladder}.", ladder=ladder)
    if len(curve) == 1:
        return computer
    values = [point.rating for point in curve]
    course = ngettext(
        "Your rating went from {start} to {end} in {n} match, between {first} and {last}.",
        "Your rating went from {start} to {end} in {n} matches, between {first} and {last}.",
        len(curve) - 1,
        start=values[0],
        end=values[-1],
        first=dates[0],
        last=dates[-1],
    )
    return " ".join([course, _("Lowest {low}, highest {high}.", low=min(values), high=max(values)), computer])
