"""Cells that form a rectangle of any size."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class Rectangle(Constraint):
    """The cells whose literals hold form a rectangle, which covers the cell `covering`."""

    cells: Mapping[Cell, Literal]
    covering: Cell

    def scope(self, board: Board) -> Iterable[Literal]:
        return self.cells.values()

    def faults(self, filling: Filling) -> Iterator[Fault]:
        held = sorted({self.covering, *[cell for cell, literal in self.cells.items() if filling[literal]]})
        for cell in product(*[range(min(axis), max(axis) + 1) for axis in zip(*held, strict=True)]):
            row, column = cell
            if cell not in self.cells or filling[self.cells[row, column]] is False:
                yield Fault(f"This answer leaves out {describe((row, column))}.", held)
                return

    def encode(self, encoder: Encoder) -> None:
        """Two unbroken arms cross at the covered cell. Any other cell is in just if it is level with both."""
        inside = dict(zip(self.cells, encoder.booleans(list(self.cells.values())), strict=True))
        (top, left), never = self.covering, -encoder.true
        clauses = [[inside.get(self.covering, never)]]
        for (row, column), boolean in inside.items():
            if row != top:
                clauses.append([-boolean, inside.get((row + (1 if row < top else -1), column), never)])
            if column != left:
                clauses.append([-boolean, inside.get((row, column + (1 if column < left else -1)), never)])
        rows = [row for row, column in inside if column == left and row != top]
        columns = [column for row, column in inside if row == top and column != left]
        clauses += [
            [-inside[row, left], -inside[top, column], inside.get((row, column), never)]
            for row, column in product(rows, columns)
        ]
        encoder.clauses(clauses)
