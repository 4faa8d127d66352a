"""Lays a grid over an icon so that the cells follow its edges, and judges how well it then reads."""

from functools import lru_cache
from itertools import product
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridwright.model.geometry import Grid
from gridwright.reasoning.generation.bitmaps import Bitmap, centered
from gridwright.reasoning.generation.icons.glyphs import glyph_of
from gridwright.reasoning.generation.icons.parts import count_parts

_GROWTHS = (0.8, 0.4, 0.0, -0.4, -0.8, -1.2)
"""In cells, beyond the size that just fits. Each direction takes its own."""
_SHIFTS_DOWN = (0.0, 0.25, 0.5, -0.25)
_SHIFTS_ACROSS = (0.0, 0.5)
"""These keep an icon's symmetry."""
_MOST_TRIED = 8
_MOST_FLAW, _FLAW_OF_A_LOST_PART = 0.23, 0.04
"""Set by looking at sheets of every icon, from 10×10 to 30×30."""
_MARGIN_OVER_THE_BEST = 0.02
_COARSE = 8
"""Parts are counted at one pixel in so many."""


class Fit(NamedTuple):
    cells: Grid[bool]
    flaw: float
    """The area that the cells get wrong, as a share of the geometric mean of the icon's ink and its gaps;
    and more for each black part or hole that is lost or gained."""
    span: float
    """The share of the grid that the box around it takes."""

    @property
    def reads_well(self) -> bool:
        return self.flaw <= _MOST_FLAW


@lru_cache(maxsize=1024)
def fits_of(glyph: str, rows: int, columns: int) -> tuple[Fit, ...]:
    """The best way to put an icon in cells, then those nearly as good. None is all black or all white."""
    ink = glyph_of(glyph)
    scale = min(rows / ink.shape[0], columns / ink.shape[1])
    downs = _edges(ink.shape[0], scale, rows, _SHIFTS_DOWN)
    acrosses = _edges(ink.shape[1], scale, columns, _SHIFTS_ACROSS)
    covered, areas = _covers(ink, downs, acrosses)
    blacks = 2 * covered > areas
    wrong = ink.sum() + (blacks * (areas - 2 * covered)).sum(axis=(2, 3))
    parts, detail = count_parts(ink[::_COARSE, ::_COARSE], least=4), sqrt(ink.sum() * (~ink).sum())
    fits: dict[Grid[bool], Fit] = {}
    for at in sorted(product(*map(range, wrong.shape)), key=wrong.__getitem__):
        if not blacks[at].any() or blacks[at].all():
            continue
        black = _trimmed(blacks[at])
        cells = tuple(map(tuple, centered(black, rows, columns).tolist()))
        if cells not in fits:
            lost = sum(abs(one - other) for one, other in zip(count_parts(black), parts, strict=True))
            flaw = float(wrong[at] / detail) + _FLAW_OF_A_LOST_PART * lost
            fits[cells] = Fit(cells, flaw, black.size / (rows * columns))
        if len(fits) == _MOST_TRIED:
            break
    ranked = sorted(fits.values(), key=lambda fit: fit.flaw)
    return tuple(fit for fit in ranked if fit.flaw <= ranked[0].flaw + _MARGIN_OVER_THE_BEST)


def _edges(pixels: int, scale: float, cells: int, shifts: tuple[float, ...]) -> NDArray[np.int64]:
    """Along one axis, the pixels at which cells meet, for each size and shift."""
    sizes = [max(0.5, pixels * scale + growth) for growth in _GROWTHS]
    lines = np.arange(cells + 1) - cells / 2
    from_middle = np.stack([(lines + shift) * pixels / size for size, shift in product(sizes, shifts)])
    return np.asarray(np.rint(from_middle) + pixels // 2, np.int64)


def _covers(
    ink: Bitmap, downs: NDArray[np.int64], acrosses: NDArray[np.int64]
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The ink in each cell and its area, for each pair of choices of edges, by a summed-area table."""
    sums = np.pad(ink.cumsum(axis=1, dtype=np.int32).cumsum(axis=0, dtype=np.int32), ((1, 0), (1, 0)))
    down, across = downs[:, None, :, None], acrosses[None, :, None, :]
    corners = sums[down.clip(0, ink.shape[0]), across.clip(0, ink.shape[1])].astype(np.int64)
    return np.diff(np.diff(corners, axis=2), axis=3), np.diff(down, axis=2) * np.diff(across, axis=3)


def _trimmed(black: Bitmap) -> Bitmap:
    rows, columns = np.nonzero(black)
    return black[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
