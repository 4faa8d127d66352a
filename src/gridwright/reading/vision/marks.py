"""Reads what a player has put in the cells: shading, dots and crosses, or diagonals."""

from collections.abc import Container

import numpy as np

from gridwright.model.answers import MARKED, UNMARKED
from gridwright.model.geometry import Cell
from gridwright.reading.vision.arrays import Array, cells_where, two_means
from gridwright.reading.vision.views import GridView, measured

_SHADING = 50
"""How many levels of gray a cell must be from the paper to be shaded, and not just tinted."""
_MARK = 45
_FAINTEST_LINE = 25


@measured
def shaded_cells(view: GridView) -> Array:
    """Of two kinds of cell, the blank ones are those more like the page above the grid."""
    page = float(np.median(view.patch(-0.7, 0, -0.15, view.columns)))
    paper, fill = sorted(two_means(view.tones), key=lambda tone: abs(tone - page))
    if abs(paper - fill) < _SHADING:
        paper = float(np.median(view.tones))
    contrasts = view.contrasts(paper)
    return np.asarray(contrasts > max(_SHADING, 0.4 * contrasts.max()))


def shading(view: GridView, printed: Container[Cell]) -> dict[Cell, str]:
    """A dot or a cross says that a cell is not shaded, unless it is one in which a clue is `printed`."""
    middle = slice(round(0.36 * view.cell), round(0.64 * view.cell))
    middles = view.squares(0, 0, view.rows, view.columns)[..., middle, middle]
    ticked = np.percentile(np.abs(middles - view.tones[..., None, None]), 90, axis=(2, 3)) > _MARK
    white = {cell: UNMARKED for cell in cells_where(ticked) if cell not in printed}
    return white | dict.fromkeys(cells_where(shaded_cells(view)), MARKED)


@measured
def diagonals(view: GridView) -> dict[Cell, str]:
    squares = view.squares(0, 0, view.rows, view.columns)
    falling, rising = _line_strength(squares), _line_strength(squares[..., ::-1])
    least = max(_FAINTEST_LINE, 0.25 * max(falling.max(), rising.max()))
    return {
        cell: sign
        for sign, own, other in (("\\", falling, rising), ("/", rising, falling))
        for cell in cells_where((own >= least) & (other <= own / 2))
    }


def _line_strength(squares: Array) -> Array:
    """How far each falling diagonal stands out from both its sides, between the circles and the middle."""
    side = squares.shape[-1]
    along = np.rint(side * np.array([0.32, 0.35, 0.38, 0.41, 0.59, 0.62, 0.65, 0.68]) - 0.5).astype(int)

    def tones(aside: float) -> Array:
        shift = round(aside * side)
        return squares[..., along + shift // 2, along - (shift + 1) // 2].astype(float)

    middle = np.median(np.concatenate([tones(-0.26)[..., 2:6], tones(0.26)[..., 2:6]], -1), -1, keepdims=True)
    standing = np.max([np.abs(tones(aside) - middle) for aside in np.arange(-0.06, 0.07, 0.02)], 0)
    return np.asarray(np.percentile(standing, 25, axis=-1))
