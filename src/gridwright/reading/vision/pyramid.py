"""An image at smaller and smaller sizes, each made once."""

import math

import numpy as np

from gridwright.reading.vision.arrays import Array, resized


class Pyramid:
    def __init__(self, gray: Array) -> None:
        self.shape = gray.shape
        self._levels = {0: gray}
        """By how often the area was halved."""

    def near(self, scale: float) -> Array:
        """The smallest level that is at least `scale` times the image's size."""
        return self._level(max(0, math.floor(-2 * math.log2(scale))))

    def halved(self, times: int) -> Array:
        """The level whose sides were halved so many times."""
        return self._level(2 * times)

    def to_full_size(self, level: Array) -> Array:
        """The homography from the pixels of a level to those of the image."""
        down, across = np.divide(self.shape, level.shape)
        return np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2], [0, 0, 1]])

    def _level(self, level: int) -> Array:
        if level not in self._levels:
            step = 1 if level % 2 else 2  # halving a side is quick, so each level starts from an even one
            height, width = (larger := self._level(level - step)).shape
            self._levels[level] = resized(larger, width / 2 ** (step / 2), height / 2 ** (step / 2))
        return self._levels[level]
