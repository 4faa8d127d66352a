"""The recipe of Tents."""

import math
from collections.abc import Collection, Iterable
from typing import Any

from gridwright.model.geometry import Cell
from gridwright.recipes.from_rules import with_true_clues
from gridwright.recipes.recipe import BLANKS, Order, Recipe, Sketch
from gridwright.schema.fields import Field

_CELLS_FOR_A_TENT = 5


class Tents(Recipe[dict[Cell, Cell]]):
    """The plan gives the tree of each tent."""

    options = (BLANKS,)

    def __init__(self, trees: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.trees = trees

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
        answer = order.marks(plan)
        return Sketch(
            with_true_clues(order.puzzle(**{self.trees.name: order.marks(plan.values())}), answer), answer
        )


def _pitched(order: Order, plan: dict[Cell, Cell], cells: Iterable[Cell]) -> dict[Cell, Cell]:
    """More tents, in the first of the cells that have room, until there are enough."""
    grid, trees = order.grid, set(plan.values())
    for cell in cells:
        if len(plan) * _CELLS_FOR_A_TENT >= len(grid.cells):
            break
        if cell not in trees and plan.keys().isdisjoint([cell, *grid.touching(cell)]):
            if free := [near for near in grid.neighbors(cell) if near not in trees]:
                plan[cell] = order.rng.choice(free)
                trees.add(plan[cell])
    return plan
