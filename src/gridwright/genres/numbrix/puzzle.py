"""The rules of Numbrix."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from gridwright import plugin as gw


class Numbrix(gw.Genre):
    """A Numbrix puzzle. `givens` holds a number, None for an open cell, or "#" for a hole."""

    genre = "numbrix"
    title = "Numbrix"
    instructions = "Fill in the numbers from 1 up, so that each is beside, above or below the one before."
    size_limit = 40
    detectable = True
    steps: ClassVar[tuple[gw.Cell, ...]] = ((-1, 0), (0, -1), (0, 1), (1, 0))
    """The moves that the path can make, as rows down and columns across."""

    number = gw.Values(
        lambda puzzle: range(1, len(puzzle.grid.cells) + 1),
        look=(gw.looks.Digits(0.46, tint=True, counts_cells=True), gw.looks.Trail("neighbors")),
    )
    givens = gw.Givens(number, holes=True, lenient=True)

    def rules(self) -> Iterator[gw.Rule]:
        sentence = f"Each number from 1 to {len(self.grid.cells)} appears once, next to the one before."
        yield gw.Rule("path", gw.Path(self.neighbors), self.grid.cells, sentence)

    @cached_property
    def neighbors(self) -> dict[gw.Cell, list[gw.Cell]]:
        """Each cell that is no hole, with the cells that the path can step to from it."""
        cells = dict.fromkeys(self.grid.cells)
        return {
            (row, column): [
                to for down, across in self.steps if (to := (row + down, column + across)) in cells
            ]
            for row, column in cells
        }
