"""Rectangles of pixels."""

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle of pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def area(self) -> int:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    def overlaps(self, other: "Box") -> bool:
        """Whether more than a sliver of either lies in the other."""
        common = Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return common.area > 0.2 * min(self.area, other.area)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
