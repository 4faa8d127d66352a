"""Clues between two neighboring cells, such as Futoshiki's signs and Kropki's dots."""

from collections.abc import Mapping
from functools import cache
from itertools import chain, count
from typing import Any, TypeVar

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Grid, describe
from gridwright.model.square_grid import SquareGrid
from gridwright.model.words import counted
from gridwright.puzzle.base import Place
from gridwright.schema.clues import Clues
from gridwright.schema.fields import Extent
from gridwright.schema.inner_borders import Neighbors
from gridwright.schema.looks.borders import OnBorders
from gridwright.schema.looks.canvas import Canvas

T = TypeVar("T")


class BorderClues(Clues[Grid[T | None], Neighbors, T]):
    """A clue or None between each two neighbors, in rows as they are printed.

    Rows take turns: one has the clues between the cells of a row, and the next those below these cells.
    """

    looks = (OnBorders(),)

    def summary(self) -> str:
        return f"rows, by turns between the cells of a row and below them, of {self.kind.expected} or null"

    def parsed(self, value: Any) -> Grid[T | None]:
        if (
            not isinstance(value, tuple)
            or len(value) % 2 == 0
            or not all(type(row) is tuple for row in value)
        ):
            raise InputError(f"{self.name}: expected an odd number of rows, found {quoted(value)}")
        for number, row in enumerate(value):
            place, length = f"{self.name}, row {number + 1}", len(value[0]) + number % 2
            if len(row) != length:
                raise InputError(f"{place}: expected {counted(length, 'clue')}, found {len(row)}")
            for each in row:
                if each is not None and self.kind.parsed(each) is None:
                    raise InputError(
                        f"{place}: expected {self.kind.expected} or a blank, found {quoted(each)}"
                    )
        return tuple(tuple(None if each is None else self.kind.parsed(each) for each in row) for row in value)

    def blank(self, rows: int, columns: int) -> Grid[None]:
        return tuple((None,) * len(row) for row in borders(rows, columns))

    def extent(self, held: Any) -> Extent:
        return _size(held)

    def prepare(self, canvas: Canvas, held: Any) -> None:
        for at in self.places(held):
            (top, left), (bottom, right) = _pair(held, at)
            canvas.places[at] = (top + bottom + 1) / 2, (left + right + 1) / 2

    def shown(self, held: Any) -> Mapping[Any, Any]:
        return {at: clue for at, clue in self.places(held).items() if clue is not None}

    def places(self, held: Any) -> dict[Place, T | None]:
        return {(self.name, index): clue for index, clue in enumerate(chain(*held))}

    def with_clues(self, held: Any, changes: Mapping[Place, Any]) -> Any:
        indexes = count()
        return [[changes.get((self.name, next(indexes)), clue) for clue in row] for row in held]

    def subject(self, grid: SquareGrid, held: Any, at: Place) -> Neighbors:
        return _pair(held, at)

    def room(self, grid: SquareGrid, subject: Neighbors) -> int:
        return grid.rows * grid.columns

    def describe(self, held: Any, at: Place) -> str:
        return "the clue between {} and {}".format(*map(describe, _pair(held, at)))


@cache
def borders(rows: int, columns: int) -> Grid[Neighbors]:
    """The two cells of each place, in the shape of the field."""
    return tuple(
        tuple(((row, column), (row + down, column + 1 - down)) for column in range(columns - 1 + down))
        for row, down in (divmod(number, 2) for number in range(2 * rows - 1))
    )


def _size(held: Grid[Any]) -> tuple[int, int]:
    return (len(held) + 1) // 2, len(held[0]) + 1


def _pair(held: Grid[Any], at: Place) -> Neighbors:
    rows, columns = _size(held)
    row, rest = divmod(at[1], 2 * columns - 1)
    is_below = rest >= columns - 1
    return borders(rows, columns)[2 * row + is_below][rest - is_below * (columns - 1)]
