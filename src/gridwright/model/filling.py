"""An answer as the checker sees it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import add
from typing import TYPE_CHECKING, Any, Self

from gridwright.model.answers import Answer, Value, cells_in, values_in
from gridwright.model.board import Board
from gridwright.model.layer import Layer, Literal, Variable

if TYPE_CHECKING:
    from numpy.typing import NDArray

_FEW_VALUES = 48


class Filling(dict[Literal, bool | None]):
    """An answer, whole or partial, seen as the truth of each literal: None while its variable is open.

    An answer does not show the helper variables, so they are open unless `indexes` gives every variable.
    """

    def __init__(self, board: Board, answer: Answer, indexes: Sequence[int | None] | None = None) -> None:
        self.board, self.answer = board, answer
        self.indexes = _indexes_in(board, answer) if indexes is None else indexes
        self.is_read = indexes is None or -1 in indexes
        """Whether the answer came from outside. One that is made from indexes fits its board by itself."""
        for layer in board.layers:
            if len(layer.values) <= _FEW_VALUES:
                self._settle(layer)

    def _settle(self, layer: Layer) -> None:
        """All literals of a layer at once, which is quicker than one by one."""
        indexes, size = self.indexes[layer.variables.start : layer.variables.stop], len(layer.values)
        first, stop = abs(layer.literal(layer.variables.start, 0)), layer.last_boolean + 1
        if layer.is_binary:
            settled = [(boolean, index) for boolean, index in enumerate(indexes, first) if index is not None]
            self.update({boolean: index == 1 for boolean, index in settled})
            self.update({-boolean: index == 0 for boolean, index in settled})
        elif None not in indexes and -1 not in indexes:
            self.update(dict.fromkeys(range(first, stop), False))
            self.update(dict.fromkeys(map(add, range(first, stop, size), indexes), True))

    @classmethod
    def of(cls, board: Board, indexes: Sequence[int | None]) -> Self:
        """From each variable's value index, as an engine finds them."""
        return cls(board, board.answer(indexes), indexes)

    def values_left(self, variable: Variable) -> list[Value]:
        """One value where the variable is filled, and all where it is open."""
        return [value for value, literal in variable.items() if self[literal] is not False]

    def truths(self, literals: Iterable[Literal]) -> list[bool | None]:
        return list(map(self.__getitem__, literals))

    @cached_property
    def array(self) -> "NDArray[Any]":
        """Each cell's value index, or -1 where it has none, for checks on a whole grid at once."""
        import numpy as np

        index_of = self.board.index_of
        return np.array([[index_of.get(value, -1) for value in row] for row in cells_in(self.answer)])

    def __missing__(self, literal: Literal) -> bool | None:
        variable, index, claimed = self.board.meaning(literal)
        found = self.indexes[variable]
        truth = self[literal] = None if found is None else (found == index) == claimed
        return truth


def _indexes_in(board: Board, answer: Answer) -> list[int | None]:
    """A value that its layer lacks gets the index -1, which makes every claim about its variable false."""
    indexes: list[int | None] = [None] * len(board.tiles)
    if layer := board.cell_layer:
        grid, index_of = cells_in(answer), layer.index_of
        for (row, column), variable in layer.variable_at.items():
            if (value := grid[row][column]) is not None:
                indexes[variable] = index_of.get(value, -1)
    if layer := board.line_layer:
        for site, value in values_in(answer):
            if value is not None and site in layer.variable_at:
                indexes[layer.variable_at[site]] = layer.index_of.get(value, -1)
    return indexes
