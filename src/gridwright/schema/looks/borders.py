"""The look of clues between cells."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gridwright.model.scene import Detail, Disc, Line, Point, Shape, Text
from gridwright.schema.looks.canvas import Canvas, Depth, Look, text_size

_DOTS = {"white": ("#ffffff", "○"), "black": ("#000000", "●")}
_SIGNS = {"<": (-1, "^"), ">": (1, "v")}
"""Which way each points, and what it is typed as when it stands between two rows."""


@dataclass(frozen=True)
class OnBorders(Look):
    """The signs < and > point at the smaller cell, white and black are dots, and all else is written out."""

    def draw(self, canvas: Canvas, values: Mapping[Any, Any]) -> None:
        size = text_size(0.34, 0.55, values.values())
        for at in values:  # the usual ring around a marked clue would cover the cells beside it
            row, column = canvas.places[at]
            canvas.extents[at] = (row - 0.2, column - 0.2), (row + 0.2, column + 0.2)
        canvas.add(Depth.SYMBOL, [_shape(canvas.places[at], clue, size) for at, clue in values.items()])


def _shape(at: Point, clue: Any, size: float) -> Shape:
    if clue in _DOTS:
        ink, sign = _DOTS[clue]
        return Detail([Disc(at, 0.12, ink, "ink", 0.035)], [Text(at, sign)])
    gap = Disc(at, 0.2, "paper", None)
    if clue not in _SIGNS:
        return Detail([gap, Text(at, str(clue), size=size)], [Text(at, str(clue))])
    (way, turned), is_between_rows = _SIGNS[clue], at[0] % 1 == 0
    corners = [(-0.13, -0.08 * way), (0, 0.08 * way), (0.13, -0.08 * way)]
    offsets = [corner[::-1] for corner in corners] if is_between_rows else corners
    chevron = Line([(at[0] + down, at[1] + across) for down, across in offsets], "ink", 0.05)
    return Detail([gap, chevron], [Text(at, turned if is_between_rows else clue)])
