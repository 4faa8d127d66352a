"""The recipe of Tents."""

import math
from collections.abc import Collection, Iterable
from typing import Any

from gridwright.model.geometry import Cell
from gridwright.recipes.recipe import BLANKS, Order, Recipe, Sketch
from gridwright.schema.fields import Field

_CELLS_FOR_A_TENT = 5


class Tents(Recipe[dict[Cell, Cell]]):
    """The plan gives the tree of each tent."""

    options = (BLANKS,)

    def __init__(
        self, trees: Field[Any], row_counts: Field[Any], column_counts: Field[Any], *, side: int = 10
    ) -> None:
        super().__init__(side=side)
        self.fields = trees, row_counts, column_counts

    def plan(self, order: Order) -> dict[Cell, Cell]:
        cells = order.grid.cells
        return _pitched(order, {}, order.rng.sample(cells, len(cells)))

    def reworked(
        self, order: Order, plan: dict[Cell, Cell], spot: Cell, doubts: Collection[Cell]
    ) -> dict[Cell, Cell] | None:
        def distance(cell: Cell) -> float:
            return math.dist(cell, spot) + 2 * order.rng.random()

        struck = sorted(plan, key=distance)[: order.rng.randint(1, 2)]
        rest = {tent: tree for tent, tree in plan.items() if tent not in struck}
        changed = _pitched(order, rest, sorted(order.grid.cells, key=distance))
        return None if changed == plan else changed

    def sketch(self, order: Order, plan: dict[Cell, Cell]) -> Sketch:
        counts = [sum(cell in plan for cell in line) for line in order.grid.lines]
        held = order.marks(plan.values()), counts[: order.grid.rows], counts[order.grid.rows :]
        return Sketch(
            order.puzzle(**{spec.name: each for spec, each in zip(self.fields, held, strict=True)}),
            order.marks(plan),
        )


def _pitched(order: Order, plan: dict[Cell, Cell], cells: Iterable[Cell]) -> dict[Cell, Cell]:
    """More tents, in the first of the cells that have room, until there are enough."""
    grid, trees = order.grid, set(plan.values())
    for cell in cells:
        if len(plan) * _CELLS_FOR_A_TENT >= len(grid.cells):
            break
        has_room = cell not in trees and plan.keys().isdisjoint([cell, *grid.touching(cell)])
        if has_room and (free := [near for near in grid.neighbors(cell) if near not in trees]):
            plan[cell] = order.rng.choice(free)
            trees.add(plan[cell])
    return plan
