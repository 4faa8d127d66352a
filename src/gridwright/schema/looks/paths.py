"""The look of paths through cells."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from gridwright.model.errors import GenreError, quoted
from gridwright.model.geometry import Cell
from gridwright.model.scene import Detail, Disc, Ink, Line, Point, Shape, Text, center, midpoint
from gridwright.model.words import listed
from gridwright.schema.looks.canvas import Canvas, Depth, Look

_STYLES = ("thermometer", "arrow", "line")
_BULB, _TUBE, _RIM = 0.39, 0.48, 0.04
_SIGNS = ("↖↑↗", "← →", "↙↓↘")
"""By the step down and the step across, each from -1."""


@dataclass(frozen=True)
class Traced(Look):
    """Each path as a "thermometer" from its bulb, an "arrow" from its circle, or a plain "line"."""

    suits = ("paths",)

    style: str = "thermometer"
    ink: str = "faint"

    def __post_init__(self) -> None:
        if self.style not in _STYLES:
            raise GenreError(f"there is no style {quoted(self.style)}; choose {listed(_STYLES, 'or')}")

    def draw(self, canvas: Canvas, values: Mapping[Any, Sequence[Cell]]) -> None:
        """They lie over shaded cells, which would hide them, and under what is written."""
        paths = [list(map(center, cells)) for cells in values.values()]
        if self.style == "line":
            canvas.add(Depth.BORDER, [Line(points, self.ink, 0.14) for points in paths])
            return
        shapes = _thermometers if self.style == "thermometer" else _arrows
        signs = [_sign(*step, self.ink) for points in paths for step in pairwise(points)]
        canvas.add(Depth.BORDER, [Detail(list(shapes(paths, self.ink)), signs)])


def _thermometers(paths: Sequence[Sequence[Point]], ink: Ink) -> Iterator[Shape]:
    """All rims come first, so that thermometers which share cells run together."""
    for color, inset in ((ink, 0), ("wash", _RIM)):
        for points in paths:
            yield Line(points, color, _TUBE - 2 * inset)
            yield Disc(points[0], _BULB - inset, color, None)


def _arrows(paths: Sequence[Sequence[Point]], ink: Ink) -> Iterator[Shape]:
    for points in paths:
        start, tip = _ahead(points[0], points[1], _BULB), _ahead(points[-1], points[-2], -0.2)
        barbs = [_ahead(tip, points[-2], 0.2 + aside) for aside in (0.16j, -0.16j)]
        yield Disc(points[0], _BULB, None, ink, 0.05)
        yield Line([start, *points[1:-1], tip], ink, 0.05)
        yield Line([barbs[0], tip, barbs[1]], ink, 0.05)


def _ahead(start: Point, toward: Point, distance: complex) -> Point:
    """The point so far from one toward another. An imaginary part goes sideways."""
    way = complex(*toward) - complex(*start)
    point = complex(*start) + distance * way / abs(way)
    return point.real, point.imag


def _sign(start: Point, end: Point, ink: Ink) -> Text:
    """A terminal needs each cell for its value, so there an arrow stands between each two."""
    return Text(midpoint(start, end), _SIGNS[int(end[0] - start[0]) + 1][int(end[1] - start[1]) + 1], ink)
