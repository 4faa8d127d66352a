"""Recipes whose answer cuts the grid into pieces: rectangles, or polyominoes."""

from collections.abc import Collection, Iterable
from typing import Any

from gridwright.algorithms import partitions
from gridwright.algorithms.partitions import Piece, beside
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.fields import Field

_SIZES = {1: 0.4, 2: 2, 3: 2.5, 4: 2.5, 5: 2, 6: 1.2, 7: 0.7, 8: 0.4, 9: 0.25}
_TRIES_FOR_FEW_SINGLES = 4


class Rectangles(Recipe[dict[Piece, Cell]]):
    """Each rectangle has its area in one of its cells."""

    def __init__(self, clues: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.clues = clues

    def plan(self, order: Order) -> dict[Piece, Cell]:
        return _numbered_rectangles(order, order.grid.cells)

    def reworked(
        self, order: Order, plan: dict[Piece, Cell], spot: Cell, doubts: Collection[Cell]
    ) -> dict[Piece, Cell]:
        old = partitions.around(plan, spot, order.rng)
        if order.rng.random() < 0.6:
            return plan | {old[0]: order.rng.choice(old[0])}
        new = _numbered_rectangles(order, [cell for piece in old for cell in piece])
        return {piece: cell for piece, cell in plan.items() if piece not in old} | new

    def sketch(self, order: Order, plan: dict[Piece, Cell]) -> Sketch:
        clues = order.filled({cell: len(piece) for piece, cell in plan.items()})
        owners = {
            cell: number for number, piece in enumerate(sorted(plan, key=plan.__getitem__)) for cell in piece
        }
        return Sketch(order.puzzle(**{self.clues.name: clues}), order.filled(owners))


def _numbered_rectangles(order: Order, cells: Collection[Cell]) -> dict[Piece, Cell]:
    usual = max(3, min(14, len(order.grid.cells) ** 0.5 * (0.8 if order.level == "easy" else 1.2)))

    def weight(high: int, wide: int) -> float:
        is_prime = min(high, wide) == 1 and high * wide in (2, 3, 5, 7)
        return float((high * wide > 1) * (0.5 if is_prime else 1) / max(1, high * wide / usual) ** 4)

    cuts = (partitions.rectangles(cells, weight, 9, order.rng) for _ in range(_TRIES_FOR_FEW_SINGLES))
    pieces = min(cuts, key=lambda pieces: list(map(len, pieces)).count(1))
    return {piece: order.rng.choice(piece) for piece in pieces}


class Polyominoes(Recipe[list[Piece]]):
    """Each cell holds the size of its piece, and pieces of one size do not touch."""

    takes_symmetry = True

    def __init__(self, givens: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.givens = givens

    def plan(self, order: Order) -> list[Piece] | None:
        def cut(cells: Iterable[Cell]) -> list[Piece]:
            return partitions.polyominoes(cells, _SIZES, order.rng)

        pieces = cut(order.grid.cells)
        piece_at = {cell: piece for piece in pieces for cell in piece}
        for _ in range(20 * len(pieces)):
            checkpoint()
            while pieces and not (piece_at[pieces[-1][0]] is pieces[-1] and _twins(pieces[-1], piece_at)):
                pieces.pop()
            if not pieces:
                return sorted(set(piece_at.values()))
            new = cut([*pieces[-1], *order.rng.choice(_twins(pieces[-1], piece_at))])
            piece_at |= {cell: piece for piece in new for cell in piece}
            pieces += new
        return None

    def sketch(self, order: Order, plan: list[Piece]) -> Sketch:
        sizes = order.filled({cell: len(piece) for piece in plan for cell in piece})
        return Sketch(order.puzzle(**{self.givens.name: sizes}), sizes)

    def thins(self, order: Order) -> bool:
        return True


def _twins(piece: Piece, piece_at: dict[Cell, Piece]) -> list[Piece]:
    """The pieces of the same size that touch it."""
    touching = (piece_at.get(near, piece) for cell in piece for near in beside(cell))
    return [other for other in touching if other is not piece and len(other) == len(piece)]
