"""Finds boards of hexagons or triangles. Their rows can pass for those of a square grid."""

from typing import NamedTuple

import cv2
import numpy as np

from gridwright.reading.vision.arrays import Array, flat_areas, resized, rim_tone
from gridwright.reading.vision.boxes import Box

_SHAPES = {6: "hexagonal", 3: "triangular"}
_FEWEST = 7
_WORKING_SIDE = 900


class OtherBoard(NamedTuple):
    shape: str
    cells: int
    box: Box

    def erased_from(self, gray: Array) -> Array:
        left, top, right, bottom = self.box
        return cv2.rectangle(gray.copy(), (left, top), (right, bottom), (rim_tone(gray),), cv2.FILLED)


def find_other_board(gray: Array) -> OtherBoard | None:
    """The largest set of regular polygons of one size that the image's edges enclose."""
    scale = min(1, _WORKING_SIDE / max(gray.shape))
    small = resized(gray, gray.shape[1] * scale, gray.shape[0] * scale)
    found: dict[int, list[Array]] = {corners: [] for corners in _SHAPES}
    for outline, area in flat_areas(small):
        hull = cv2.convexHull(outline)
        polygon = cv2.approxPolyDP(hull, 0.03 * cv2.arcLength(hull, True), True)[:, 0]
        sides = np.hypot(*(polygon - np.roll(polygon, 1, 0)).T)
        is_close = abs(cv2.contourArea(polygon) / area - 1) < 0.09  # a circle bulges more
        if len(polygon) in found and is_close and sides.min() > 0.78 * sides.max():
            found[len(polygon)].append(polygon)
    corners, polygons = max(found.items(), key=lambda item: len(item[1]))
    if len(polygons) < _FEWEST:
        return None
    points = np.concatenate(polygons) / scale
    box = Box(*np.concatenate([points.min(0), points.max(0)]).astype(int).tolist())
    covered = sum(map(cv2.contourArea, polygons)) / scale**2
    return OtherBoard(_SHAPES[corners], len(polygons), box) if covered > 0.25 * box.area else None
