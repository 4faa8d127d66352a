"""Picks numbers out of a grid, in any color on any other, and reads them."""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple, TypeVar

import cv2
import numpy as np

from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell
from gridwright.reading.vision.arrays import Array
from gridwright.reading.vision.boxes import Box
from gridwright.reading.vision.digits import recognize
from gridwright.reading.vision.findings import Sighting
from gridwright.reading.vision.grids import GridView

Key = TypeVar("Key")

FAINTEST_INK = 24
"""In levels of gray."""


class Scrap(NamedTuple):
    """Tightly cropped ink, from 0 for paper up, and where it lies in the source."""

    ink: Array
    box: Box


def scrap_of(view: GridView, ink: Array, mask: Array, top: float, left: float) -> Scrap | None:
    """The masked part of the ink of a patch whose corner is at a place."""
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    if height < 0.15 * view.cell:
        return None
    rows, columns = top + np.array([y, y + height]) / view.cell, left + np.array([x, x + width]) / view.cell
    return Scrap(ink[y : y + height, x : x + width], view.box(rows[0], columns[0], rows[1], columns[1]))


def read_scraps(scraps: Mapping[Key, Scrap]) -> dict[Key, Sighting]:
    """Read scraps that were printed alike. Smears and specks are left out, and an odd size is doubted."""
    chances = recognize([scrap.ink for scrap in scraps.values()])
    seen = {key: Sighting(odds, scraps[key].box) for key, odds in zip(scraps, chances, strict=True)}
    clear = [key for key in seen if seen[key].confidence > 0.9]
    if not clear:
        return seen
    usual_strength = float(np.percentile([scraps[key].ink.max() for key in clear], 75))
    usual_height = median(len(scraps[key].ink) for key in clear)
    kept = {}
    for key, sighting in seen.items():
        strength, height = scraps[key].ink.max() / usual_strength, len(scraps[key].ink) / usual_height
        if height < 0.5 or strength < (0.2 if key in clear else 0.45):
            continue
        shortest = 0.8 if (sighting.value or 0) < 10 else 0.55  # long numbers are often set smaller
        kept[key] = sighting if shortest < height < 1.45 else sighting.doubted()
    return kept


def read_squares(
    view: GridView, corners: Mapping[Cell, tuple[float, float]], room: Array
) -> dict[Cell, Sighting]:
    """The numbers in the middles of squares the size of a cell. `room` masks where one may lie."""
    scraps = {key: _number_in(view, corner, room, flipped=False) for key, corner in corners.items()}
    first = {key: scrap for key, scrap in scraps.items() if scrap}
    seen = read_scraps(first)
    # Ink and paper may have been taken for each other.
    unsure = [key for key in corners if key not in seen or seen[key].confidence < 0.5]
    scraps = {key: _number_in(view, corners[key], room, flipped=True) for key in unsure}
    second = {key: scrap for key, scrap in scraps.items() if scrap}
    again = read_scraps(first | second) if second else {}
    return seen | {key: again[key] for key in second if key in again and again[key].confidence > 0.9}


def illegible_at(view: GridView, row: float, column: float) -> Sighting:
    return Sighting({}, view.box(row - 0.25, column - 0.25, row + 0.25, column + 0.25))


def from_middle(side: int) -> tuple[Array, Array]:
    """How far down and across from the middle of a square each of its pixels is, in sides."""
    offsets = (np.arange(side) + 0.5) / side - 0.5
    return offsets[:, None], offsets[None, :]


def _number_in(view: GridView, corner: tuple[float, float], room: Array, flipped: bool) -> Scrap | None:
    checkpoint()
    top, left = corner
    patch = view.patch(top, left, top + 1, left + 1)
    core = _core(room)
    tones = np.sort(patch[core]).astype(int)
    if tones[-len(tones) // 100] - tones[len(tones) // 100] < FAINTEST_INK:
        return None
    is_dark = (tones[0] + tones[-1] < 2 * np.median(patch[room])) != flipped
    shades = (255 - patch if is_dark else patch).astype(np.float32)
    ink = np.maximum(shades - np.percentile(shades[core], 25), 0) * room
    mask = _without_rulings(ink > 0.45 * ink[core].max(), room)
    return scrap_of(view, ink, _digit_parts(mask, core), top, left)


def _core(room: Array) -> Array:
    """The part of the room that every digit reaches, and no line or circle around it does."""
    down, across = from_middle(len(room))
    reach = np.abs(across * room).max()
    return np.asarray(np.hypot(down / 0.62, across / 0.78) < reach)


def _without_rulings(mask: Array, room: Array) -> Array:
    """Clear what is left of the lines around a cell, lest a digit that touches one be lost with it."""
    outer = np.abs(from_middle(len(mask))[1][0]) > 0.36
    rows, columns = (outer & (mask.sum(axis) > 0.9 * room.sum(axis)) for axis in (1, 0))
    return np.asarray(mask & ~rows[:, None] & ~columns)


def _digit_parts(mask: Array, core: Array) -> Array:
    """The blobs that reach the core of a square, but for rings, discs and specks."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    side = len(mask)
    middle = np.hypot(*from_middle(side)) < 0.22
    widths, heights, areas = stats[:, 2:].T
    is_large = np.minimum(widths, heights) > 0.62 * side
    is_ring = is_large & (np.bincount(labels[middle], minlength=len(stats)) == 0)
    kept = (np.bincount(labels[core], minlength=len(stats)) > 0) & ~is_ring
    kept[0] = False
    kept &= areas > 0.06 * areas[kept].max(initial=0)
    return np.asarray(kept[labels])
