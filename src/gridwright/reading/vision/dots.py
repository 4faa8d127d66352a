"""Finds grids by their points: dots with no lines between, or circles so large that they hide the lines."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridwright.jobs.clock import checkpoint
from gridwright.reading.vision.arrays import Array, flat_areas, projected
from gridwright.reading.vision.lattices import SMALLEST_CELL, Lattice

_FAINTEST = 40
_FEWEST = 12
_MOST_SEEDS = 40
_STRAY = 0.17
"""How far a dot may lie from its point, in cells."""
_MERIT_OF_A_CELL = 0.36
"""As much as a cell has in a flawless grid of lines."""


def find_dotted(gray: Array) -> Iterator[tuple[Lattice, Array]]:
    """Each grid, with the homography from its columns and rows to pixels."""
    yield from _grids(*_dots(gray), spacing=3)
    yield from _grids(*_circles(gray), spacing=1)


def _grids(dots: Array, sizes: Array, spacing: float) -> Iterator[tuple[Lattice, Array]]:
    """Those whose dots are alike, and at least `spacing` times their size apart."""
    free = np.ones(len(dots), bool)
    for seed in np.random.default_rng(0).permutation(len(dots))[:_MOST_SEEDS]:
        checkpoint()
        alike = free & (np.abs(np.log(sizes / sizes[seed])) < 0.4)
        if not free[seed] or alike.sum() < _FEWEST:
            continue
        if found := _grid_around(dots[seed], dots[alike], max(SMALLEST_CELL, spacing * sizes[seed])):
            lattice, to_pixels = found
            places = projected(np.linalg.inv(to_pixels), dots)
            first, last = lattice.points[0, 0], lattice.points[-1, -1]
            free &= ~((places > first - 0.5) & (places < last + 0.5)).all(1)
            yield found


def _dots(gray: Array) -> tuple[Array, Array]:
    """The middles and the widths of solid, roundish blobs."""
    is_light = np.median(gray[::5, ::5]) > gray[::5, ::5].mean()
    ink = cv2.morphologyEx(255 - gray if is_light else gray, cv2.MORPH_TOPHAT, np.ones((25, 25), np.uint8))
    mask = ink > max(_FAINTEST, 0.4 * np.percentile(ink[::2, ::2], 99.9))
    _, _, stats, middles = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    widths, heights, areas = stats[1:, 2:].T
    is_solid = (areas > 0.68 * (widths - 0.5) * (heights - 0.5)) & (areas > 2)
    is_round = is_solid & (np.abs(widths - heights) <= 1 + 0.15 * widths)
    return middles[1:][is_round], np.sqrt(areas[is_round])


def _circles(gray: Array) -> tuple[Array, Array]:
    """The middles and the widths of round areas."""
    around = ((*cv2.minEnclosingCircle(outline), area) for outline, area in flat_areas(gray))
    found = np.array([(*middle, 2 * radius) for middle, radius, area in around if area > 2.6 * radius**2])
    return found.reshape(-1, 3)[:, :2], found.reshape(-1, 3)[:, 2]


def _grid_around(seed: Array, dots: Array, least_pitch: float) -> tuple[Lattice, Array] | None:
    """Starts from the steps to a dot's neighbors, and takes in the dots that fit until no more do."""
    steps = dots - seed
    lengths = np.hypot(*steps.T)
    nearest = steps[np.argsort(lengths)[1:5]]
    across, down = (nearest[np.abs(nearest[:, axis]).argmax()] for axis in (0, 1))
    across, down = across * np.sign(across[0]), down * np.sign(down[1])
    pitch = float(np.hypot(*across))
    if pitch < least_pitch or np.hypot(across[0] - down[1], across[1] + down[0]) > 0.3 * pitch:
        return None
    to_pixels = np.vstack([np.column_stack([across, down, seed]), [0, 0, 1]])
    first, last, count = np.zeros(2), np.zeros(2), 0
    while True:
        places = projected(np.linalg.inv(to_pixels), dots)
        points = np.rint(places)
        fits = ((np.abs(places - points) < _STRAY) & (points >= first - 1) & (points <= last + 1)).all(1)
        if fits.sum() <= count:
            break
        count, first, last = fits.sum(), points[fits].min(0), points[fits].max(0)
        if count > 8 and (fitted := cv2.findHomography(points[fits], dots[fits])[0]) is not None:
            to_pixels = fitted
    xs, ys = (_filled_lines(points[fits, axis]) for axis in (0, 1))
    if min(len(xs), len(ys)) < 4 or count < 0.5 * len(xs) * len(ys):
        return None
    enclosed = np.ones((len(ys) - 1, len(xs) - 1), bool)
    merit = _MERIT_OF_A_CELL * enclosed.size * min(1, count / len(xs) / len(ys))
    return Lattice(np.dstack(np.meshgrid(xs, ys)), enclosed, merit), to_pixels


def _filled_lines(levels: Array) -> Array:
    """From the first line to the last that has more than a stray dot, such as a full stop."""
    lines, counts = np.unique(levels, return_counts=True)
    filled = lines[counts > 0.2 * counts.max(initial=0)]
    return np.arange(filled.min(initial=0), filled.max(initial=0) + 1)
