"""Recipes that draw regions around the marks of an answer, and then move their borders."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Any, NamedTuple

from gridwright.algorithms import partitions
from gridwright.algorithms.partitions import Piece, beside
from gridwright.jobs.clock import in_time
from gridwright.model.answers import MARKED, cells_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, entries, shifted
from gridwright.model.symmetry import SYMMETRIES
from gridwright.model.words import counted
from gridwright.recipes.from_rules import answer_near, random_wishes
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.fields import Field

_TETROMINOES = "#./#./##", "#/#/#/#", "###/.#.", ".##/##."


class _Plan(NamedTuple):
    marked: frozenset[Cell]
    regions: list[Piece]


class _Bordered(Recipe[_Plan]):
    """An unmarked cell can go to any region, so the answer holds while the borders move."""

    def __init__(self, regions: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.regions = regions

    @abstractmethod
    def _smallest(self, order: Order) -> int:
        """The fewest cells of a region."""

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        """A small region leaves few choices, so where there is doubt a smaller one gives to a larger."""
        rng, regions = order.rng, plan.regions
        own = next(region for region in regions if spot in region)
        for cell in [spot, *rng.sample(own, len(own))]:
            if cell not in plan.marked and (not doubts or cell in doubts):
                moved = partitions.handed_over(regions, cell, rng, self._smallest(order))
                taker = next((region for region in moved or () if cell in region), None)
                if (
                    moved
                    and taker
                    and (
                        not doubts
                        or _open(taker, doubts) * rng.uniform(0.7, 3) > _open(own, doubts)
                        or _open(taker, doubts) < 2
                    )
                ):
                    return plan._replace(regions=moved)
        return None

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        regions = partitions.labels(plan.regions, order.grid.rows, order.grid.columns)
        return Sketch(order.puzzle(**{self.regions.name: regions}), order.marks(plan.marked))


def _open(region: Piece, doubts: Collection[Cell]) -> int:
    return sum(cell in doubts for cell in region)


class Stars(_Bordered):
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

    def plan(self, order: Order) -> _Plan | None:
        grid, rng = order.grid, order.rng
        striped = order.puzzle(**{self.regions.name: order.filled({cell: cell[0] for cell in grid.cells})})
        if (answer := answer_near(striped, random_wishes(striped.board, rng), 1)) is None:
            return None
        stars = [cell for cell, value in entries(cells_in(answer)) if value == MARKED]
        for _ in in_time(range(20)):
            if regions := _grouped(
                order, partitions.flooded(zip(stars), grid.cells, rng), self._stars(order)
            ):
                return _Plan(frozenset(stars), regions)
        return None

    def _smallest(self, order: Order) -> int:
        return 2 * self._stars(order)

    def _stars(self, order: Order) -> int:
        usual = self.stars.blank(order.grid.rows, order.grid.columns)
        return int(order.options.get(self.stars.name, usual))


def _grouped(order: Order, pieces: list[Piece], count: int) -> list[Piece] | None:
    """Regions of so many pieces each. Those with the fewest neighbors left go first."""
    number_at = {cell: number for number, piece in enumerate(pieces) for cell in piece}
    touching = [
        {number_at[near] for cell in piece for near in order.grid.neighbors(cell)} for piece in pieces
    ]
    free, regions = set(range(len(pieces))), []
    while free:
        region: list[Cell] = []
        offers = set(free)
        for taken in range(count):
            if not offers:
                return None
            number = min(sorted(offers), key=lambda each: len(touching[each] & free) + order.rng.random())
            free.remove(number)
            region += pieces[number]
            offers = ((offers if taken else set()) | touching[number]) & free
        regions.append(tuple(region))
    return regions


class Tetrominoes(_Bordered):
    """One in each region. They connect, fill no 2×2 block, and differ where they meet."""

    def plan(self, order: Order) -> _Plan | None:
        grid, rng = order.grid, order.rng
        shapes = [
            (kind, shape)
            for kind, rows in enumerate(_TETROMINOES)
            for shape in sorted({turn.grid(rows.split("/")) for turn in SYMMETRIES})
        ]
        ways = [
            (kind, [(row - down, column - across) for row, column in cells])
            for kind, shape in shapes
            for cells in [[cell for cell, sign in entries(shape) if sign == MARKED]]
            for down, across in cells
        ]
        kind_at, seeds = dict[Cell, int](), list[list[Cell]]()
        fringe, free = [rng.choice(grid.cells)], set(grid.cells)
        while fringe:
            start = fringe.pop(rng.randrange(min(len(fringe), 12)))
            for kind, offsets in in_time(rng.sample(ways, len(ways)) if start in free else ()):
                if free.issuperset(cells := shifted(start, offsets)) and _fits(cells, kind, kind_at):
                    seeds.append(cells)
                    kind_at |= dict.fromkeys(cells, kind)
                    free.difference_update(cells)
                    fringe += [near for cell in cells for near in beside(cell) if near in free]
                    break
            else:
                free.discard(start)
        return _Plan(frozenset(kind_at), partitions.flooded(seeds, grid.cells, rng)) if seeds else None

    def _smallest(self, order: Order) -> int:
        return 4


def _fits(cells: list[Cell], kind: int, kind_at: dict[Cell, int]) -> bool:
    if any(kind_at.get(near) == kind for cell in cells for near in beside(cell)):
        return False
    blocks = (
        [(row + down, column), (row, column + across), (row + down, column + across)]
        for row, column in cells
        for down in (-1, 1)
        for across in (-1, 1)
    )
    return not any(all(cell in kind_at or cell in cells for cell in block) for block in blocks)
