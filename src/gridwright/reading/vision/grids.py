"""The grids of an image, each seen straight on with square cells of a known size."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from gridwright.model.geometry import Grid
from gridwright.reading.vision.arrays import Array, projected, resized
from gridwright.reading.vision.boxes import Box
from gridwright.reading.vision.lattices import SMALLEST_CELL, Lattice, find_lattices
from gridwright.reading.vision.leveling import levelings

MARGIN = 4
"""How many cells of the page around a grid are kept with it."""

_MOST_SEARCHED = 10_000_000
"""The most pixels in which lines are looked for. Clues are still read from the whole image."""
_PADDING = 8


@dataclass(frozen=True)
class GridView:
    """A grid in an image. Places are (row, column) in cells, from the grid's top left corner."""

    source: Array
    lattice: Lattice
    to_source: Array
    """The homography from the lattice's coordinates to pixels of the source."""

    @property
    def rows(self) -> int:
        return len(self.lattice.ys) - 1

    @property
    def columns(self) -> int:
        return len(self.lattice.xs) - 1

    @property
    def cell(self) -> int:
        """The side of a cell in `image`, in pixels."""
        return 48 if self.rows * self.columns < 5000 else 24

    @cached_property
    def pitch(self) -> float:
        """The side of a cell in the source, in pixels."""
        outline = self.pixels(
            np.array([0, 0, self.rows, self.rows]), np.array([0, self.columns, self.columns, 0])
        )
        return float(np.sqrt(cv2.contourArea(outline.astype(np.float32)) / (self.rows * self.columns)))

    def cropped(self, top: int, left: int, bottom: int, right: int) -> "GridView":
        ys, xs = self.lattice.ys[top : bottom + 1], self.lattice.xs[left : right + 1]
        enclosed = self.lattice.enclosed[top:bottom, left:right]
        return replace(self, lattice=replace(self.lattice, ys=ys, xs=xs, enclosed=enclosed))

    def pixels(self, rows: Array, columns: Array) -> Array:
        """The x and y in the source of some places."""
        levels = _level_at(columns, self.lattice.xs), _level_at(rows, self.lattice.ys)
        return projected(self.to_source, np.stack(np.broadcast_arrays(*levels), -1))

    def points(self) -> Grid[tuple[float, float]]:
        """The x and y in the source of each corner of each cell."""
        pixels = self.pixels(np.arange(self.rows + 1)[:, None], np.arange(self.columns + 1)).round(1)
        return tuple(tuple(map(tuple, row)) for row in pixels.tolist())

    def box(self, top: float, left: float, bottom: float, right: float) -> Box:
        """The pixels of the source that hold a part of the grid."""
        corners = self.pixels(np.array([[top], [bottom]]), np.array([left, right])).reshape(-1, 2)
        corners = np.rint(corners).clip(0, self.source.shape[::-1]).astype(int)
        return Box(*corners.min(0).tolist(), *corners.max(0).tolist())

    @cached_property
    def image(self) -> Array:
        """The grid and its margin, straightened."""
        step = 4  # the map is smooth, so it is worked out coarsely and enlarged
        rows, columns = (
            (np.arange((count + 2 * MARGIN) * self.cell // step) + 0.5) * step / self.cell - MARGIN
            for count in (self.rows, self.columns)
        )
        where, source = self.pixels(rows[:, None], columns), self.source
        if self.pitch > 1.4 * self.cell:
            scale = self.cell / self.pitch
            source = resized(source, source.shape[1] * scale, source.shape[0] * scale)
            where = (where + 0.5) * np.divide(source.shape, self.source.shape)[::-1] - 0.5
        fine = resized(where.astype(np.float32), step * len(columns), step * len(rows))
        return cv2.remap(source, fine, np.empty(0), cv2.INTER_CUBIC, borderValue=(_rim_tone(source),))

    def patch(self, top: float, left: float, bottom: float, right: float) -> Array:
        """A part of the straightened image."""
        y0, x0, y1, x1 = (round((place + MARGIN) * self.cell) for place in (top, left, bottom, right))
        return self.image[y0:y1, x0:x1]

    def squares(self, top: float, left: float, rows: int, columns: int) -> Array:
        """Squares the size of a cell, by row and column, the first with its corner at a place."""
        block = self.patch(top, left, top + rows, left + columns)
        return block.reshape(rows, self.cell, columns, self.cell).swapaxes(1, 2)

    def tones(self) -> Array:
        """The gray of each cell, lines and small marks aside."""
        inside = slice(self.cell // 4, -self.cell // 4, 2)
        return np.asarray(np.median(self.squares(0, 0, self.rows, self.columns)[..., inside, inside], (2, 3)))

    def contrasts(self, paper: float) -> Array:
        """How far each cell's tone is from the paper's, which uneven light makes differ across the grid."""
        tones = self.tones().ravel()
        terms = np.column_stack([np.ones(tones.size), *np.indices((self.rows, self.columns)).reshape(2, -1)])
        expected = np.full(tones.size, paper)
        for _ in range(3):
            if (bare := np.abs(tones - expected) < 22).sum() > 8:
                shift = np.linalg.lstsq(terms[bare], tones[bare] - paper)[0]
                expected = paper + terms @ shift
        return np.asarray(np.abs(tones - expected).reshape(self.rows, self.columns))


def find_grids(gray: Array) -> list[GridView]:
    """Everything that looks like a grid, the likeliest first. One grid may be there in several guises."""
    views = [
        GridView(gray, lattice, to_source)
        for leveling in levelings(gray)
        for image, to_source in _scales(gray, leveling)
        for lattice in find_lattices(image)
    ]
    return sorted(views, key=lambda view: -view.lattice.merit)


def _scales(gray: Array, leveling: Array) -> Iterator[tuple[Array, Array]]:
    """The level image at halving sizes, each with its way back. Thick lines show best when small."""
    height, width = gray.shape
    corners = projected(leveling, np.array([[0, 0], [width, 0], [0, height], [width, height]]))
    bound = np.array([width, height]) + 0.3 * max(width, height)
    first, last = np.floor(corners.min(0).clip([width, height] - bound)), corners.max(0).clip(None, bound)
    scale = 2.0 if 4 * np.prod(last - first) < _MOST_SEARCHED else 1.0
    scale = min(scale, np.sqrt(_MOST_SEARCHED / np.prod(last - first)))
    size = np.ceil((last - first) * scale).astype(int) + 2 * _PADDING
    placing = np.array(
        [[scale, 0, _PADDING - first[0] * scale], [0, scale, _PADDING - first[1] * scale], [0, 0, 1]]
    )
    to_source = np.linalg.inv(placing @ leveling)
    smooth = cv2.GaussianBlur(gray, (0, 0), 0.4 / scale) if scale < 1 else gray
    image = cv2.warpPerspective(smooth, placing @ leveling, size.tolist(), borderValue=(_rim_tone(gray),))
    while min(image.shape) > 4 * SMALLEST_CELL:
        yield image, to_source
        height, width = (side // 2 for side in image.shape)
        image = resized(image[: 2 * height, : 2 * width], width, height)
        to_source = to_source @ np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]])


def _level_at(places: Array, levels: Array) -> Array:
    """Between lines, follow them; beyond the last, go on at the mean pitch."""
    last = len(levels) - 1
    beyond = places - places.clip(0, last)
    return np.asarray(np.interp(places, np.arange(last + 1), levels) + beyond * np.ptp(levels) / last)


def _rim_tone(gray: Array) -> float:
    """The gray that the page would most likely have beyond the image."""
    return float(np.median(np.concatenate([gray[0], gray[-1], gray[:, 0], gray[:, -1]])))
