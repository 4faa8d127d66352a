"""Finds the grids of an image, at a glance and then closely."""

import math
from functools import cached_property
from itertools import count

import cv2
import numpy as np

from gridwright.reading.vision.arrays import Array, projected, rim_tone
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
        """Lines are looked for at halving sizes, since thick ones show best when small."""
        scale, views = _scale(self.gray.size, most), []
        untilted = _warped(self._source, np.eye(3), scale)
        for leveling in self._levelings:
            is_untilted = np.array_equal(leveling, np.eye(3))
            level, to_source = untilted if is_untilted else _warped(self._source, leveling, scale)
            sizes = Pyramid(level)
            for image in map(sizes.halved, count()):
                if image.size < least or min(image.shape) <= 4 * SMALLEST_CELL:
                    break
                way_back = to_source @ sizes.to_full_size(image)
                views += [GridView(self._source, lattice, way_back) for lattice in find_lattices(image)]
        image, to_source = untilted  # dots have no edges to level by, so they find their own tilt
        views += [
            GridView(self._source, lattice, to_source @ to_image) for lattice, to_image in find_dotted(image)
        ]
        return sorted(views, key=lambda view: -view.lattice.merit)


def _scale(pixels: float, most: int) -> float:
    return min(_MOST_ENLARGED, float(np.sqrt(most / pixels)))


def _warped(source: Pyramid, leveling: Array, scale: float) -> tuple[Array, Array]:
    """The image made level, scaled and padded, and the homography from there back to the source."""
    height, width = source.shape
    corners = projected(leveling, np.array([[0, 0], [width, 0], [0, height], [width, height]]))
    bound = np.array([width, height]) + 0.3 * max(width, height)
    first, last = np.floor(corners.min(0).clip([width, height] - bound)), corners.max(0).clip(None, bound)
    size = np.ceil((last - first) * scale).astype(int) + 2 * _PADDING
    placing = np.array(
        [[scale, 0, _PADDING - first[0] * scale], [0, scale, _PADDING - first[1] * scale], [0, 0, 1]]
    )
    # A warp does not average, so the image is first halved, and blurred for the shrinking that remains.
    halvings = max(0, math.ceil(-math.log2(2 * scale)))
    image, rest = source.halved(halvings), scale * 2**halvings
    smooth = cv2.GaussianBlur(image, (0, 0), 0.4 / rest) if rest < 1 else image
    warp = placing @ leveling @ source.to_full_size(image)
    warped = cv2.warpPerspective(smooth, warp, size.tolist(), borderValue=(rim_tone(image),))
    return warped, np.linalg.inv(placing @ leveling)
