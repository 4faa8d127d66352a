"""Parts a grid from the boxes around its clues, which look like more rows and columns of it."""

from collections.abc import Iterator

import numpy as np

from gridwright.model.geometry import cells
from gridwright.reading.vision.findings import merit_of
from gridwright.reading.vision.margins import Band, Side
from gridwright.reading.vision.marks import diagonals
from gridwright.reading.vision.numbers import cell_numbers, read_squares, room_in_cell, room_in_half
from gridwright.reading.vision.views import GridView, measured


@measured
def without_clue_boxes(view: GridView, deepest: int) -> GridView | None:
    """The cells below and right of all numbers, or None if numbers stand all over the grid.

    One number is reason to drop a strip, but not several.
    """
    if is_split(view):
        return view.cropped(1, 1, view.rows, view.columns)
    numbered = np.zeros((view.rows, view.columns))
    for cell, sighting in cell_numbers(view, is_centered=True).items():
        numbered[cell] = sighting.confidence > 0.8
    cost = 1.2 * max(view.rows, view.columns)
    top, left = min(
        cells(min(deepest + 1, view.rows - 1), min(deepest + 1, view.columns - 1)),
        key=lambda at: (cost * numbered[at[0] :, at[1] :] - 1).sum(),
    )
    if numbered[top:, left:].sum() > 1 + 0.1 * numbered[top:, left:].size:
        return None
    return view.cropped(top, left, view.rows, view.columns) if top or left else view


def insets(view: GridView) -> Iterator[GridView]:
    """The grid itself and, unless its corners show that it is whole, all but its outer ring."""
    yield view
    if min(view.rows, view.columns) > 4 and not view.lattice.enclosed[[0, 0, -1, -1], [0, -1, 0, -1]].all():
        yield view.cropped(1, 1, view.rows - 1, view.columns - 1)


def is_split(view: GridView) -> bool:
    """Whether the first row and column are boxes for clues that a diagonal cuts in two."""
    edge = [cell for cell in cells(view.rows, view.columns) if 0 in cell]
    return min(view.rows, view.columns) > 2 and all(diagonals(view).get(cell) == "\\" for cell in edge)


@measured
def boxed_numbers(view: GridView, side: Side) -> Band:
    """Those in the squares that touch one side, whole or split."""
    away = {"right": view.columns, "bottom": view.rows}.get(side, -1)
    is_beside = side in ("left", "right")
    corners = {
        line: (line, away) if is_beside else (away, line)
        for line in range(view.rows if is_beside else view.columns)
    }
    bands = (
        read_squares(view, corners, room)
        for room in (room_in_cell(view.cell), room_in_half(view.cell, is_beside))
    )
    return max(bands, key=merit_of)
