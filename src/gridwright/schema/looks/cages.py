"""The look of cages."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gridwright.model.geometry import Cell, grid_of
from gridwright.model.outlines import outline
from gridwright.model.scene import Borders, Detail, Line, Shape, Text, Track
from gridwright.model.square_grid import SquareGrid
from gridwright.schema.looks.canvas import Canvas, Depth, Look

_SIGNS = {"-": "−", "*": "×", "/": "÷"}
_INSET, _SIZE, _LETTER = 0.08, 0.22, 0.66


@dataclass(frozen=True)
class Caged(Look):
    """A dashed line inside each cage, or a heavy one around it. Its total is small, in its first cell."""

    suits = ("cages",)

    heavy: bool = False

    def draw(self, canvas: Canvas, values: Mapping[Any, Any]) -> None:
        areas = [cage.cells for cage in values.values()]
        canvas.has_small_print = bool(areas)
        if self.heavy:
            labels = {cell: label for label, area in enumerate(areas) for cell in area}
            canvas.add(Depth.BORDER, [Borders(grid_of(canvas.grid.rows, canvas.grid.columns, labels.get))])
        else:
            canvas.add(Depth.ANSWER, [_dashes(canvas.grid, areas)])
        used: Counter[Cell] = Counter()
        fine: list[Shape] = []
        rough: list[Shape] = []
        for place, cage in values.items():
            row, column = cell = min(cage.cells, key=lambda cell: (used[cell], cell))  # cages may overlap
            top, left = row + 0.22 + _SIZE * used[cell], column + (0.1 if self.heavy else 0.13)
            used[cell] += 1
            label = _label(cage)
            size = min(_SIZE + 0.03 * self.heavy, 0.82 / (_LETTER * max(1, len(label))))
            right = left + size * _LETTER * max(1, len(label))
            # In a terminal this point falls on the cell's top border, which leaves the cell to its number.
            canvas.places[place] = at = (top, column + 0.3)
            canvas.extents[place] = (top - 0.22, left - 0.12), (top + 0.22, right + 0.12)
            if label:
                fine.append(Text((top, left), label, size=size, align="start"))
                if self.heavy:  # in a line of dashes a minus would be lost
                    rough.append(Track([((row, column), (row, column + 1))], ink="paper"))
                rough.append(Text(at, label))
        canvas.add(Depth.WRITING, [Detail(fine, rough)])


def _label(cage: Any) -> str:
    sign = _SIGNS.get(cage.operation, cage.operation) if cage.operation and len(cage.cells) > 1 else ""
    return f"{'' if cage.total is None else cage.total}{sign}"


def _dashes(grid: SquareGrid, areas: list[tuple[Cell, ...]]) -> Detail:
    """A terminal has no room inside a cell, so there a cage opens each heavy line that it crosses."""
    fine = [Line(side, "ink", 0.022, dashed=True) for area in areas for side in outline(area, _INSET)]
    counts = [Counter(side for cell in area for side in grid.sides_of(cell)) for area in areas]
    around, within = ([side.ends for each in counts for side in each if each[side] == n] for n in (1, 2))
    return Detail(fine, [Track(within, ink="paper"), Track(around, "dashed", "ink")])
