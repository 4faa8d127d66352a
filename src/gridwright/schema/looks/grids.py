"""Looks of the grid itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gridwright.model.geometry import cells, grid_of
from gridwright.model.scene import Borders, Detail, Disc, GridLines, Track
from gridwright.schema.looks.canvas import Canvas, Depth, Look


@dataclass(frozen=True)
class Ruled(Look):
    """Thin lines in a frame, which goes around any holes."""

    suits = ("grids",)

    frame: float = 0.07
    """The frame's width in cells, or 0 for none."""
    every: int | None = None
    """A heavier line after this many rows and columns."""
    boxes: str | None = None
    """The name of the genre's method that lists areas to put heavy lines around."""

    def draw(self, canvas: Canvas, values: Mapping[Any, Any]) -> None:
        size = canvas.grid.rows, canvas.grid.columns
        canvas.add(Depth.GRID, [GridLines()])
        if every := self.every:
            blocks = grid_of(*size, lambda cell: (cell[0] // every, cell[1] // every))
            canvas.add(Depth.BORDER, [Borders(blocks, width=0.045)])
        if self.boxes:
            areas = canvas.member(self.boxes)()
            labels = {cell: label for label, area in enumerate(areas) for cell in area}
            canvas.add(Depth.BORDER, [Borders(grid_of(*size, labels.get))])
        if self.frame:
            inside = grid_of(*size, lambda cell: cell not in canvas.holes or None) if canvas.holes else ()
            canvas.add(Depth.BORDER, [Borders(inside, width=self.frame)])


@dataclass(frozen=True)
class Dots(Look):
    """A dot at each corner, and no lines."""

    suits = ("grids",)

    def draw(self, canvas: Canvas, values: Mapping[Any, Any]) -> None:
        corners = cells(canvas.grid.rows + 1, canvas.grid.columns + 1)
        canvas.add(Depth.GRID, [Detail([Disc(at, 0.06, "ink", None) for at in corners], [GridLines()])])


@dataclass(frozen=True)
class Guides(Look):
    """Pale lines through the centers of the cells, and no frame."""

    suits = ("grids",)

    def draw(self, canvas: Canvas, values: Mapping[Any, Any]) -> None:
        rows, columns = canvas.grid.rows, canvas.grid.columns
        across = [((row + 0.5, 0.5), (row + 0.5, columns - 0.5)) for row in range(rows)]
        down = [((0.5, column + 0.5), (rows - 0.5, column + 0.5)) for column in range(columns)]
        canvas.add(Depth.GRID, [Detail([Track(across + down, ink="wash", width=0.03)], [GridLines()])])
