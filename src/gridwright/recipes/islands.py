"""The recipe of Nurikabe: islands are dug out of a full wall until it has no pool."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from gridwright.algorithms.flood import components, distances
from gridwright.algorithms.partitions import beside, stays_connected
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Cell
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.fields import Field

_APPEAL = {1: 0.6, 2: 3, 3: 3, 4: 2.5, 5: 1.5, 6: 1}
"""Of a cell that makes an island of this size."""
_LARGEST = {"easy": 4, "medium": 6, "expert": 11}
_LARGEST_WHEN_HARD = 8
_POOLS_FOR_EACH_CELL = 12
_SHARE_OF_SINGLES = 0.025
"""Of all cells, those that are an island by themselves."""


class _Plan(NamedTuple):
    land: set[Cell]
    numbered: list[Cell]


class Islands(Recipe[_Plan]):
    """Islands are small, but few have just one cell."""

    def __init__(self, clues: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.clues = clues

    def plan(self, order: Order) -> _Plan | None:
        land = _Dig(order, set(), order.grid.cells, _LARGEST.get(order.level, _LARGEST_WHEN_HARD)).run()
        return None if land is None else _numbered(order, land, (), ())

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        """An open island gets its number elsewhere, or gives way to smaller ones."""
        land, rng = plan.land, order.rng
        if not (near := sorted(land.intersection(doubts) or land)):
            return None
        island = _island_at(min(near, key=lambda at: math.dist(at, spot) + rng.random()), land)
        others = [cell for cell in plan.numbered if cell not in island]
        if len(island) > 1 and rng.random() < 0.4:
            changed = _numbered(order, land, others, doubts)
        else:
            largest = max(3, len(island) - 1) if doubts else _LARGEST.get(order.level, _LARGEST_WHEN_HARD)
            if (dug := _Dig(order, land.difference(island), island, largest).run()) is None:
                return None
            changed = _numbered(order, dug, others, doubts)
        return None if changed == plan else changed

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        sizes = order.filled({cell: len(_island_at(cell, plan.land)) for cell in plan.numbered})
        return Sketch(
            order.puzzle(**{self.clues.name: sizes}), order.marks(set(order.grid.cells) - plan.land)
        )


def _island_at(cell: Cell, land: Collection[Cell]) -> list[Cell]:
    return list(distances([cell], beside, land))


def _numbered(order: Order, land: set[Cell], kept: Iterable[Cell], doubts: Collection[Cell]) -> _Plan:
    """A new number stands where its island has few ways to grow: beside what is settled, or other numbers."""
    numbered, grid = set(kept), order.grid

    def freedom(cell: Cell) -> float:
        ways = [near for near in grid.neighbors(cell) if not doubts or near in doubts]
        return sum(numbered.isdisjoint(beside(way)) for way in ways) + 2 * order.rng.random()

    chosen = []
    for island in components(sorted(land), beside):
        chosen.append(min(numbered.intersection(island), default=None) or min(island, key=freedom))
        numbered.add(chosen[-1])
    return _Plan(land, chosen)


class _Dig:
    """Each pool that touches the cells `near` loses a cell. Where none can go, an island is filled in."""

    def __init__(self, order: Order, land: set[Cell], near: Sequence[Cell], largest: int) -> None:
        self.grid, self.rng, self.near, self.largest = order.grid, order.rng, near, largest
        self.land, self.wall = land, set(order.grid.cells) - land
        self.waiting = self._blocks_at(near)

    def run(self) -> set[Cell] | None:
        grid, land, waiting = self.grid, self.land, self.waiting
        for _ in in_time(range(_POOLS_FOR_EACH_CELL * (len(self.near) + 4))):
            while waiting and not self.wall.issuperset(waiting[-1]):
                waiting.pop()
            if waiting:
                cells = waiting[-1]
            else:
                singles = [cell for cell in sorted(land) if land.isdisjoint(beside(cell))]
                if len(singles) <= 1 + _SHARE_OF_SINGLES * len(grid.cells):
                    return land
                cells = grid.neighbors(min(singles, key=lambda at: math.dist(at, self.rng.choice(self.near))))
            if not self._dig_one_of(cells) and not self._fill_beside(cells):
                break
        return None

    def _dig_one_of(self, cells: Iterable[Cell]) -> bool:
        sizes = {cell: len(_island_at(cell, self.land)) for cell in cells}
        large = 4 if self.largest > _LARGEST_WHEN_HARD else 0.5  # only large islands defeat suppositions
        for cell in sorted(sizes, key=lambda cell: -_APPEAL.get(sizes[cell], large) * self.rng.random()):
            if sizes[cell] <= self.largest and stays_connected(self.wall, cell):
                self.wall.remove(cell)
                self.land.add(cell)
                return True
        return False

    def _fill_beside(self, cells: Iterable[Cell]) -> bool:
        if shore := [at for cell in cells for at in self.grid.touching(cell) if at in self.land]:
            island = _island_at(self.rng.choice(shore), self.land)
            self.land.difference_update(island)
            self.wall.update(island)
            self.waiting[:0] = self._blocks_at(island)
        return bool(shore)

    def _blocks_at(self, cells: Iterable[Cell]) -> list[Sequence[Cell]]:
        corners = sorted({(r + down, c + across) for r, c in cells for down in (0, 1) for across in (0, 1)})
        blocks = map(self.grid.around, self.rng.sample(corners, len(corners)))
        return [block for block in blocks if len(block) == 4]
