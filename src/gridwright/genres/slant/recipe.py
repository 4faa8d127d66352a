"""Random answers for Slant."""

from collections import Counter
from collections.abc import Collection

from gridwright.algorithms.union_find import UnionFind
from gridwright.genres.slant.geometry import BACKSLASH, SLASH, ends
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.geometry import Cell, grid_of
from gridwright.model.graphs import loops
from gridwright.reasoning.generation.cookbook import RECIPES
from gridwright.recipes.recipe import USUAL_SIDE, Order, Recipe, Sketch


@RECIPES.register(Slant)
class SlantRecipe(Recipe[dict[Cell, str]]):
    takes_symmetry = True

    def __init__(self) -> None:
        super().__init__(side=USUAL_SIDE)

    def plan(self, order: Order) -> dict[Cell, str]:
        """Fill the cells in a random order. One slant always fits, as loops through both would cross."""
        grid, rng = order.grid, order.rng
        joined = UnionFind((grid.rows + 1) * (grid.columns + 1))
        slants: dict[Cell, str] = {}
        for cell in rng.sample(grid.cells, len(grid.cells)):
            for slant in (SLASH, BACKSLASH) if rng.random() < 0.5 else (BACKSLASH, SLASH):
                if joined.union(*[row * (grid.columns + 1) + column for row, column in ends(cell, slant)]):
                    slants[cell] = slant
                    break
        return slants

    def reworked(
        self, order: Order, plan: dict[Cell, str], spot: Cell, doubts: Collection[Cell]
    ) -> dict[Cell, str] | None:
        """Flip the cell, unless that closes a loop."""
        slants = plan | {spot: BACKSLASH if plan[spot] == SLASH else SLASH}
        return None if loops((at, *ends(at, slant)) for at, slant in slants.items()) else slants

    def sketch(self, order: Order, plan: dict[Cell, str]) -> Sketch:
        lines = Counter(point for cell, slant in plan.items() for point in ends(cell, slant))
        clues = grid_of(order.grid.rows + 1, order.grid.columns + 1, lines.__getitem__)
        return Sketch(order.puzzle(clues=clues), order.filled(plan))

    def thins(self, order: Order) -> bool:
        return True
