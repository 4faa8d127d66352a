"""Looks of clues in the grid, and of the cells that they block."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from gridwright.model.answers import HOLE
from gridwright.model.errors import GenreError, quoted
from gridwright.model.geometry import Cell
from gridwright.model.scene import Detail, Disc, Line, Point, Polygon, Text, Track, center
from gridwright.model.square_grid import COMPASS
from gridwright.schema.looks.canvas import Canvas, Depth, Look, text_size

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


@dataclass(frozen=True)
class Blocks(Look):
    """A fill for each cell that holds anything: "wall" is black, "faint" gray and "wash" pale."""

    ink: str = "wall"

    def draw(self, canvas: Canvas, values: Mapping[Cell, Any]) -> None:
        canvas.fill([cell for cell, value in values.items() if value is not None], self.ink)


@dataclass(frozen=True)
class Numerals(Look):
    """Each clue written out."""

    suits = ("cells", "corners")

    size: float = 0.56
    ring: float = 0
    """The radius of a circle around each."""
    in_corner: bool = False
    """In the top left of the cell, for a clue that is about its whole region."""

    def __post_init__(self) -> None:
        if not 0 <= self.ring <= 0.5:
            raise GenreError(f"`ring` is a radius in cells, such as 0.4, not {quoted(self.ring)}")

    def draw(self, canvas: Canvas, values: Mapping[Cell, Any]) -> None:
        texts = {at: _written(clue) for at, clue in _clues(values).items()}
        size = text_size(self.size, 2.6 * self.ring or 1.14, texts.values())
        if self.in_corner:
            canvas.places |= {at: (at[0] + 0.33, at[1] + 0.33) for at in values}
        points = {at: canvas.places.get(at) or center(at) for at in texts}
        if self.ring:
            canvas.add(Depth.SYMBOL, [Disc(point, self.ring) for point in points.values()])
        depth = Depth.SYMBOL if self.ring else Depth.WRITING  # a ring is white, whatever lies under it
        canvas.add(depth, [Text(points[at], text, size=size) for at, text in texts.items()])


@dataclass(frozen=True)
class Arrows(Look):
    """A number with its arrow above it or to its right."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Any]) -> None:
        clues = {center(cell): clue for cell, clue in _clues(values).items()}
        size = text_size(0.52, 0.9, [number for number, _ in clues.values()])
        canvas.extents |= _whole_cells(values)
        shafts, heads, numbers = [], [], []
        for (row, column), (number, direction) in clues.items():
            down, across = COMPASS[direction]
            middle = (row, column + 0.29) if down else (row - 0.29, column)
            tail, neck, tip = (_stepped(middle, (down, across), reach) for reach in (-0.3, 0.12, 0.34))
            barbs = [_stepped(neck, (across, down), reach) for reach in (-0.1, 0.1)]
            shafts.append(Line([tail, neck], "ink", 0.045))
            heads.append(Polygon([tip, *barbs], "ink"))
            numbers.append(Text((row, column - 0.1) if down else (row + 0.11, column), number, size=size))
        rough = [Text(at, f"{number}{_ARROWS[direction]}") for at, (number, direction) in clues.items()]
        canvas.add(Depth.SYMBOL, [Detail([*shafts, *heads, *numbers], rough)])


@dataclass(frozen=True)
class SplitCells(Look):
    """A pair of clues on a dark cell cut by a diagonal: across in the top right, down in the bottom left."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Any]) -> None:
        pairs = _clues(values)
        cuts = [Line([(row, column), (row + 1, column + 1)], "chalk", 0.025) for row, column in pairs]
        sides = dict.fromkeys(side.ends for cell in pairs for side in canvas.grid.sides_of(cell))
        canvas.add(Depth.FILL, [Detail([Track(list(sides), ink="chalk", width=0.02)])])
        canvas.extents |= _whole_cells(values)
        numbers = [
            Text((row + down, column + 1 - down), number, "chalk", 0.33)
            for (row, column), pair in pairs.items()
            for number, down in zip(pair, (0.31, 0.69), strict=True)
            if number is not None
        ]
        rough = [
            Text(center(cell), f"{down or '':>2}\\{across or '':<2}".replace(" ", "█"), "chalk")
            for cell, (across, down) in pairs.items()
        ]
        canvas.add(Depth.SYMBOL, [Detail([*cuts, *numbers], rough)])


def _clues(values: Mapping[Cell, Any]) -> dict[Cell, Any]:
    return {at: clue for at, clue in values.items() if clue not in (None, HOLE)}


def _whole_cells(cells: Iterable[Cell]) -> dict[Cell, tuple[Point, Point]]:
    """The extents of clues that fill their cells, so that a ring would cover them."""
    return {
        (row, column): ((row + 0.04, column + 0.04), (row + 0.96, column + 0.96)) for row, column in cells
    }


def _written(clue: Any) -> Any:
    return " ".join(map(str, clue)) or 0 if isinstance(clue, tuple) else clue


def _stepped(start: Point, step: Point, times: float) -> Point:
    return start[0] + step[0] * times, start[1] + step[1] * times
