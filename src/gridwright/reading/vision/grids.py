"""Finds the grids of an image, at a glance and then closely."""

from collections.abc import Iterator
from functools import cached_property

import cv2
import numpy as np

from gridwright.reading.vision.arrays import Array, projected, resized, rim_tone
from gridwright.reading.vision.dots import find_dotted
from gridwright.reading.vision.lattices import SMALLEST_CELL, find_lattices
from gridwright.reading.vision.leveling import levelings
from gridwright.reading.vision.pyramid import Pyramid
from gridwright.reading.vision.views import GridView

_AT_A_GLANCE, _CLOSELY = 1_000_000, 10_000_000
"""The most pixels in which lines are looked for. Clues are still read from the whole image."""
_MOST_ENLARGED = 2.0
_PADDING = 8


class Grids:
    """All in an image that looks like a grid, the likeliest first. One may be there in several guises."""

    def __init__(self, gray: Array) -> None:
        self.gray, self._source = gray, Pyramid(gray)
        self._levelings = levelings(self._source)
        self.glance_scale = _scale(gray.size, _AT_A_GLANCE)

    @cached_property
    def at_a_glance(self) -> list[GridView]:
        return self._search(_AT_A_GLANCE, 0)

    @cached_property
    def closely(self) -> list[GridView]:
        """Those that show only at the sizes which a glance leaves out."""
        return self._search(_CLOSELY, _AT_A_GLANCE) if self.glance_scale < _MOST_ENLARGED else []

    def _search(self, most: int, least: int) -> list[GridView]:
        gray, views = self.gray, []
        for leveling in self._levelings:
            for image, to_source in _scales(gray, leveling, most):
                if image.size < least:
                    break
                views += [GridView(self._source, lattice, to_source) for lattice in find_lattices(image)]
        image, to_source = next(_scales(gray, np.eye(3), most), (gray, np.eye(3)))
        views += [
            GridView(self._source, lattice, to_source @ to_image) for lattice, to_image in find_dotted(image)
        ]
        return sorted(views, key=lambda view: -view.lattice.merit)


def _scale(pixels: float, most: int) -> float:
    return min(_MOST_ENLARGED, float(np.sqrt(most / pixels)))


def _scales(gray: Array, leveling: Array, most: int) -> Iterator[tuple[Array, Array]]:
    """The level image at halving sizes, each with its way back. Thick lines show best when small."""
    height, width = gray.shape
    corners = projected(leveling, np.array([[0, 0], [width, 0], [0, height], [width, height]]))
    bound = np.array([width, height]) + 0.3 * max(width, height)
    first, last = np.floor(corners.min(0).clip([width, height] - bound)), corners.max(0).clip(None, bound)
    scale = _scale(gray.size, most)
    size = np.ceil((last - first) * scale).astype(int) + 2 * _PADDING
    placing = np.array(
        [[scale, 0, _PADDING - first[0] * scale], [0, scale, _PADDING - first[1] * scale], [0, 0, 1]]
    )
    to_source = np.linalg.inv(placing @ leveling)
    image, to_gray = gray, np.eye(3)
    while scale < 0.5 and min(image.shape) > 1:
        (image, to_gray), scale = _halved(image, to_gray), 2 * scale
    smooth = cv2.GaussianBlur(image, (0, 0), 0.4 / scale) if scale < 1 else image
    image = cv2.warpPerspective(
        smooth, placing @ leveling @ to_gray, size.tolist(), borderValue=(rim_tone(gray),)
    )
    while min(image.shape) > 4 * SMALLEST_CELL:
        yield image, to_source
        image, to_source = _halved(image, to_source)


def _halved(image: Array, to_source: Array) -> tuple[Array, Array]:
    height, width = (side // 2 for side in image.shape)
    half = resized(image[: 2 * height, : 2 * width], width, height)
    return half, to_source @ np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]])
