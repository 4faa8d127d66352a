"""The eight ways to turn or mirror a grid."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from gridwright.model.geometry import Cell, Grid

T = TypeVar("T")


class Symmetry(NamedTuple):
    """Reverse the order of the rows, then that of the columns, then swap rows with columns: each or not."""

    reverses_rows: bool = False
    reverses_columns: bool = False
    transposes: bool = False

    def grid(self, grid: Sequence[Sequence[T]]) -> Grid[T]:
        rows = grid[::-1] if self.reverses_rows else grid
        rows = [row[::-1] for row in rows] if self.reverses_columns else rows
        return tuple(zip(*rows, strict=True)) if self.transposes else tuple(map(tuple, rows))

    def cell(self, cell: Cell, rows: int, columns: int) -> Cell:
        """Where a cell of a grid of this size ends up."""
        row = rows - 1 - cell[0] if self.reverses_rows else cell[0]
        column = columns - 1 - cell[1] if self.reverses_columns else cell[1]
        return (column, row) if self.transposes else (row, column)


SYMMETRIES = tuple(Symmetry(*choices) for choices in product((False, True), repeat=3))
"""The first changes nothing."""
