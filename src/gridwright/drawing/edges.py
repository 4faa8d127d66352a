"""The straight lines of a grid and of the borders between its regions."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from operator import ne
from typing import TypeAlias

from gridwright.model.geometry import Cell
from gridwright.model.scene import Borders, Scene

Segment: TypeAlias = tuple[Cell, Cell]
"""Two points of the grid, in one row or one column."""


def grid_lines(scene: Scene) -> list[Segment]:
    across = [((row, 0), (row, scene.columns)) for row in range(scene.rows + 1)]
    down = [((0, column), (scene.rows, column)) for column in range(scene.columns + 1)]
    return across + down


def border_lines(scene: Scene, borders: Borders) -> list[Segment]:
    return borders_of(borders.regions or [[0] * scene.columns] * scene.rows)


def sides_of(present: Sequence[Sequence[bool]]) -> list[Segment]:
    """The lines around each cell that is present."""
    return borders_of(
        [
            [(row + column) % 2 if is_there else None for column, is_there in enumerate(line)]
            for row, line in enumerate(present)
        ]
    )


def borders_of(regions: Sequence[Sequence[Hashable]]) -> list[Segment]:
    """The lines between cells with different labels. None stands for the outside."""
    across = [((row, start), (row, end)) for row, start, end in _changes(regions)]
    columns = list(zip(*regions, strict=True))
    return across + [((start, column), (end, column)) for column, start, end in _changes(columns)]


def runs(values: Iterable[Hashable]) -> Iterator[tuple[Hashable, int, int]]:
    """Each stretch of equal values: the value, where it starts, and where the next starts."""
    start = 0
    for value, same in groupby(values):
        end = start + len(list(same))
        yield value, start, end
        start = end


def _changes(lines: Sequence[Sequence[Hashable]]) -> Iterator[tuple[int, int, int]]:
    """The stretches in which each line differs from the one before."""
    outside = [None] * len(lines[0])
    for index, (before, after) in enumerate(pairwise([outside, *lines, outside])):
        yield from ((index, start, end) for differs, start, end in runs(map(ne, before, after)) if differs)
