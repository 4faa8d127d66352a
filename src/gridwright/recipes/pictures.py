"""The recipe whose answer is a black and white picture: the user's, or random blots."""

from collections.abc import Collection

from gridwright.algorithms.blots import blots
from gridwright.model.geometry import Cell, entries
from gridwright.recipes.from_rules import with_true_clues
from gridwright.recipes.recipe import BLANKS, Order, Recipe, Sketch

_MOST_RETOUCHED = 0.05
_COARSE, _FINE = (1.8, 3.5), (1.1, 1.7)
"""The width of a blot. Small ones make short runs, which are harder."""


class Picture(Recipe[frozenset[Cell]]):
    """Where the clues cannot settle a picture, a few of its cells are changed."""

    takes_pictures = True

    def __init__(self, *, side: int = 10, thins: bool = False) -> None:
        super().__init__(side=side)
        self._thins = self.takes_symmetry = thins
        self.options = () if thins else (BLANKS,)

    def thins(self, order: Order) -> bool:
        return self._thins or super().thins(order)

    def plan(self, order: Order) -> frozenset[Cell]:
        spacing = order.rng.uniform(*(_COARSE if order.level == "easy" else _FINE))
        picture = order.picture or blots(order.grid.rows, order.grid.columns, order.rng, spacing)
        return frozenset(cell for cell, is_black in entries(picture) if is_black)

    def reworked(
        self, order: Order, plan: frozenset[Cell], spot: Cell, doubts: Collection[Cell]
    ) -> frozenset[Cell] | None:
        if order.picture:
            changed = [cell for cell, is_black in entries(order.picture) if is_black != (cell in plan)]
            is_spent = len(changed) >= _MOST_RETOUCHED * len(order.grid.cells) and spot not in changed
            is_on_an_edge = any((near in plan) != (spot in plan) for near in order.grid.neighbors(spot))
            if not doubts or is_spent or not is_on_an_edge:
                return None
        elif doubts and spot in plan and order.rng.random() < 0.7:  # darker pictures are easier
            return None
        return plan ^ {spot}

    def sketch(self, order: Order, plan: frozenset[Cell]) -> Sketch:
        answer = order.marks(plan)
        return Sketch(with_true_clues(order.puzzle(), answer), answer)
