"""Cells and grids. Code counts from 0, row first; messages count from 1."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, product
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Cell: TypeAlias = tuple[int, int]
Offset: TypeAlias = tuple[int, int]
Grid: TypeAlias = tuple[tuple[T, ...], ...]

SIDES: tuple[Offset, ...] = ((-1, 0), (0, -1), (0, 1), (1, 0))
CORNERS: tuple[Offset, ...] = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def cells(rows: int, columns: int) -> list[Cell]:
    """Every cell, in reading order."""
    return list(product(range(rows), range(columns)))


def shifted(cell: Cell, offsets: Iterable[Offset]) -> list[Cell]:
    """The cells at `offsets` from `cell`, whether on the grid or not."""
    row, column = cell
    return [(row + down, column + across) for down, across in offsets]


def grid_of(rows: int, columns: int, value_at: Callable[[Cell], T]) -> Grid[T]:
    return tuple([tuple([value_at((row, column)) for column in range(columns)]) for row in range(rows)])


def entries(grid: Sequence[Sequence[T]]) -> Iterator[tuple[Cell, T]]:
    """Each cell of a grid with its value, in reading order."""
    rows = (zip(product((row,), range(len(values))), values, strict=True) for row, values in enumerate(grid))
    return chain.from_iterable(rows)


def describe(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
