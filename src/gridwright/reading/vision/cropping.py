"""Tells whether the edge of an image cuts through a grid."""

import numpy as np

from gridwright.reading.vision.arrays import Array
from gridwright.reading.vision.views import GridView

_FAINTEST_LINE = 15


def is_cut_off(view: GridView) -> bool:
    """Whether, on some side, the lines go on past the last whole cell, and the image ends before the next."""
    rows, columns = view.rows, view.columns
    away = (np.arange(view.cell) + 0.5) / view.cell
    halfway_down, halfway_across = np.array([rows / 2]), np.array([columns / 2])
    sides = (
        (view.patch(-1, 0, 0, columns)[::-1], view.pixels(-away, halfway_across)),
        (view.patch(rows, 0, rows + 1, columns), view.pixels(rows + away, halfway_across)),
        (view.patch(0, -1, rows, 0).T[::-1], view.pixels(halfway_down, -away)),
        (view.patch(0, columns, rows, columns + 1).T, view.pixels(halfway_down, columns + away)),
    )
    for strip, pixels in sides:
        shown = int(((pixels > 1) & (pixels < np.array(view.source.shape[::-1]) - 2)).all(-1).sum())
        # Near the border, circles may hide the lines. Farther out, a gap means that they are another grid's.
        stops = [shown, *range(round(0.4 * view.cell), shown, 3)]
        if view.cell / 6 < shown < view.cell and all(
            _has_lines(strip[stop - 3 : stop].mean(0), view.cell) for stop in stops
        ):
            return True
    return False


def _has_lines(tones: Array, cell: int) -> bool:
    """Whether the tone changes wherever two cells meet. A clue here and there does not count."""
    around = tones[cell // 2 : -cell // 2].reshape(-1, cell)
    on_line = around[:, 2 * cell // 5 : 3 * cell // 5] - np.median(around, 1, keepdims=True)
    return bool(
        np.percentile(np.abs(on_line).max(1), 10) > _FAINTEST_LINE
        and np.ptp(np.median(around, 0)) > _FAINTEST_LINE
    )
