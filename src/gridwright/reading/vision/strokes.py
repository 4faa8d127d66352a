"""Where a level image has horizontal and vertical edges, whatever their colors."""

from typing import NamedTuple

import cv2
import numpy as np

from gridwright.reading.vision.arrays import Array

_FAINTEST, _CLEAR = 4, 14
"""Steps in gray: less than the first is never an edge, and the second is one however noisy the image is."""
_FILLED = 90
_ALONG = np.linspace(0.2, 0.8, 11)
"""Where a cell's side is probed. Its ends are left out, since lines cross there."""


class Sides(NamedTuple):
    """What is known of each of some sides of cells."""

    seen: Array
    whole: Array
    """Drawn from end to end."""
    contrast: Array
    buried: Array
    """In a filled area, where a line would not show."""


class Strokes:
    """The edges that run along the rows of an image. Those along its columns are those of its transpose."""

    def __init__(self, gray: Array) -> None:
        down, sideways = cv2.Sobel(gray, cv2.CV_16S, 0, 1), cv2.Sobel(gray, cv2.CV_16S, 1, 0)
        across, along = np.abs(cv2.blur(down, (3, 1))), np.abs(cv2.blur(sideways, (3, 1)))
        evened = np.abs(cv2.blur(down, (9, 1)))  # a dashed line, with its gaps filled in
        dashed = 2 * evened > 5 * cv2.blur(np.abs(sideways), (9, 1))
        across = np.where(dashed, np.maximum(across, evened), across)
        noise = 9 * float(np.percentile(across[::3, ::3], 25))
        clear = across > np.clip(noise, 4 * _FAINTEST, 4 * _CLEAR)  # the Sobel kernel has a gain of 4
        echo = 6 * across < cv2.dilate(across, np.ones((7, 1), np.uint8))  # JPEG rings beside a dark line
        self.mask: Array = clear & ~echo & (dashed | (across > 2 * along))
        self._contrast = across * self.mask
        self._gray, self._page = gray, float(np.median(gray[::5, ::5]))

    def sides(self, levels: Array, starts: Array, length: float, pitch: float) -> Sides:
        """Look for sides of one length, each near its level and from its start."""
        contrasts = _probed(self._contrast, levels, starts, length, reach=round(0.1 * pitch + 1))
        found = contrasts > 0
        tone = _probed(self._gray, levels, starts, length, reach=0).mean((-1, -2))
        share = found.mean(-1).max(-1)
        in_middle = found[..., 4:7].all(-1).any(-1)  # circles may hide both ends
        contrast = contrasts[..., 4:7].mean(-1).max(-1)
        return Sides(in_middle | (share > 0.45), share > 0.8, contrast, np.abs(tone - self._page) > _FILLED)

    def snapped(self, levels: Array, starts: Array, length: float, within: float) -> Array:
        """The middle of the line, thick or thin, that these sides lie on near each level."""
        contrasts = _probed(self._contrast, levels[:, None], starts, length, round(within))
        middles, shares = _middles(contrasts.swapaxes(1, 2).reshape(len(levels), contrasts.shape[2], -1))
        return np.where(shares < 0.1, levels, np.rint(levels) + middles)

    def strays(self, levels: Array, starts: Array, length: float, within: float) -> tuple[Array, Array]:
        """How far the middle of each side is from its level, and whether it was found."""
        middles, shares = _middles(_probed(self._contrast, levels, starts, length, round(within)))
        return np.rint(levels) + middles - levels, shares > 0.6

    def nearest(self, stride: int) -> tuple[Array, Array]:
        """For points `stride` apart, the level of the nearest edge before each, and of that after it."""
        lasting = cv2.erode(self.mask.view(np.uint8), np.ones((1, 3), np.uint8))[:, ::stride] > 0
        levels = np.arange(len(lasting), dtype=np.int32)[:, None]
        before = np.maximum.accumulate(np.where(lasting, levels, 0))
        after = np.minimum.accumulate(np.where(lasting, levels, len(lasting))[::-1])[::-1]
        return before[::stride], after[::stride]


def _middles(contrasts: Array) -> tuple[Array, Array]:
    """The offset of the line in each probe, and the share of the probe's length for which it lasts."""
    shares = np.count_nonzero(contrasts, -1) / contrasts.shape[-1]
    best = shares.max(-1, keepdims=True)
    weights = np.maximum(shares - 0.5 * best, 0) * contrasts.sum(-1)
    offsets = np.arange(shares.shape[-1]) - shares.shape[-1] // 2
    return weights @ offsets / np.maximum(weights.sum(-1), 1e-9), best[..., 0]


def _probed(image: Array, levels: Array, starts: Array, length: float, reach: int) -> Array:
    """Pixels by side, by offset from its level and by place along it."""
    ys = np.rint(levels).astype(int)[..., None, None] + np.arange(-reach, reach + 1)[:, None]
    xs = np.rint(starts[..., None, None] + length * _ALONG).astype(int)
    return np.asarray(image.take(ys * image.shape[1] + xs, mode="clip"))
