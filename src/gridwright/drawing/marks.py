"""Highlights of cells, segments and clues. Each tone has its own line, so that it shows without color."""

import cmath
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal, TypeAlias

from gridwright.model.errors import unknown
from gridwright.model.geometry import Cell
from gridwright.model.outlines import outline
from gridwright.model.scene import DARK_INKS, Disc, Fill, Ink, Line, Point, Scene, Shape, center, segment_ends
from gridwright.puzzle.base import Place

Tone: TypeAlias = Literal["reason", "result", "conflict", "difference"]

BRACKETS = {"reason": "()", "result": "[]", "conflict": "!!", "difference": "**"}
"""How each tone shows in a terminal."""

_INSET = 0.11
"""Outlines keep this far inside their cells, so that they hide no border of the puzzle."""


@dataclass(frozen=True)
class Mark:
    """Cells, segments (among the `cells`) and places of clues to highlight.

    The tone is "reason" for what a step rests on, "result" for what it sets, "conflict" for a broken rule,
    or "difference" for where two answers differ.
    """

    tone: Tone
    cells: Collection[Any] = ()
    places: Collection[Place] = ()

    def __post_init__(self) -> None:
        if self.tone not in BRACKETS:
            raise unknown("tone", self.tone, BRACKETS)
        for name in ("cells", "places"):
            object.__setattr__(self, name, tuple(dict.fromkeys(map(tuple, getattr(self, name)))))

    @property
    def squares(self) -> list[Cell]:
        return [site for site in self.cells if len(site) == 2]

    @property
    def segments(self) -> list[tuple[int, int, str]]:
        return [site for site in self.cells if len(site) == 3]


def outlines(mark: Mark, on_colors: bool) -> Iterator[Shape]:
    """A line around the marked cells. Among colors it is black on white."""
    return _lines(outline(mark.squares, _INSET), mark.tone, on_colors)


def sleeves(scene: Scene, mark: Mark) -> Iterator[Shape]:
    """A narrow box around each marked segment, in which its line or its cross stays in view."""
    sides: list[tuple[Point, Point]] = []
    for segment in mark.segments:
        (top, left), (bottom, right) = segment_ends(segment, scene.line_origin)
        down, across = (0.17, -0.17) if top == bottom else (-0.17, 0.17)
        sides += _box((top - down, left - across), (bottom + down, right + across))
    return _lines(sides, mark.tone, weight=0.75)


def rings(scene: Scene, mark: Mark) -> Iterator[Shape]:
    """A line around each marked clue: a circle, a square, a star or a diamond; a box if it has an extent."""
    points = scene.points_of(mark.places)
    dark = {center(cell) for cell in _dark_cells(scene)} if points else set()
    for place, (row, column) in points.items():
        if place in scene.extents:
            yield from _lines(_box(*scene.extents[place]), mark.tone, weight=0.75)
            continue
        if (row, column) in dark:
            yield _ring((row, column), mark.tone, "chalk", 0.12)
        yield _ring((row, column), mark.tone, mark.tone, 0.07)


def sample(tone: Tone, at: Point, reach: float) -> Iterator[Shape]:
    """A small box in a tone's line, for a legend."""
    box = _box((at[0] - reach, at[1] - reach), (at[0] + reach, at[1] + reach))
    return _lines(box, tone, weight=3.5 * reach)


def _dark_cells(scene: Scene) -> list[Cell]:
    fills = (shape for shape in scene.shapes if isinstance(shape, Fill) and shape.ink in DARK_INKS)
    return [cell for fill in fills for cell in fill.cells]


def _ring(at: Point, tone: Tone, ink: Ink, width: float) -> Shape:
    if tone == "reason":
        return Disc(at, 0.41, None, ink, width)
    return Line([(at[0] + down, at[1] + across) for down, across in _RINGS[tone]], ink, width)


def _lines(
    sides: Iterable[tuple[Point, Point]], tone: Tone, on_colors: bool = False, weight: float = 1
) -> Iterator[Line]:
    """Dashed, solid, zigzag or double, on a halo that sets them off from dark cells."""
    courses = [_zigzag(*side) if tone == "conflict" else list(side) for side in sides]
    width = weight * {"reason": 0.06, "result": 0.08, "conflict": 0.05, "difference": 0.11}[tone]
    halo, ink, width = ("#ffffff", "#000000", 1.8 * width) if on_colors else ("paper", tone, width)
    yield from (Line(course, halo, 0.36 if on_colors else width + 0.03) for course in courses)
    yield from (Line(course, ink, width, dashed=tone == "reason") for course in courses)
    if tone == "difference":
        yield from (Line(course, halo, width / 3) for course in courses)


def _box(first: Point, last: Point) -> list[tuple[Point, Point]]:
    return list(pairwise([first, (last[0], first[1]), last, (first[0], last[1]), first]))


def _zigzag(first: Point, last: Point) -> list[Point]:
    start, course = complex(*first), complex(*last) - complex(*first)
    steps = 2 * max(1, round(3.5 * abs(course)))
    inward = 0.07j * course / (abs(course) or 1)
    points = [start + course * step / steps + inward * (step % 2) for step in range(steps + 1)]
    return [(point.real, point.imag) for point in points]


def _polygon(radii: Sequence[float], turned: float = 0) -> list[Point]:
    """A closed line with its corners at even angles around the origin."""
    corners = [cmath.rect(radius, cmath.tau * (k + turned) / len(radii)) for k, radius in enumerate(radii)]
    return [(corner.real, corner.imag) for corner in (*corners, corners[0])]


_RINGS = {
    "result": _polygon([0.54] * 4, turned=0.5),
    "conflict": _polygon([0.5, 0.38] * 10),
    "difference": _polygon([0.5] * 4),
}
