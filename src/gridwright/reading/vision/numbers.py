"""Picks numbers out of a grid, in any color on any other, and reads them."""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple, TypeVar

import cv2
import numpy as np

from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell, cells
from gridwright.reading.vision.arrays import Array, from_middle
from gridwright.reading.vision.boxes import Box
from gridwright.reading.vision.digits import recognize
from gridwright.reading.vision.findings import Sighting
from gridwright.reading.vision.views import GridView, measured

Key = TypeVar("Key")

FAINTEST_INK = 24
"""In levels of gray."""


class Scrap(NamedTuple):
    """Tightly cropped ink, from 0 for paper up, and where it lies in the source."""

    ink: Array
    box: Box


class Room(NamedTuple):
    """Masks of a square the size of a cell."""

    allowed: Array
    """Where a number may lie."""
    core: Array
    """What every digit reaches, and no line or circle around it does."""


def room_in_cell(side: int, is_centered: bool = True) -> Room:
    down, across = from_middle(side)
    away = np.maximum(abs(down), abs(across))
    return Room(away < 0.45, np.hypot(down / 0.28, across / 0.35) < 1 if is_centered else away < 0.33)


def room_in_circle(side: int, radius: float) -> Room:
    down, across = from_middle(side)
    return Room(np.hypot(down, across) < radius, np.hypot(down / 0.62, across / 0.78) < radius)


def room_in_half(side: int, is_upper: bool) -> Room:
    """On one side of the diagonal that falls to the right."""
    down, across = from_middle(side)
    away, aside = np.maximum(abs(down), abs(across)), across - down if is_upper else down - across
    return Room((away < 0.46) & (aside > 0.07), (away < 0.36) & (aside > 0.2))


@measured
def cell_numbers(view: GridView, *, is_centered: bool) -> dict[Cell, Sighting]:
    corners = {cell: cell for cell in cells(view.rows, view.columns)}
    return read_squares(view, corners, room_in_cell(view.cell, is_centered))


def scrap_of(view: GridView, ink: Array, mask: Array, top: float, left: float) -> Scrap | None:
    """The masked part of the ink of a patch whose corner is at a place."""
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    if height < 0.15 * view.cell:
        return None
    rows, columns = top + np.array([y, y + height]) / view.cell, left + np.array([x, x + width]) / view.cell
    return Scrap(ink[y : y + height, x : x + width], view.box(rows[0], columns[0], rows[1], columns[1]))


def read_scraps(scraps: Mapping[Key, Scrap]) -> dict[Key, Sighting]:
    """Read scraps that were printed alike."""
    return _compared(_sighted(scraps), scraps)


def _sighted(scraps: Mapping[Key, Scrap]) -> dict[Key, Sighting]:
    chances = recognize([scrap.ink for scrap in scraps.values()])
    return {key: Sighting(odds, scraps[key].box) for key, odds in zip(scraps, chances, strict=True)}


def _compared(seen: dict[Key, Sighting], scraps: Mapping[Key, Scrap]) -> dict[Key, Sighting]:
    """Beside the clear numbers, smears and specks are left out, and an odd size is doubted."""
    clear = [key for key in seen if seen[key].confidence > 0.9]
    seen = {key: seen[key] for key in seen if key in clear or scraps[key].ink.max() >= FAINTEST_INK}
    if not clear:
        return seen
    usual_strength = float(np.percentile([scraps[key].ink.max() for key in clear], 75))
    usual_height = median(len(scraps[key].ink) for key in clear)
    kept = {}
    for key, sighting in seen.items():
        strength, height = scraps[key].ink.max() / usual_strength, len(scraps[key].ink) / usual_height
        if height < 0.5 or strength < (0.2 if key in clear else 0.45):
            continue
        # Long numbers are often set smaller, and some fonts have short figures.
        shortest = 0.55 if (sighting.value or 0) > 9 else 0.65 if sighting.confidence > 0.98 else 0.8
        kept[key] = sighting if shortest < height < 1.45 else sighting.doubted()
    return kept


def read_squares(
    view: GridView, corners: Mapping[Key, tuple[float, float]], room: Room
) -> dict[Key, Sighting]:
    """The numbers in squares the size of a cell, each given by its top left corner."""
    corners = {key: corner for key, corner in corners.items() if _has_ink(_square(view, corner), room)}
    scraps = {key: _number_in(view, corner, room, flipped=False) for key, corner in corners.items()}
    first = {key: scrap for key, scrap in scraps.items() if scrap}
    seen = _compared(sighted := _sighted(first), first)
    # Ink and paper may have been taken for each other.
    unsure = [key for key in corners if key not in seen or seen[key].confidence < 0.5]
    scraps = {key: _number_in(view, corners[key], room, flipped=True) for key in unsure}
    second = {key: scrap for key, scrap in scraps.items() if scrap}
    again = _compared(sighted | _sighted(second), first | second)
    return seen | {key: again[key] for key in second if key in again and again[key].confidence > 0.9}


def illegible_at(view: GridView, row: float, column: float) -> Sighting:
    return Sighting({}, view.box(row - 0.25, column - 0.25, row + 0.25, column + 0.25))


def _square(view: GridView, corner: tuple[float, float]) -> Array:
    checkpoint()
    top, left = corner
    return view.patch(top, left, top + 1, left + 1)


def _has_ink(square: Array, room: Room) -> bool:
    tones = np.sort(square[room.core], kind="stable")
    return bool(tones[-len(tones) // 100] - tones[len(tones) // 100] >= FAINTEST_INK / 2)


def _number_in(view: GridView, corner: tuple[float, float], room: Room, flipped: bool) -> Scrap | None:
    patch, (allowed, core) = _square(view, corner), room
    tones = patch[core]
    is_dark = (int(tones.min()) + int(tones.max()) < 2 * np.median(patch[allowed])) != flipped
    shades = (255 - patch if is_dark else patch).astype(np.float32)
    ink = np.maximum(shades - _paper(shades, core), 0) * allowed
    if np.count_nonzero(ink[core] >= FAINTEST_INK / 2) < 0.01 * len(tones):
        return None
    mask = _without_rulings(ink > 0.45 * ink[core].max(), allowed)
    return scrap_of(view, ink, _digit_parts(mask, core), *corner)


def _paper(shades: Array, core: Array) -> Array:
    """The shade behind a number, and that of any shadow that runs right across the square."""
    smooth, inside = cv2.blur(shades, (3, 3)), np.sort(shades[core])
    return np.asarray(np.maximum(smooth.min(0), smooth.min(1)[:, None]).clip(inside[len(inside) // 4]))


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
