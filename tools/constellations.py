"""python -m tools.constellations FOLDER: remakes the star charts from the `data` folder of npm's d3-celestial."""

import csv
import json
import sys
from math import cos, hypot, radians, sin
from pathlib import Path
from typing import Any

from fudaba.twinkle.journey.characters import pool
from tools.site.paths import WEB

FIGURES, STARS = WEB / "images/sky/constellations.json", WEB / "page/twinkle/stars.csv"
BRIGHT = 2.6
"""A named star of this magnitude or brighter is listed, for other people's sets."""
MARGIN = 8
_IN_THE_DATA = {"Subaru": "Alcyone", "Gemma": "Alphecca", "Schedar": "Shedar", "Asellus": "Asellus Australis"}
_UNPLACED = {"Felis": "Hya"}

Place = tuple[float, float]
"""Right ascension and declination, in degrees."""


def _vector(place: Place) -> tuple[float, float, float]:
    around, up = map(radians, place)
    return cos(up) * cos(around), cos(up) * sin(around), sin(up)


def charted(places: set[Place]) -> dict[Place, tuple[int, int]]:
    """In a square of 100, stereographically, as the sky is seen: north is up and east is left."""
    x, y, z = (sum(axis) for axis in zip(*map(_vector, places), strict=True))
    length, level = hypot(x, y, z), hypot(x, y)
    middle, west = (x / length, y / length, z / length), (y / level, -x / level, 0)
    south = (z * x / level / length, z * y / level / length, -level / length)
    flat = {}
    for place in places:
        near, across, down = (sum(map(float.__mul__, _vector(place), axis)) for axis in (middle, west, south))
        flat[place] = across / (1 + near), down / (1 + near)
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*flat.values(), strict=True))
    scale = (100 - 2 * MARGIN) / max(right - left, bottom - top)
    return {
        place: (round(50 + (x - (left + right) / 2) * scale), round(50 + (y - (top + bottom) / 2) * scale))
        for place, (x, y) in flat.items()
    }


def main(data: Path) -> None:
    def features(name: str) -> list[dict[str, Any]]:
        return list(json.loads((data / name).read_bytes())["features"])

    stars = {str(star["id"]): star for star in features("stars.8.json")}
    place_of = {number: tuple(star["geometry"]["coordinates"]) for number, star in stars.items()}
    magnitudes = {place_of[number]: star["properties"]["mag"] for number, star in stars.items()}
    names = json.loads((data / "starnames.json").read_bytes())
    numbers = {star["name"]: number for number, star in names.items() if star["name"] and number in stars}
    bright = {name: number for name, number in numbers.items() if magnitudes[place_of[number]] <= BRIGHT}
    listed = {name: names[number]["ja"] for name, number in bright.items() if names[number].get("ja")}
    ours = {card.name.en: card.name.ja for card in pool() if _IN_THE_DATA.get(card.name.en, card.name.en) in numbers}
    number_of = {name: numbers[_IN_THE_DATA.get(name, name)] for name in listed | ours}
    home = {name: _UNPLACED.get(name) or names[number]["c"] for name, number in number_of.items()}
    titles = {figure["id"]: figure["properties"] for figure in features("constellations.json")}
    lines = {figure["id"]: figure["geometry"]["coordinates"] for figure in features("constellations.lines.json")}
    figures, rows = {}, []
    for figure in sorted(set(home.values())):
        own = {name: place_of[number] for name, number in number_of.items() if home[name] == figure}
        chart = charted({tuple(place) for line in lines[figure] for place in line} | set(own.values()))
        figures[figure] = {
            "lines": [[chart[tuple(place)] for place in line] for line in lines[figure]],
            "stars": sorted([*point, round(magnitudes.get(place, 4), 1)] for place, point in chart.items()),
        }
        title = titles[figure]
        rows += [
            [name, (listed | ours)[name], figure, title["name"], title["ja"], *chart[own[name]]] for name in sorted(own)
        ]
    written = (f"{json.dumps(name)}: {json.dumps(figure, separators=(',', ':'))}" for name, figure in figures.items())
    FIGURES.write_text("{\n" + ",\n".join(written) + "\n}\n", encoding="utf-8")
    with STARS.open("w", encoding="utf-8", newline="") as file:
        heading = ["name_en", "name_ja", "figure", "figure_en", "figure_ja", "x", "y"]
        csv.writer(file, lineterminator="\n").writerows([heading, *rows])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
