"""The recipe of Hitori: a Latin square, in which each shaded cell repeats a number of its lines."""

import math
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from gridwright.algorithms.latin import random_latin_square
from gridwright.algorithms.partitions import beside, stays_connected
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Cell, Grid
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.fields import Field

_APPEAL: dict[str, dict[float, float]] = {"easy": {1: 3, 2: 3}, "medium": {2: 0.01}, "hard": {2: 0.3}}
"""Of a repeat at some distance. At 2 it makes a sandwich, which is the easiest start."""


class _Plan(NamedTuple):
    square: Grid[int]
    shaded: dict[Cell, Cell]
    """For each shaded cell, the unshaded one whose number it repeats."""


class Repeats(Recipe[_Plan]):
    """As many cells are shaded as can be, for any other could be shaded or not."""

    def __init__(self, numbers: Field[Any], *, side: int = 8) -> None:
        super().__init__(side=side)
        self.numbers = numbers

    def plan(self, order: Order) -> _Plan:
        grid = order.grid
        return _completed(
            order, _Plan(random_latin_square(max(grid.rows, grid.columns), order.rng), {}), grid.cells
        )

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        near = [cell for cell in order.grid.cells if math.dist(cell, spot) < 2.1]
        lifted = [cell for cell in near if cell in plan.shaded and order.rng.random() < 0.5]
        shaded = {cell: source for cell, source in plan.shaded.items() if cell not in lifted}
        freed = (
            lifted
            if order.rng.random() < 0.7
            else [at for cell in lifted for at in order.grid.touching(cell)]
        )
        changed = _completed(order, _Plan(plan.square, shaded), freed, [*lifted, *order.grid.cells])
        return None if changed == plan else changed

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        sources = {cell: plan.shaded.get(cell, cell) for cell in order.grid.cells}
        numbers = order.filled({cell: plan.square[row][column] for cell, (row, column) in sources.items()})
        return Sketch(order.puzzle(**{self.numbers.name: numbers}), order.marks(plan.shaded))


def _completed(order: Order, plan: _Plan, first: Collection[Cell], then: Iterable[Cell] = ()) -> _Plan:
    grid, rng, square = order.grid, order.rng, plan.square
    shaded = dict.fromkeys(plan.shaded)
    unshaded = set(grid.cells).difference(shaded)
    for cell in in_time([*rng.sample(list(first), len(first)), *then]):
        is_free = cell in unshaded and shaded.keys().isdisjoint(beside(cell)) and len(unshaded) > 1
        if is_free and stays_connected(unshaded, cell):
            unshaded.remove(cell)
            shaded[cell] = None

    appeal = _APPEAL.get(order.level, {})

    def source_for(cell: Cell) -> Cell:
        """Rather a number that repeats in both lines, or at the distance that suits the level."""
        row, column = (
            [at for at in line if at in unshaded] for line in (grid.row(cell[0]), grid.column(cell[1]))
        )
        twice = {square[r][c] for r, c in row} & {square[r][c] for r, c in column}
        sources = row + column
        weights = [(1 + (square[r][c] in twice)) * appeal.get(math.dist(cell, (r, c)), 1) for r, c in sources]
        return rng.choices(sources, weights)[0]

    kept = {cell: source for cell, source in plan.shaded.items() if source in unshaded}
    return _Plan(square, {cell: kept.get(cell) or source_for(cell) for cell in shaded})
