"""The outline of a set of cells, drawn a little inside them."""

from collections.abc import Collection, Iterator

from gridwright.model.geometry import Cell
from gridwright.model.scene import Point


def outline(cells: Collection[Cell], inset: float) -> Iterator[tuple[Point, Point]]:
    """The straight sides, each with the inside to its left."""
    # Points are complex here, so that times 1j is a quarter turn.
    centers = [complex(row + 0.5, column + 0.5) for row, column in cells]
    inside = set(centers)

    def overhang(center: complex, out: complex, along: complex) -> float | None:
        """How far past a cell's center its side reaches before it turns. None if it goes straight on."""
        if center + along not in inside:
            return 0.5 - inset
        return 0.5 + inset if center + along + out in inside else None

    for first in centers:
        for out in (1, 1j, -1, -1j):
            along, last, edge = out * 1j, first, out * (0.5 - inset)
            if first + out in inside or (before := overhang(first, out, -along)) is None:
                continue
            while (after := overhang(last, out, along)) is None:
                last += along
            start, end = first + edge - along * before, last + edge + along * after
            yield (start.real, start.imag), (end.real, end.imag)
