"""A scene rounded to half cells, which is as finely as text can show it."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import TypeAlias

from gridwright.drawing.edges import Segment, border_lines
from gridwright.drawing.inks import ROLES, blended
from gridwright.drawing.plain import one_line
from gridwright.drawing.terminal.mosaic import letter_of
from gridwright.drawing.terminal.screen import Style
from gridwright.model.geometry import entries
from gridwright.model.scene import (
    Borders,
    Disc,
    Fill,
    GridLines,
    Ink,
    Line,
    Mosaic,
    Point,
    Polygon,
    Scene,
    Shape,
    Text,
    Track,
    center,
)

Spot: TypeAlias = tuple[int, int]
"""A point's coordinates, doubled: both are odd in a cell's center, and both even at its corners."""

_WALLS = " ╹╸┛╻┃┓┫╺┗━┻┏┣┳╋"
"""By the arms that meet at a spot: 1 up, 2 left, 4 down, 8 right."""
_JOINTS = " ╵╴╯╷│╮┤╶╰─┴╭├┬┼"
_TRACKS = {"solid": "─│", "dashed": "╌╎", "double": "═║"}
_ARMS = {(-1, 0): 1, (0, -1): 2, (1, 0): 4, (0, 1): 8}
_STEPS = {(0, 1): "─", (1, 0): "│", (1, 1): "╲", (1, -1): "╱"}


def spot_of(point: Point) -> Spot:
    return round(2 * point[0]), round(2 * point[1])


class Lattice:
    """What stands at each spot: lines and shading, which stretch to fill it, and words, which do not."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.lines: dict[Spot, tuple[str, Style]] = {}
        self.words: dict[Spot, tuple[str, Style]] = {}
        self.colors: dict[Spot, Ink] = {}
        self.aligns: dict[Spot, str] = {}
        """The words that start or end at their spots, rather than stand in the middle."""
        self.stubs: dict[tuple[Spot, int], tuple[str, Style]] = {}
        """The tracks that lead from the middle of a spot to its left side, -1, or its right side, 1."""
        self._arms: dict[Spot, int] = defaultdict(int)
        self._joints: dict[Spot, int] = defaultdict(int)
        for shape in scene.plain_shapes(rough=True):
            self._add(shape)

    def gaps(self) -> dict[Spot, Ink]:
        """The spots between colored cells where no line runs, each in the color of the cell before it."""
        return {
            (row + down, column + across): ink
            for (row, column), ink in self.colors.items()
            for down, across in ((0, 1), (1, 0), (1, 1))
            if (row + 2 * down, column + 2 * across) in self.colors
            and (row + down, column + across) not in self.lines
        }

    def _add(self, shape: Shape) -> None:
        match shape:
            case GridLines(ink):
                self._dots(ink)
            case Borders():
                self._walls(border_lines(self.scene, shape), shape.ink)
            case Fill():
                self._fill(shape)
            case Line(points, ink):
                for start, end in pairwise(map(spot_of, points)):
                    self._line(start, end, ink)
            case Track():
                self._track(shape)
            case Disc(at, _, fill, outline):
                self.words[spot_of(at)] = (
                    "•" if fill not in (None, "paper") else "o",
                    Style(outline or fill or "ink"),
                )
            case Text(at, text, ink, _, bold, align):
                self.words[spot_of(at)] = one_line(text), Style(ink, bold)
                if align != "middle":
                    self.aligns[spot_of(at)] = align
            case Mosaic():
                self._mosaic(shape)
            case other if not isinstance(other, Polygon):
                raise TypeError(f"a scene cannot hold {other!r}")

    def _dots(self, ink: Ink) -> None:
        """Dots at the corners leave borders and answers easier to see than lines would."""
        rows, columns = (range(0, 2 * count + 1, 2) for count in (self.scene.rows, self.scene.columns))
        self.lines = {(row, column): ("·", Style(ink)) for row in rows for column in columns} | self.lines

    def _mosaic(self, mosaic: Mosaic) -> None:
        for cell, index in entries(mosaic.indexes):
            if index is not None:
                self.words[spot_of(center(cell))] = letter_of(mosaic, index), Style()
                self.colors[spot_of(center(cell))] = mosaic.palette[index]

    def _track(self, track: Track) -> None:
        """A dashed track gives way to heavy borders, and one in the color of paper opens them."""
        for ends in track.segments:
            course = _between(*map(spot_of, ends))
            is_upright = course[0][1] == course[-1][1]
            look = _TRACKS[track.style][is_upright], Style(track.ink)
            for spot in course[1:-1]:
                if track.ink == "paper":
                    self.lines.pop(spot, None)
                elif spot not in self._arms or track.style != "dashed":
                    self.lines[spot] = look
            if track.ink != "paper" and track.style != "dashed":
                self._join(course[0], course[1], look)
                self._join(course[-1], course[-2], look)

    def _join(self, end: Spot, toward: Spot, look: tuple[str, Style]) -> None:
        down, across = toward[0] - end[0], toward[1] - end[1]
        self._joints[end] |= _ARMS[down, across]
        if across:
            self.stubs[end, across] = look
        if end not in self._arms:
            is_straight = self._joints[end] in (1 | 4, 2 | 8)
            self.lines[end] = look if is_straight else (_JOINTS[self._joints[end]], look[1])

    def _walls(self, segments: Iterable[Segment], ink: Ink) -> None:
        arms = self._arms
        for start, end in segments:
            for here, there in pairwise(_between(spot_of(start), spot_of(end))):
                arms[here] |= _ARMS[there[0] - here[0], there[1] - here[1]]
                arms[there] |= _ARMS[here[0] - there[0], here[1] - there[1]]
        for spot, meeting in arms.items():
            if not self.is_dark(spot):
                self.lines[spot] = _WALLS[meeting], Style(ink)

    def is_dark(self, spot: Spot) -> bool:
        return self.lines.get(spot, " ")[0] == "█"

    def _fill(self, fill: Fill) -> None:
        spots = {spot_of(center(cell)) for cell in fill.cells}
        if fill.ink not in ROLES or fill.opacity < 1:
            self.colors |= {
                spot: blended(self.colors.get(spot, "paper"), fill.ink, fill.opacity) for spot in spots
            }
        elif fill.ink == "wash":
            self.lines |= dict.fromkeys(spots, ("░", Style(fill.ink)))
        elif fill.ink != "paper":
            # Neighbors join up, so that a picture made of cells comes out whole.
            spots |= {(row, column + 1) for row, column in spots if (row, column + 2) in spots}
            spots |= {(row + 1, column) for row, column in spots if (row + 2, column) in spots}
            self.lines |= dict.fromkeys(spots, ("█", Style(fill.ink)))

    def _line(self, start: Spot, end: Spot, ink: Ink) -> None:
        start, end = sorted((start, end))
        course = _between(start, end)
        for before, spot in pairwise(course[:-1]):
            sign = _STEPS.get((spot[0] - before[0], spot[1] - before[1]), "─")
            crosses = {sign, self.lines.get(spot, " ")[0]} == {"╱", "╲"}
            self.lines[spot] = "╳" if crosses else sign, Style(ink)


def _between(start: Spot, end: Spot) -> list[Spot]:
    """The spots along a straight line, with both its ends."""
    down, across = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(across), 1)
    return [
        (start[0] + round(down * k / steps), start[1] + round(across * k / steps)) for k in range(steps + 1)
    ]
