"""What a printed PDF measures, in millimetres, whichever browser made it."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pypdf import PageObject, PdfReader, Transformation

MM = 25.4 / 72
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PRINTER_MARGIN = 12.7
# Browsers round to whole pixels, of 0.26 mm each, and a back adds its rounding to its front's.
TOLERANCE = 0.3
BACK_TOLERANCE = 0.6


@dataclass(frozen=True)
class Sheet:
    size: tuple[float, float]
    across: list[float]
    """Where the cuts are, from the left edge."""
    up: list[float]
    """Where the cuts are, from the bottom edge."""
    page: PageObject

    def text(self) -> str:
        return self.page.extract_text()

    def cards(self) -> tuple[list[float], list[float]]:
        """The width of each column and the height of each row."""
        return _gaps(self.across), _gaps(self.up)

    def offset_from(self, front: "Sheet") -> float:
        """How far its cuts miss those of the front, when the paper is flipped on the long edge."""
        flipped = [self.size[0] - x for x in reversed(self.across)]
        return max(abs(a - b) for a, b in zip(flipped + self.up, front.across + front.up, strict=True))


def sheets(pdf: bytes) -> list[Sheet]:
    return [_measured(page) for page in PdfReader(io.BytesIO(pdf)).pages]


def check(printed: list[Sheet], paper: str, count: int) -> str:
    """Every page is there and no more, every card is 63 by 88 mm, and each back lies behind its front."""
    assert len(printed) == count, f"{len(printed)} pages for {count} sheets"
    assert printed[-1].text().strip(), "the last page is blank"
    for sheet in printed:
        assert all(abs(a - b) < 0.5 for a, b in zip(sheet.size, PAPERS[paper], strict=True)), sheet.size
    cut = [sheet for sheet in printed if sheet.across]
    assert cut, "no cut marks"
    for sheet in cut:
        columns, rows = sheet.cards()
        assert (len(columns), len(rows)) == (2, 4), (columns, rows)
        assert all(abs(column - 88) <= TOLERANCE for column in columns), columns
        assert all(abs(row - 63) <= TOLERANCE for row in rows), rows
    offset = max(back.offset_from(front) for front, back in zip(cut[::2], cut[1::2], strict=True))
    assert offset <= BACK_TOLERANCE, f"a back is {offset:.1f} mm off"
    columns, rows = cut[0].cards()
    return f"{count} pages, cards {sum(rows) / 4:.1f} × {sum(columns) / 2:.1f} mm, backs within {offset:.1f} mm"


def _gaps(cuts: list[float]) -> list[float]:
    return [after - before for before, after in pairwise(cuts)]


def _measured(page: PageObject) -> Sheet:
    """The cut marks are short, thin black strokes."""
    upright, level = [], []
    for corners in _black_shapes(page):
        xs, ys = [x * MM for x, _ in corners], [y * MM for _, y in corners]
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        if width < 0.4 and 2 < height < 5:
            upright.append((min(xs) + width / 2, min(ys)))
        elif height < 0.4 and 2 < width < 5:
            level.append((min(ys) + height / 2, min(xs)))
    size = float(page.mediabox.width) * MM, float(page.mediabox.height) * MM
    return Sheet(size, _outermost(upright), _outermost(level), page)


def _outermost(strokes: list[tuple[float, float]]) -> list[float]:
    """Each stroke has its place, and where it starts. One that is not in a margin is part of a card."""
    starts = [start for _place, start in strokes]
    return sorted({round(place, 2) for place, start in strokes if min(start - min(starts), max(starts) - start) < 1})


def _black_shapes(page: PageObject) -> Iterator[list[tuple[float, float]]]:
    """The corners of each filled shape, in points."""
    contents = page.get_contents()
    matrix, black = Transformation(), True
    saved = []
    shapes: list[list[tuple[float, float]]] = []
    for operands, operator in contents.operations if contents is not None else ():
        match operator:
            case b"q":
                saved.append((matrix, black))
            case b"Q":
                matrix, black = saved.pop()
            case b"cm":
                matrix = Transformation(tuple(operands)).transform(matrix)
            case b"rg" | b"g" | b"scn":
                black = not any(operands)
            case b"re":
                x, y, width, height = operands
                shapes.append([matrix.apply_on((x, y)), matrix.apply_on((x + width, y + height))])
            case b"m":
                shapes.append([matrix.apply_on(tuple(operands))])
            case b"l":
                shapes[-1].append(matrix.apply_on(tuple(operands)))
            case b"f" | b"f*" if black:
                yield from shapes
                shapes = []
            case b"f" | b"f*" | b"n" | b"S":
                shapes = []
