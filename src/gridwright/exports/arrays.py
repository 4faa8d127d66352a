"""The names and numbers under which a board's variables stand in a file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gridwright.model.board import Board
from gridwright.model.geometry import Cell
from gridwright.model.layer import Layer
from gridwright.model.sites import DIRECTIONS, HORIZONTAL, VERTICAL

_LONGEST_NAME = 30


@dataclass(frozen=True)
class Array:
    """Variables indexed by row and column: the cells of a layer, or its segments of one direction."""

    name: str
    """Empty for the cells of the answer, which each format calls by a name of its own."""
    layer: Layer
    direction: str | None
    shape: tuple[int, int]

    def site(self, place: Cell) -> Any:
        """The site at a row and a column, counted from 0."""
        return (*place, self.direction) if self.direction else place

    def variables(self) -> Iterator[tuple[int, Cell]]:
        """Each variable with the place that stands for it, counted from 1: the first of its tile."""
        for variable, (site, *_) in zip(self.layer.variables, self.layer.tiles, strict=True):
            if direction_of(site) == self.direction:
                yield variable, from_one(site)

    def number(self, index: int) -> int:
        """A value as a number: itself where the values count up, and otherwise its index."""
        return index + self._first_number

    @property
    def numbers(self) -> range:
        return range(self.number(0), self.number(len(self.layer.values)))

    @property
    def noun(self) -> str:
        noun = f"{self.direction} segment" if self.direction else "cell"
        return f"{noun} of a helper layer" if self.layer.is_helper else noun

    def legend(self, by_index: bool = False) -> str:
        values = self.layer.values
        numbers = range(len(values)) if by_index else self.numbers
        if list(map(str, values)) == list(map(str, numbers)):
            return f"Values run from {numbers[0]} to {numbers[-1]}."
        signs = (f'{number} is "{value}"' for number, value in zip(numbers, values, strict=True))
        return f"Values: {', '.join(signs)}."

    @cached_property
    def _first_number(self) -> int:
        first, values = self.layer.values[0], list(self.layer.values)
        if isinstance(first, int) and first >= 0 and values == [*range(first, first + len(values))]:
            return first  # never below 0, since an LP name can hold no minus sign
        return 0


def arrays_of(board: Board) -> Iterator[Array]:
    helpers = [layer for layer in board.layers if layer.is_helper]
    rows, columns = board.points
    for layer in board.layers:
        if layer is board.cell_layer:
            yield Array("", layer, None, (board.rows, board.columns))
        elif layer is board.line_layer:
            yield Array(HORIZONTAL, layer, HORIZONTAL, (rows, columns - 1))
            yield Array(VERTICAL, layer, VERTICAL, (rows - 1, columns))
        else:
            yield from _helper_arrays(layer, helpers.index(layer) + 1)


def _helper_arrays(layer: Layer, number: int) -> Iterator[Array]:
    """The number keeps a genre's own word apart from every other name, and from a format's keywords."""
    words = [f"helper{number}", *re.findall("[A-Za-z0-9]+", layer.name[:_LONGEST_NAME])]
    for direction in (None, *DIRECTIONS):
        if places := [from_one(site) for site in layer.variable_at if direction_of(site) == direction]:
            rows, columns = map(max, zip(*places, strict=True))
            yield Array(
                "_".join([*words, direction] if direction else words), layer, direction, (rows, columns)
            )


def direction_of(site: Any) -> str | None:
    return site[2] if len(site) > 2 else None


def from_one(site: Any) -> Cell:
    return site[0] + 1, site[1] + 1
