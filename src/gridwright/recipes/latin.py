"""Recipes on a Latin square: with the clues that it obeys, or with cages."""

from collections.abc import Collection, Iterable
from math import prod
from random import Random
from typing import Any, NamedTuple

from gridwright.algorithms import partitions
from gridwright.algorithms.latin import random_latin_square
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, Grid
from gridwright.puzzle.base import Puzzle
from gridwright.recipes.from_rules import with_true_clues
from gridwright.recipes.recipe import Group, Order, Recipe, Sketch
from gridwright.schema.cages import Cage
from gridwright.schema.fields import Field

_CAGE_SIZES = {1: 0.15, 2: 5, 3: 4, 4: 1.5}


class LatinSquare(Recipe[Grid[int]]):
    """Givens go first, so that the clues beside the grid carry the puzzle."""

    def __init__(self, *, side: int = 6) -> None:
        super().__init__(side=side)

    def plan(self, order: Order) -> Grid[int]:
        return random_latin_square(order.grid.rows, order.rng)

    def sketch(self, order: Order, plan: Grid[int]) -> Sketch:
        return Sketch(with_true_clues(order.puzzle(), plan), plan)

    def thins(self, order: Order) -> bool:
        return True

    def removable(self, order: Order, puzzle: Puzzle) -> list[Group]:
        return sorted(super().removable(order, puzzle), key=lambda group: isinstance(group[0][0], str))


class _Caged(NamedTuple):
    numbers: Grid[int]
    cages: dict[partitions.Piece, Cage]


class Arithmetic(Recipe[_Caged]):
    """Small cages with sums, differences, products and quotients."""

    def __init__(self, cages: Field[Any], *, side: int = 6) -> None:
        super().__init__(side=side)
        self.cages = cages

    def require_possible(self, order: Order) -> None:
        if order.grid.rows != order.grid.columns:
            raise InputError(
                f"a {order.genre.title} grid is a square, not {order.grid.rows}×{order.grid.columns}"
            )

    def plan(self, order: Order) -> _Caged:
        numbers = random_latin_square(order.grid.rows, order.rng)
        return _Caged(numbers, _cages(numbers, order.grid.cells, order.rng))

    def reworked(self, order: Order, plan: _Caged, spot: Cell, doubts: Collection[Cell]) -> _Caged:
        old = partitions.around(plan.cages, spot, order.rng)
        new = _cages(plan.numbers, [cell for piece in old for cell in piece], order.rng)
        return _Caged(
            plan.numbers, {piece: cage for piece, cage in plan.cages.items() if piece not in old} | new
        )

    def sketch(self, order: Order, plan: _Caged) -> Sketch:
        cages = [plan.cages[piece] for piece in sorted(plan.cages)]
        return Sketch(order.puzzle(**{self.cages.name: cages}), plan.numbers)


def _cages(numbers: Grid[int], cells: Iterable[Cell], rng: Random) -> dict[partitions.Piece, Cage]:
    cages = {}
    for piece in partitions.polyominoes(cells, _CAGE_SIZES, rng):
        held = sorted(numbers[row][column] for row, column in piece)
        offers = [("+", sum(held))] + [("*", prod(held))] * (len(held) > 1)
        if len(held) == 2:
            offers += [("-", held[1] - held[0])] * 2 + [("/", held[1] // held[0])] * 4 * (
                held[1] % held[0] == 0
            )
        sign, total = rng.choice(offers)
        cages[piece] = Cage(piece, total, sign)
    return cages
