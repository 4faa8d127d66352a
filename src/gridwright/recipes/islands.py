"""The recipe of Nurikabe: islands are dug out of a full wall until it has no pool."""

import math
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from gridwright.algorithms.flood import components, distances
from gridwright.algorithms.partitions import beside, is_connected
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Cell
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.fields import Field

_APPEAL = {1: 0.25, 2: 3, 3: 3, 4: 2.5, 5: 1.5, 6: 0.8, 7: 0.3, 8: 0.1}
"""Of a cell that makes an island of this size."""


class _Plan(NamedTuple):
    land: set[Cell]
    numbered: list[Cell]


class Islands(Recipe[_Plan]):
    """Islands are small, but few have just one cell."""

    def __init__(self, clues: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.clues = clues

    def plan(self, order: Order) -> _Plan | None:
        return _dug(order, set(), [], order.grid.cells)

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        land, rng = plan.land, order.rng
        if not land:
            return None
        island = list(distances([min(land, key=lambda at: math.dist(at, spot) + rng.random())], beside, land))
        others = [cell for cell in plan.numbered if cell not in island]
        if len(island) > 1 and rng.random() < 0.4:
            return _Plan(land, [*others, rng.choice([cell for cell in island if cell not in plan.numbered])])
        changed = _dug(order, land.difference(island), others, island)
        return None if changed == plan else changed

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        sizes = order.filled({cell: len(distances([cell], beside, plan.land)) for cell in plan.numbered})
        return Sketch(
            order.puzzle(**{self.clues.name: sizes}), order.marks(set(order.grid.cells) - plan.land)
        )


def _dug(order: Order, land: set[Cell], numbered: Iterable[Cell], near: Collection[Cell]) -> _Plan | None:
    """Each pool that touches the cells `near` loses a cell, and then single cells grow if they can."""
    grid, rng = order.grid, order.rng
    wall = set(grid.cells) - land

    def appeal(cell: Cell) -> float:
        return _APPEAL.get(len(distances([cell], beside, land)), 0.001) * rng.random()

    def dig(cells: Iterable[Cell], least: float = 0) -> bool:
        for worth, cell in sorted([(appeal(cell), cell) for cell in cells], reverse=True):
            is_inland = len(wall.intersection(grid.touching(cell))) > 6
            if worth > least and (is_inland or is_connected(wall - {cell})):
                wall.remove(cell)
                land.add(cell)
                return True
        return False

    corners = sorted({(r - down, c - across) for r, c in near for down in (0, 1) for across in (0, 1)})
    for row, column in in_time(rng.sample(corners, len(corners))):
        block = grid.around((row + 1, column + 1))
        if len(block) == 4 and wall.issuperset(block) and not dig(block):
            return None
    for cell in near:
        if cell in land and land.isdisjoint(beside(cell)) and rng.random() < 0.8:
            dig(grid.neighbors(cell), least=0.3)
    kept = set(numbered)
    islands = components(sorted(land), beside)
    return _Plan(
        land, [rng.choice([cell for cell in island if cell in kept] or island) for island in islands]
    )
