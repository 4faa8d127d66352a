"""Follows the lines of a grid on curved paper, which no homography makes straight."""

import numpy as np

from gridwright.reading.vision.arrays import Array
from gridwright.reading.vision.strokes import Strokes

_FEWEST_CELLS = 5
_REACH = 0.3
_NOTICED = 0.04
"""In cells. A line that strays less is taken as straight."""


def bends(strokes: Strokes, levels: Array, others: Array) -> Array:
    """How far each line strays from its level, by line and by crossing.

    One smooth surface is fitted to all sides, so that a digit beside a line does not draw it off.
    """
    straight = np.zeros((len(levels), len(others)))
    if min(straight.shape) <= _FEWEST_CELLS:
        return straight
    pitch, width = (float(np.diff(each).mean()) for each in (levels, others))
    strays, found = (
        each.ravel() for each in strokes.strays(levels[:, None], others[:-1], width, _REACH * pitch)
    )
    at_crossings = _terms(*straight.shape)
    terms = (at_crossings[:, :-1] + at_crossings[:, 1:]).reshape(len(strays), -1) / 2
    weights = found.astype(float)
    for slack in np.array([0.1, 0.06, 0.04, 0.03]) * pitch:
        weighted = terms.T * weights
        fit = np.linalg.solve(weighted @ terms + 0.02 * np.eye(len(weighted)), weighted @ strays)
        weights = found / (1 + ((terms @ fit - strays) / slack) ** 4)
    curved = at_crossings @ fit
    is_sure = weights.sum() > 0.6 * weights.size
    return curved if is_sure and np.abs(curved).max() > max(1, _NOTICED * pitch) else straight


def _terms(lines: int, crossings: int) -> Array:
    """Polynomials that are cubic along the lines and quadratic across them, by line, crossing and term."""
    places = np.meshgrid(np.linspace(-1, 1, lines), np.linspace(-1, 1, crossings), indexing="ij")
    return np.asarray(np.polynomial.legendre.legvander2d(*places, [2, 3]))
