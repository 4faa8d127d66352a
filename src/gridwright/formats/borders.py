"""Regions and cages as links spell them: by whether a border parts each pair of neighbors."""

from collections.abc import Container, Hashable, Sequence
from typing import TypeAlias

from gridwright.algorithms.union_find import UnionFind
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, Grid, cells, describe, entries, grid_of
from gridwright.schema.inner_borders import Neighbors

Pairs: TypeAlias = list[Neighbors]


def side_by_side(rows: int, columns: int) -> Pairs:
    return [((row, column), (row, column + 1)) for row, column in cells(rows, columns - 1)]


def stacked(rows: int, columns: int) -> Pairs:
    return [((row, column), (row + 1, column)) for row, column in cells(rows - 1, columns)]


def regions_of(rows: int, columns: int, pairs: Pairs, borders: Sequence[bool]) -> Grid[int]:
    """The groups of cells that no border parts, numbered from 1 in reading order."""
    groups = UnionFind(rows * columns)
    for ((row, column), (other_row, other_column)), border in zip(pairs, borders, strict=True):
        if not border:
            groups.union(row * columns + column, other_row * columns + other_column)
    numbers: dict[int, int] = {}
    return grid_of(
        rows, columns, lambda at: numbers.setdefault(groups.find(at[0] * columns + at[1]), len(numbers) + 1)
    )


def parted(labels: Grid[Hashable], pairs: Pairs, inner: Container[Neighbors] = ()) -> list[bool]:
    return [
        labels[one[0]][one[1]] != labels[other[0]][other[1]] or (one, other) in inner for one, other in pairs
    ]


def require_whole(labels: Grid[Hashable], noun: str, inner: Container[Neighbors] = ()) -> None:
    """Borders cannot tell that two pieces belong together."""
    size = len(labels), len(labels[0])
    pairs = side_by_side(*size) + stacked(*size)
    drawn = regions_of(*size, pairs, parted(labels, pairs, inner))
    first: dict[Hashable, Cell] = {}
    for (row, column), label in entries(labels):
        start = first.setdefault(label, (row, column))
        if drawn[row][column] != drawn[start[0]][start[1]]:
            raise InputError(f"the {noun} at {describe(start)} is in pieces, which it cannot hold")
