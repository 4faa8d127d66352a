"""A grid in an image, seen straight on with square cells of a known size."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import cv2
import numpy as np

from gridwright.model.geometry import Grid
from gridwright.reading.vision.arrays import Array, projected, resized, rim_tone
from gridwright.reading.vision.boxes import Box
from gridwright.reading.vision.lattices import Lattice
from gridwright.reading.vision.pyramid import Pyramid

P = ParamSpec("P")
T = TypeVar("T")

_RIM = 1
"""How many cells of the page around a grid are straightened with it."""


@dataclass(frozen=True, eq=False)
class GridView:
    """A grid in an image. Places are (row, column) in cells, from the grid's top left corner."""

    source: Pyramid
    lattice: Lattice
    to_source: Array
    """The homography from the lattice's coordinates to pixels of the source."""
    measures: dict[Any, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def rows(self) -> int:
        return int(self.lattice.enclosed.shape[0])

    @property
    def columns(self) -> int:
        return int(self.lattice.enclosed.shape[1])

    @property
    def cell(self) -> int:
        """The side of a cell in a patch, in pixels."""
        return 48 if self.rows * self.columns < 1000 else 32 if self.rows * self.columns < 5000 else 24

    @cached_property
    def pitch(self) -> float:
        """The side of a cell in the source, in pixels."""
        corners = self.pixels(np.array([0, self.rows]), np.array([0, self.columns]))
        outline = corners[[0, 0, 1, 1], [0, 1, 1, 0]]
        return float(np.sqrt(cv2.contourArea(outline.astype(np.float32)) / (self.rows * self.columns)))

    def cropped(self, top: int, left: int, bottom: int, right: int) -> "GridView":
        return replace(self, lattice=self.lattice.cropped(top, left, bottom, right))

    def turned(self) -> "GridView":
        """The same grid, a quarter turn clockwise."""
        return replace(self, lattice=self.lattice.turned())

    def pixels(self, rows: Array, columns: Array) -> Array:
        """The x and y in the source of the place at each of some rows and each of some columns."""
        across = _between(self.lattice.points, rows)
        return projected(self.to_source, _between(across.swapaxes(0, 1), columns).swapaxes(0, 1))

    def points(self) -> Grid[tuple[float, float]]:
        """The x and y in the source of each corner of each cell."""
        pixels = self.pixels(np.arange(self.rows + 1), np.arange(self.columns + 1)).round(1)
        return tuple(tuple(map(tuple, row)) for row in pixels.tolist())

    def box(self, top: float, left: float, bottom: float, right: float) -> Box:
        """The pixels of the source that hold a part of the grid."""
        corners = self.pixels(np.array([top, bottom]), np.array([left, right])).reshape(-1, 2)
        corners = np.rint(corners).clip(0, self.source.shape[::-1]).astype(int)
        return Box(*corners.min(0).tolist(), *corners.max(0).tolist())

    def patch(self, top: float, left: float, bottom: float, right: float) -> Array:
        """A part of the grid or of the page around it, straightened."""
        if min(top, left, self.rows - bottom, self.columns - right) < -_RIM:
            return self._straightened(top, left, bottom, right)
        y0, x0, y1, x1 = (round((place + _RIM) * self.cell) for place in (top, left, bottom, right))
        return self._image[y0:y1, x0:x1]

    def squares(self, top: float, left: float, rows: int, columns: int) -> Array:
        """Squares the size of a cell, by row and column, the first with its corner at a place."""
        block = self.patch(top, left, top + rows, left + columns)
        return block.reshape(rows, self.cell, columns, self.cell).swapaxes(1, 2)

    @cached_property
    def tones(self) -> Array:
        """The gray of each cell, lines and small marks aside."""
        inside = slice(self.cell // 4, -self.cell // 4, 2)
        return np.asarray(np.median(self.squares(0, 0, self.rows, self.columns)[..., inside, inside], (2, 3)))

    def contrasts(self, paper: float) -> Array:
        """How far each cell's tone is from the paper's, which uneven light makes differ across the grid."""
        tones = self.tones.ravel()
        terms = np.column_stack([np.ones(tones.size), *np.indices((self.rows, self.columns)).reshape(2, -1)])
        expected = np.full(tones.size, paper)
        for _ in range(3):
            if (bare := np.abs(tones - expected) < 22).sum() > 8:
                shift = np.linalg.lstsq(terms[bare], tones[bare] - paper)[0]
                expected = paper + terms @ shift
        return np.asarray(np.abs(tones - expected).reshape(self.rows, self.columns))

    @cached_property
    def _image(self) -> Array:
        return self._straightened(-_RIM, -_RIM, self.rows + _RIM, self.columns + _RIM)

    def _straightened(self, top: float, left: float, bottom: float, right: float) -> Array:
        step = 4  # the map is smooth, so it is worked out coarsely and enlarged
        rows, columns = (
            start + (np.arange(round((stop - start) * self.cell / step)) + 0.5) * step / self.cell
            for start, stop in ((top, bottom), (left, right))
        )
        source = self.source.near(self.cell / self.pitch)  # from a larger one, hairlines would be missed
        where = (self.pixels(rows, columns) + 0.5) * np.divide(source.shape, self.source.shape)[::-1]
        fine = resized((where - 0.5).astype(np.float32, "C"), step * len(columns), step * len(rows))
        return cv2.remap(source, fine, np.empty(0), cv2.INTER_CUBIC, borderValue=(rim_tone(source),))


def measured(measure: Callable[Concatenate[GridView, P], T]) -> Callable[Concatenate[GridView, P], T]:
    """Keeps a result with its view, since many genres ask the same of one grid."""

    @wraps(measure)
    def once(view: GridView, /, *arguments: P.args, **named: P.kwargs) -> T:
        if (key := (measure, *arguments, *named.items())) not in view.measures:
            view.measures[key] = measure(view, *arguments, **named)
        result: T = view.measures[key]
        return result

    return once


def _between(lines: Array, places: Array) -> Array:
    """Between lines, follow them; beyond the last, go on at the mean pitch."""
    last = len(lines) - 1
    inside = places.clip(0, last)
    before = np.minimum(inside.astype(int), last - 1)
    share, beyond = (inside - before)[:, None, None], (places - inside)[:, None, None]
    return np.asarray(
        lines[before] * (1 - share) + lines[before + 1] * share + beyond * (lines[-1] - lines[0]) / last
    )
