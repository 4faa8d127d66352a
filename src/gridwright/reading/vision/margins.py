"""Reads the numbers that stand beside a grid's rows and above its columns."""

from itertools import pairwise
from typing import Literal, TypeAlias

import cv2
import numpy as np

from gridwright.jobs.clock import checkpoint
from gridwright.reading.vision.arrays import Array, spans
from gridwright.reading.vision.findings import Sighting
from gridwright.reading.vision.numbers import FAINTEST_INK, Scrap, read_scraps, scrap_of
from gridwright.reading.vision.views import GridView, measured

Side: TypeAlias = Literal["left", "right", "top", "bottom"]
Band: TypeAlias = dict[int, Sighting]
"""Numbers at one distance from the grid, by the index of their row or column."""

_DEPTH = 4
"""How many cells from the grid single numbers are looked for."""
_OVERHANG = 0.25
"""How far along the grid, in cells, a number may stray from its own line."""


@measured
def read_margin(view: GridView, side: Side) -> list[Band]:
    """The bands of numbers on one side, from the grid outward, up to the first that is something else."""
    margin = Margin(view, side, _DEPTH)
    bands: list[Band] = []
    reached = 0
    for start, stop in margin.band_spans():
        if start - reached > 1.3 * view.cell:
            break
        band = read_scraps(margin.scraps(start, stop))
        if _holds_clues(band, max(map(len, bands), default=0)):
            bands.append(band)
        elif bands or stop > 0.5 * view.cell:  # ornaments may stand between the clues and the grid
            break
        reached = stop
    return bands


def _holds_clues(band: Band, inner: int) -> bool:
    """A band with far fewer numbers than an inner one is the page's text, unless all of them are clear."""
    confidences = [sighting.confidence for sighting in band.values()]
    is_clear = len(band) > max(2, inner / 4) and min(confidences) > 0.9
    return is_clear or sum(confidence > 0.5 for confidence in confidences) > 0.6 * max(len(band), inner)


