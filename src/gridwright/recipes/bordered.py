"""What recipes share that draw regions around the marks of an answer, and then move their borders."""

import math
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from gridwright.algorithms import partitions
from gridwright.algorithms.flood import distances
from gridwright.algorithms.partitions import Piece
from gridwright.model.geometry import Cell
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.fields import Field

_LEAST_SHED = {"easy": 0.8, "medium": 0.4}
"""The share of a region's wrong cells that go in one change."""


class Layout(NamedTuple):
    marked: frozenset[Cell]
    regions: list[Piece]


class Bordered(Recipe[Layout]):
    """An unmarked cell can go to any region, so the answer holds while the borders move."""

    def __init__(self, regions: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.regions = regions

    def sketch(self, order: Order, plan: Layout) -> Sketch:
        regions = partitions.labels(plan.regions, order.grid.rows, order.grid.columns)
        return Sketch(order.puzzle(**{self.regions.name: regions}), order.marks(plan.marked))


def nudged(order: Order, plan: Layout, spot: Cell, smallest: int) -> Layout | None:
    """One unmarked cell of the region at a spot goes to a neighbor."""
    own = next(region for region in plan.regions if spot in region)
    cells = (cell for cell in [spot, *order.rng.sample(own, len(own))] if cell not in plan.marked)
    moves = (partitions.handed_over(plan.regions, cell, order.rng, smallest) for cell in cells)
    return next((plan._replace(regions=moved) for moved in moves if moved), None)


def narrowed(order: Order, plan: Layout, doubts: Collection[Cell], smallest: int) -> Layout | None:
    """A region with few open cells sheds some to those that are still open, so no deduction is lost."""
    counts = open_ones(plan.regions, doubts)
    own = min(counts, key=lambda region: counts[region] * order.rng.uniform(1, 3))
    return shed(order, plan, own, doubts, [region for region in counts if region is not own], smallest)


def shed(
    order: Order, plan: Layout, own: Piece, doubts: Collection[Cell], takers: list[Piece], smallest: int
) -> Layout | None:
    """The `takers` have the first pick of what a region sheds."""
    room = set(own).difference(trimmed(order, plan, own, doubts, smallest))
    rest = [region for region in plan.regions if region is not own and region not in takers]
    others = partitions.flooded([*partitions.flooded(takers, room, order.rng), *rest], room, order.rng)
    left = tuple(sorted(set(own).difference(*others)))
    return None if len(left) == len(own) else plan._replace(regions=[left, *others])


def trimmed(order: Order, plan: Layout, own: Piece, doubts: Collection[Cell], smallest: int) -> Piece:
    """What is left of a region once it has shed some or all of its open cells, and what lies behind them."""
    rng, kept = order.rng, set(own)
    wrong = [cell for cell in own if cell in doubts and cell not in plan.marked]
    marks = plan.marked.intersection(own)
    for cell in rng.sample(wrong, math.ceil(len(wrong) * rng.uniform(_LEAST_SHED.get(order.level, 0), 1))):
        rest = partitions.reached(min(marks), kept.difference(_way_out(order, cell, kept, marks)))
        if marks <= rest and len(rest) >= smallest:
            kept = rest
    return tuple(sorted(kept))


def _way_out(order: Order, cell: Cell, region: set[Cell], marks: Collection[Cell]) -> list[Cell]:
    """A shortest path of unmarked cells from one to the rim of its region, if there is any."""
    rim = [at for at in sorted(region) if at not in marks and not region.issuperset(order.grid.neighbors(at))]
    steps = distances(rim, partitions.beside, region.difference(marks))
    path = [cell] if cell in steps else []
    while path and steps[path[-1]]:
        path.append(min(filter(steps.__contains__, partitions.beside(path[-1])), key=steps.__getitem__))
    return path


def open_ones(regions: Sequence[Piece], doubts: Collection[Cell]) -> dict[Piece, int]:
    """The regions that have open cells, with how many."""
    counts = {region: sum(cell in doubts for cell in region) for region in regions}
    return {region: count for region, count in counts.items() if count}
