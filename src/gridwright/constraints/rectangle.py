"""Cells that form a rectangle of any size."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import compress, product

from gridwright.constraints.placement import Placement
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
        truths = filling.truths(self.cells.values())
        held = {self.covering, *compress(self.cells, truths)}
        if self.covering in self.cells and filling[self.cells[self.covering]] and _is_rectangle(held):
            return
        for row, column in product(*_spans(held)):
            if (row, column) not in self.cells or filling[self.cells[row, column]] is False:
                yield Fault(f"This answer leaves out {describe((row, column))}.", sorted(held))
                return

    def encode(self, encoder: Encoder) -> None:
        """Two unbroken arms cross at the covered cell. Any other cell is in just if it is level with both."""
        if self._is_implied(encoder):
            return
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

    def _is_implied(self, encoder: Encoder) -> bool:
        """Whether the same cells must form one of some shapes that are all rectangles."""
        placed = encoder.shared(Rectangle, lambda: {id(p.cells): p for p in encoder.standing(Placement)})
        placement = placed.get(id(self.cells)) if encoder.wants_hints else None
        if placement is None or placement.covering != self.covering:
            return False
        shapes = placement.shapes
        return encoder.shared(
            (Rectangle, id(shapes)), lambda: all(_is_rectangle(set(shape)) for shape in shapes)
        )


def _is_rectangle(cells: Set[Cell]) -> bool:
    rows, columns = _spans(cells)
    return len(cells) == len(rows) * len(columns)


def _spans(cells: Iterable[Cell]) -> list[range]:
    """The rows and the columns of the least rectangle around some cells."""
    return [range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True)]
