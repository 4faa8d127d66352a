"""The recipe of Sudoku: plain, with irregular regions, with cages, or with both."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from gridwright.algorithms import partitions
from gridwright.algorithms.partitions import Piece
from gridwright.model.answers import cells_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, Grid
from gridwright.recipes.from_rules import answer_near, random_wishes
from gridwright.recipes.recipe import Option, Order, Recipe, Sketch
from gridwright.schema.cages import Cage
from gridwright.schema.fields import Field

_CAGE_SIZES = {2: 5, 3: 4, 4: 1.5, 5: 0.4}
_TRADES_FOR_EACH_REGION = 12


class _Plan(NamedTuple):
    regions: Grid[int] | None
    numbers: Grid[Any]
    cages: list[Piece]


class Sudoku(Recipe[_Plan]):
    """With cages it has no givens, as is the custom."""

    options = (
        Option("jigsaw", "Irregular regions in place of boxes."),
        Option("cages", "Killer Sudoku: cages with sums in place of givens."),
    )
    takes_symmetry = True

    def __init__(self, givens: Field[Any], regions: Field[Any], cages: Field[Any]) -> None:
        super().__init__(side=9, symmetry="rotational")
        self.givens, self.regions, self.cages = givens, regions, cages

    def require_possible(self, order: Order) -> None:
        grid = order.grid
        if grid.rows == grid.columns and grid.box_shape[0] == 1 and "jigsaw" not in order.options:
            raise InputError(f"a {grid.rows}×{grid.rows} Sudoku cannot be cut into boxes; try --jigsaw")
        order.puzzle(
            **{self.regions.name: partitions.labels(grid.lines[: grid.rows], grid.rows, grid.columns)}
        )

    def thins(self, order: Order) -> bool:
        return "cages" not in order.options

    def plan(self, order: Order) -> _Plan | None:
        regions = _jigsaw(order) if "jigsaw" in order.options else None
        blank = order.puzzle(**{self.regions.name: regions})
        if (answer := answer_near(blank, random_wishes(blank.board, order.rng), 1)) is None:
            return None
        numbers: Any = cells_in(answer)
        return _Plan(regions, numbers, [] if self.thins(order) else _cages(order, numbers, order.grid.cells))

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        if not plan.cages:
            return None
        cages = partitions.recut(
            plan.cages, spot, lambda cells: _cages(order, plan.numbers, cells), order.rng
        )
        return plan._replace(cages=cages)

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        cages = [Cage(piece, sum(plan.numbers[r][c] for r, c in piece)) for piece in sorted(plan.cages)]
        clues = {self.cages.name: cages} if cages else {self.givens.name: plan.numbers}
        return Sketch(order.puzzle(**{self.regions.name: plan.regions}, **clues), plan.numbers)


def _cages(order: Order, numbers: Grid[int], cells: Iterable[Cell]) -> list[Piece]:
    def is_new(piece: Iterable[Cell], cell: Cell) -> bool:
        return all(numbers[row][column] != numbers[cell[0]][cell[1]] for row, column in piece)

    return partitions.polyominoes(cells, _CAGE_SIZES, order.rng, is_new)


def _jigsaw(order: Order) -> Grid[int]:
    """Neighboring boxes trade cells, one for one."""
    grid, rng = order.grid, order.rng
    regions = [set(box) for box in grid.boxes(*grid.box_shape)]
    for _ in range(_TRADES_FOR_EACH_REGION * grid.rows**2 if grid.rows > 2 else 0):
        one, other = rng.sample(regions, 2)
        offers = [
            sorted(cell for cell in giver if not taker.isdisjoint(partitions.beside(cell)))
            for giver, taker in ((one, other), (other, one))
        ]
        if all(offers):
            traded = set(map(rng.choice, offers))
            if all(_is_shapely(region ^ traded) for region in (one, other)):
                one ^= traded
                other ^= traded
    return partitions.labels(regions, grid.rows, grid.columns)


def _is_shapely(region: set[Cell]) -> bool:
    """In one part, and no straggler that spans most of the grid."""
    spans = (max(axis) - min(axis) + 1 for axis in zip(*region, strict=True))
    return partitions.is_connected(region) and (len(region) < 8 or sum(spans) < len(region))