class Margin:
    """The ink on one side of a grid, turned so that axis 0 runs along the grid and axis 1 away from it."""

    def __init__(self, view: GridView, side: Side, depth: int) -> None:
        self.view, self.side = view, side
        self.is_beside = side in ("left", "right")
        self.lines = view.rows if self.is_beside else view.columns
        self.first = round(_OVERHANG * view.cell)
        near = 0 if side in ("left", "top") else view.columns if self.is_beside else view.rows
        start, stop = (-depth, 0) if side in ("left", "top") else (near, near + depth)
        along = -_OVERHANG, self.lines + _OVERHANG
        self.corner = (along[0], start) if self.is_beside else (start, along[0])
        far_corner = (along[1], stop) if self.is_beside else (stop, along[1])
        self.ink = _ink(self._turned(view.patch(*self.corner, *far_corner)), view.cell)
        peaks = self._by_line(self.ink)[:, :, view.cell // 5 : 3 * view.cell // 2].max((1, 2))
        inked = self.ink > max(FAINTEST_INK, 0.33 * np.percentile(peaks, 80))
        self.mask = _without_pointers(_without_rulings(inked, view.cell), view.cell)

    def strong(self, along: slice) -> Array:
        """The mask of a strip, without the blur that joins one digit to the next."""
        ink = self.ink[along] * self.mask[along]
        return np.asarray(
            ink > 0.45 * cv2.dilate(ink.max(0, keepdims=True), np.ones((1, self.view.cell), np.uint8))
        )

    def band_spans(self) -> list[tuple[int, int]]:
        """The distances between which the lines have ink, leaving out lines that something large covers."""
        cell = self.view.cell
        inked = self._by_line(self.mask)[:, cell // 8 : -cell // 8].sum(1) > 1
        tidy = [
            line
            for line in inked
            if all(stop - start < 1.7 * cell for start, stop in spans(line[: 3 * cell]))
        ]
        merged: list[tuple[int, int]] = []
        for start, stop in spans(np.any(tidy or inked, 0)):
            if merged and self._is_one_number(merged[-1], (start, stop)):
                start = merged.pop()[0]
            merged.append((start, stop))
        return [(start, stop) for start, stop in merged if stop - start > 0.06 * cell and stop > 0.25 * cell]

    def scraps(self, start: int, stop: int) -> dict[int, Scrap]:
        """Each line's share of a band."""
        found = (self.scrap(share, slice(start, stop)) for share in self.shares(start, stop))
        return {line: scrap for line, scrap in enumerate(found) if scrap}

    def shares(self, start: int, stop: int) -> list[slice]:
        """Where each line lies in a band. Neighbors that nearly touch part where the ink is thinnest."""
        cell, reach = self.view.cell, round(0.2 * self.view.cell)
        offsets = np.arange(-reach, reach + 1)
        weight = self.ink[:, start:stop].max(1)
        bounds = self.first + cell * np.arange(self.lines + 1)
        drift = offsets[(weight[bounds[:, None] + offsets].mean(0) + np.abs(offsets) / 4).argmin()]
        cuts = (
            bounds
            + offsets[(weight[bounds[:, None] + offsets] + 400 / cell * np.abs(offsets - drift)).argmin(1)]
        )
        return [slice(*pair) for pair in pairwise(cuts.tolist())]

    def scrap(self, along: slice, away: slice) -> Scrap | None:
        checkpoint()
        ink = self.ink[along, away] * cv2.dilate(
            self.mask[along, away].astype(np.uint8), np.ones((5, 5), np.uint8)
        )
        mask = self.mask[along, away] & (ink > 0.45 * ink.max())
        _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
        mask &= stats[labels, cv2.CC_STAT_AREA] > 0.08 * stats[1:, cv2.CC_STAT_AREA].max(initial=0)
        outward = self.ink.shape[1] - away.stop if self.side in ("left", "top") else away.start
        down, across = (along.start, outward) if self.is_beside else (outward, along.start)
        top, left = self.corner[0] + down / self.view.cell, self.corner[1] + across / self.view.cell
        return scrap_of(self.view, self._unturned(ink), self._unturned(mask), top, left)

    def _is_one_number(self, inner: tuple[int, int], outer: tuple[int, int]) -> bool:
        """Beside a row, a gap may part two numbers or just two digits, and a 1 stands well apart."""
        gap, width = (outer[0] - inner[1]) / self.view.cell, (outer[1] - inner[0]) / self.view.cell
        if not self.is_beside or inner[1] < 0.15 * self.view.cell:
            return gap < 0.04
        return gap < 0.1 or (gap < 0.3 and width < 1.05)

    def _by_line(self, image: Array) -> Array:
        return image[self.first : -self.first].reshape(self.lines, self.view.cell, -1)

    def _turned(self, patch: Array) -> Array:
        patch = patch if self.is_beside else patch.T
        return np.ascontiguousarray(patch[:, ::-1] if self.side in ("left", "top") else patch)

    def _unturned(self, patch: Array) -> Array:
        patch = patch[:, ::-1] if self.side in ("left", "top") else patch
        return np.ascontiguousarray(patch if self.is_beside else patch.T)


def _ink(strip: Array, cell: int) -> Array:
    """How far each pixel stands out from the paper around it, in the direction of the print."""
    near = strip[:, cell // 5 : 6 * cell // 5]
    is_dark = near.mean() < np.median(near)
    shades = cv2.GaussianBlur(strip, (0, 0), cell / 24)
    paper = cv2.morphologyEx(
        shades, cv2.MORPH_CLOSE if is_dark else cv2.MORPH_OPEN, np.ones((cell + 1, cell + 1), np.uint8)
    )
    return (cv2.subtract(paper, strip) if is_dark else cv2.subtract(strip, paper)).astype(np.float32)


def _without_rulings(mask: Array, cell: int) -> Array:
    """Clear the grid's border, frames, and the boxes that some prints put around clues."""
    marked = mask.astype(np.uint8)

    def lines(along: float, away: float) -> Array:
        shape = np.ones((round(along * cell) | 1, round(away * cell) | 1), np.uint8)
        found = cv2.morphologyEx(marked, cv2.MORPH_OPEN, shape, borderValue=(0,))
        return cv2.dilate(found, np.ones((5, 5), np.uint8)) > 0

    between_lines = np.abs((np.arange(len(mask)) / cell - _OVERHANG) % 1 - 0.5) > 0.4
    return np.asarray(mask & ~lines(2, 0) & ~(lines(0, 0.92) & between_lines[:, None]))


def _without_pointers(mask: Array, cell: int) -> Array:
    """Clear the little arrows that some prints put between the clues and the grid."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    starts, _, depths, lengths, _ = stats.T / cell
    return np.asarray(mask & ~((starts + depths < 0.35) & (np.maximum(depths, lengths) < 0.3))[labels])
