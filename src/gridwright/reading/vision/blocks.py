"""Finds the cells that are out of play: holes, walls, and those with a picture in them."""

from collections.abc import Mapping

import numpy as np

from gridwright.model.geometry import Cell
from gridwright.reading.vision.arrays import Array, from_middle, two_means
from gridwright.reading.vision.views import GridView

_CONTRAST = 48
"""How many levels of gray a blank cell must be from the paper to be filled in, and not just tinted."""


def holes(view: GridView, numbers: Mapping[Cell, int]) -> Array:
    """Cells that are filled in or left out. There are as few as leave room for the numbers."""
    has_number = _flags(view, numbers)
    blanks = view.tones[~has_number & view.lattice.enclosed]
    absent = filled = ~view.lattice.enclosed & ~has_number
    if blanks.size and numbers:
        # Of open cells and holes, the open ones are those more like the cells with numbers.
        given_tone = float(np.median(view.tones[has_number]))
        paper = min(two_means(blanks), key=lambda tone: abs(tone - given_tone))
        if np.mean(np.abs(blanks - paper) < _CONTRAST) < 0.25:  # unless the givens are printed in reverse
            paper = float(np.median(blanks))
        filled = absent | ((view.contrasts(paper) > _CONTRAST) & ~has_number)
    roomy = (each for each in (filled, absent) if sum(n > (~each).sum() for n in numbers.values()) < 2)
    return np.asarray(next(roomy, np.zeros_like(absent)))


def blots(view: GridView) -> Array:
    """A hole fills its cell, but a blot over a number leaves the corners bare."""
    return np.asarray(np.abs(_corner_tones(view) - view.tones) > _CONTRAST * 2 / 3)


def walls(view: GridView, numbers: Mapping[Cell, int]) -> Array:
    """Cells of the tone that numbers stand on or, without numbers, the dark ones."""
    tones, has_number = _corner_tones(view), _flags(view, numbers)
    wall, floor = two_means(tones)
    if has_number.any() and np.median(tones[has_number]) > (wall + floor) / 2:
        wall, floor = floor, wall
    return np.asarray((np.abs(tones - wall) < 0.4 * abs(floor - wall)) & (abs(floor - wall) > _CONTRAST))


def pictured(view: GridView) -> Array:
    """Cells with anything larger than a dot in them."""
    squares = view.squares(0, 0, view.rows, view.columns)
    inside = squares[..., np.hypot(*from_middle(view.cell)) < 0.38].astype(np.float32)
    spread = np.ptp(np.percentile(inside, [8, 92], axis=-1), axis=0)
    return np.asarray((spread > _CONTRAST) | (view.contrasts(float(np.median(view.tones))) > _CONTRAST))


def _corner_tones(view: GridView) -> Array:
    near = np.rint(view.cell * np.array([0.14, 0.17, 0.83, 0.86])).astype(int)
    return np.asarray(
        np.median(view.squares(0, 0, view.rows, view.columns)[..., near[:, None], near], (2, 3))
    )


def _flags(view: GridView, cells: Mapping[Cell, int]) -> Array:
    flags = np.zeros((view.rows, view.columns), bool)
    for cell in cells:
        flags[cell] = True
    return flags
