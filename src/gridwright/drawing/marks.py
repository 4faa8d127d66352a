"""Highlights of cells and clues. Each tone has a line of its own, so that it shows without color."""

import cmath
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from gridwright.model.errors import unknown
from gridwright.model.geometry import Cell
from gridwright.model.scene import Disc, Line, Point, Scene, Shape
from gridwright.puzzle.base import Place

Tone: TypeAlias = Literal["reason", "result", "conflict", "difference"]

BRACKETS = {"reason": "()", "result": "[]", "conflict": "!!", "difference": "**"}
"""How each tone shows in a terminal."""

_INSET = 0.11
"""Outlines keep this far inside their cells, so that they hide no border of the puzzle."""


@dataclass(frozen=True)
class Mark:
    """Cells and places of clues to highlight.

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


def outlines(mark: Mark, on_colors: bool) -> Iterator[Shape]:
    """A line around the marked cells: dashed, solid, zigzag or double. Among colors it is black on white."""
    sides = list(_sides(mark.cells))
    courses = [
        [(point.real, point.imag) for point in (_zigzag(*side) if mark.tone == "conflict" else side)]
        for side in sides
    ]
    width = {"reason": 0.06, "result": 0.08, "conflict": 0.05, "difference": 0.11}[mark.tone]
    halo, ink, width = ("#ffffff", "#000000", 1.8 * width) if on_colors else ("paper", mark.tone, width)
    yield from (Line(course, halo, 0.36 if on_colors else width + 0.03) for course in courses)
    yield from (Line(course, ink, width, dashed=mark.tone == "reason") for course in courses)
    if mark.tone == "difference":
        yield from (Line(course, halo, width / 3) for course in courses)


def rings(scene: Scene, mark: Mark) -> Iterator[Shape]:
    """A line around each marked clue: a circle, a square, a star or a diamond."""
    for row, column in scene.points_of(mark.places).values():
        if mark.tone == "reason":
            yield Disc((row, column), 0.41, None, mark.tone, 0.07)
        else:
            yield Line([(row + down, column + across) for down, across in _RINGS[mark.tone]], mark.tone, 0.07)


def _sides(cells: Collection[Cell]) -> Iterator[tuple[complex, complex]]:
    """The straight sides of an outline. Points are complex here, so that times 1j is a quarter turn."""
    centers = [complex(row + 0.5, column + 0.5) for row, column in cells]
    inside = set(centers)

    def overhang(center: complex, out: complex, along: complex) -> float | None:
        """How far past a cell's center its side reaches before it turns. None if it goes straight on."""
        if center + along not in inside:
            return 0.5 - _INSET
        return 0.5 + _INSET if center + along + out in inside else None

    for first in centers:
        for out in (1, 1j, -1, -1j):
            along, last, edge = out * 1j, first, out * (0.5 - _INSET)
            if first + out in inside or (before := overhang(first, out, -along)) is None:
                continue
            while (after := overhang(last, out, along)) is None:
                last += along
            yield first + edge - along * before, last + edge + along * after


def _zigzag(start: complex, end: complex) -> list[complex]:
    steps = 2 * round(3.5 * abs(end - start))
    inward = 0.07j * (end - start) / abs(end - start)
    return [start + (end - start) * step / steps + inward * (step % 2) for step in range(steps + 1)]


def _polygon(radii: Sequence[float], turned: float = 0) -> list[Point]:
    """A closed line with its corners at even angles around the origin."""
    corners = [cmath.rect(radius, cmath.tau * (k + turned) / len(radii)) for k, radius in enumerate(radii)]
    return [(corner.real, corner.imag) for corner in (*corners, corners[0])]


_RINGS = {
    "result": _polygon([0.54] * 4, turned=0.5),
    "conflict": _polygon([0.5, 0.38] * 10),
    "difference": _polygon([0.5] * 4),
}
