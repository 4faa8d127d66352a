"""Small array tools."""

from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def resized(image: Array, width: float, height: float) -> Array:
    """Shrinking averages pixels, so that a hairline fades and never vanishes."""
    size = max(1, round(width)), max(1, round(height))
    shrinks = size[0] <= image.shape[1] and size[1] <= image.shape[0]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)


def projected(matrix: Array, points: Array) -> Array:
    """Points, with x and y on the last axis, under a homography."""
    moved: Array = points @ matrix[:, :2].T + matrix[:, 2]
    return moved[..., :2] / moved[..., 2:]


def spans(flags: Array) -> list[tuple[int, int]]:
    """Where each run of true flags starts and stops."""
    changes = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(changes[::2], changes[1::2], strict=True))


def two_means(values: Array) -> tuple[float, float]:
    """The means of the low and the high values, split where that best tells them apart (Otsu's method)."""
    ordered = np.sort(values, axis=None).astype(float)
    if len(ordered) < 2:
        return float(ordered[0]), float(ordered[0])
    below, sums = np.arange(1, len(ordered)), np.cumsum(ordered)[:-1]
    low, high = sums / below, (ordered.sum() - sums) / below[::-1]
    best = np.argmax(below * below[::-1] * (high - low) ** 2)
    return float(low[best]), float(high[best])


def rim_tone(gray: Array) -> float:
    """The gray that the page would most likely have beyond the image."""
    return float(np.median(np.concatenate([gray[0], gray[-1], gray[:, 0], gray[:, -1]])))


def flat_areas(gray: Array, smallest: int = 150) -> list[tuple[Array, float]]:
    """The outline and the size of each area that the image's edges enclose."""
    edges = cv2.morphologyEx(gray, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    outlines, family = cv2.findContours((edges < 30).view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = (outline for index, outline in enumerate(outlines) if family[0, index, 3] < 0)
    return [(outline, area) for outline in outer if (area := cv2.contourArea(outline)) > smallest]


def from_middle(side: int) -> tuple[Array, Array]:
    """How far down and across from the middle of a square each of its pixels is, in sides."""
    offsets = (np.arange(side) + 0.5) / side - 0.5
    return offsets[:, None], offsets[None, :]


def cells_where(flags: Array) -> list[tuple[int, int]]:
    return [(row, column) for row, column in np.argwhere(flags).tolist()]
