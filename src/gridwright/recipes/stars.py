"""The recipe of Star Battle."""

import math
from collections.abc import Collection
from functools import partial
from itertools import chain
from typing import Any

from gridwright.algorithms import partitions
from gridwright.algorithms.partitions import Piece
from gridwright.jobs.clock import in_time
from gridwright.model.answers import MARKED, Answer, cells_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, entries
from gridwright.model.words import counted
from gridwright.recipes.bordered import Bordered, Layout, narrowed, nudged, shed
from gridwright.recipes.from_rules import answer_near, answer_without, random_wishes
from gridwright.recipes.recipe import Order
from gridwright.schema.fields import Field

_TRIES_FOR_REGIONS = 20
_CLOSENESS = {"easy": 4, "medium": 1}
"""Stars that lie close together allow a small region."""


class Stars(Bordered):
    """As many regions as rows, each around as many marks as a row has."""

    def __init__(self, regions: Field[Any], stars: Field[Any], *, side: int = 8) -> None:
        super().__init__(regions, side=side)
        self.stars = stars

    def require_possible(self, order: Order) -> None:
        grid, stars = order.grid, self._stars(order)
        if grid.rows != grid.columns:
            raise InputError(f"a {order.genre.title} grid is a square, not {grid.rows}×{grid.columns}")
        if grid.rows < 4 * stars and grid.rows * stars > 1:
            raise InputError(f"{counted(stars, 'star')} in each line need at least {4 * stars} rows")

    def plan(self, order: Order) -> Layout | None:
        grid, rng = order.grid, order.rng
        striped = order.puzzle(**{self.regions.name: order.filled({cell: cell[0] for cell in grid.cells})})
        if (answer := answer_near(striped, random_wishes(striped.board, rng), 1)) is None:
            return None
        stars = _stars_of(answer)
        for _ in in_time(range(_TRIES_FOR_REGIONS)):
            pieces = partitions.flooded(zip(stars), grid.cells, rng)
            if regions := _grouped(order, pieces, stars, self._stars(order)):
                plan = Layout(frozenset(stars), regions)
                return plan if order.level in ("easy", "medium") else self._without_rivals(order, plan)
        return None

    def reworked(self, order: Order, plan: Layout, spot: Cell, doubts: Collection[Cell]) -> Layout | None:
        if not doubts or order.rng.random() < 0.15:
            return nudged(order, plan, spot, self._stars(order) + 1)
        return narrowed(order, plan, doubts, self._stars(order) + 1)

    def _without_rivals(self, order: Order, plan: Layout) -> Layout:
        """Each other answer loses a star to another region. That helps deduction least."""
        for _ in in_time(range(len(order.grid.cells))):
            puzzle = self.sketch(order, plan).puzzle
            if not (
                rival := answer_without(puzzle, [puzzle.board.has(at, MARKED) for at in sorted(plan.marked)])
            ):
                break
            cell = order.rng.choice([at for at in _stars_of(rival) if at not in plan.marked])
            own = next(region for region in plan.regions if cell in region)
            plan = shed(order, plan, own, [cell], [], self._stars(order) + 1) or plan
        return plan

    def _stars(self, order: Order) -> int:
        usual = self.stars.blank(order.grid.rows, order.grid.columns)
        return int(order.options.get(self.stars.name, usual))


def _stars_of(answer: Answer) -> list[Cell]:
    return [cell for cell, value in entries(cells_in(answer)) if value == MARKED]


def _grouped(order: Order, pieces: list[Piece], stars: list[Cell], count: int) -> list[Piece] | None:
    """Regions of so many pieces each. Those with the fewest neighbors left go first, and with a near star."""
    number_at = {cell: number for number, piece in enumerate(pieces) for cell in piece}
    touching = [
        {number_at[near] for cell in piece for near in order.grid.neighbors(cell)} for piece in pieces
    ]
    free, regions = set(range(len(pieces))), []

    def reluctance(taken: list[int], number: int) -> float:
        distance = sum(math.dist(stars[number], stars[each]) for each in taken)
        return len(touching[number] & free) + order.rng.random() + _CLOSENESS.get(order.level, 0) * distance

    while free:
        taken: list[int] = []
        while len(taken) < count:
            if not (
                offers := free.intersection(chain(*[touching[each] for each in taken])) if taken else free
            ):
                return None
            taken.append(min(sorted(offers), key=partial(reluctance, taken)))
            free.remove(taken[-1])
        regions.append(tuple(chain(*[pieces[each] for each in taken])))
    return regions
