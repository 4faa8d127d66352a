"""The cells of a grid that may have holes, and whose opposite edges may meet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gridwright.model.geometry import Cell, Offset, cells

if TYPE_CHECKING:
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Surface:
    rows: int
    columns: int
    wraps: tuple[bool, bool] = False, False
    """Whether the last row is above the first, and whether the last column is left of the first."""
    holes: frozenset[Cell] = frozenset()

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns and cell not in self.holes

    def __len__(self) -> int:
        return self.rows * self.columns - len(self.holes)

    def cells(self) -> list[Cell]:
        """In reading order."""
        return [cell for cell in cells(self.rows, self.columns) if cell not in self.holes]

    def shifted(self, cell: Cell, offsets: Iterable[Offset]) -> list[Cell]:
        """The places at `offsets` from `cell`. They may be holes, or past an edge that does not wrap."""
        (row, column), (down_wraps, across_wraps) = cell, self.wraps
        return [
            (
                (row + down) % self.rows if down_wraps else row + down,
                (column + across) % self.columns if across_wraps else column + across,
            )
            for down, across in offsets
        ]

    def reach(self, height: int, width: int) -> tuple[int, int]:
        """In how many rows and columns a box of this size can have its top left."""
        return (
            self.rows if self.wraps[0] else max(0, self.rows - height + 1),
            self.columns if self.wraps[1] else max(0, self.columns - width + 1),
        )

    def unrolled(self, array: "NDArray[Any]", height: int, width: int) -> "NDArray[Any]":
        """A value for each cell, carried on over the edges that wrap as far as such a box can stick out."""
        import numpy as np

        return np.pad(array, [(0, (height - 1) * self.wraps[0]), (0, (width - 1) * self.wraps[1])], "wrap")
