"""Random paths for a `Paths` field, and small changes to them."""

from collections.abc import Sequence
from random import Random

from gridwright.algorithms.backbite import Walk
from gridwright.algorithms.partitions import Piece, beside
from gridwright.model.geometry import Cell
from gridwright.model.square_grid import SquareGrid

_MOVES_FOR_EACH_CELL = 20


def covering(grid: SquareGrid, size: int, rng: Random) -> list[Piece]:
    """Paths of about `size` cells that cover the grid: the pieces of one random path through it."""
    walk, moves = Walk(grid.graph, rng), _MOVES_FOR_EACH_CELL * len(grid.cells)
    walk.cover(moves)
    walk.mix(moves)
    return _cut(walk.path, size, rng)


def changed(paths: Sequence[Piece], spot: Cell, size: int, rng: Random) -> list[Piece]:
    """The path at a spot is cut anew, together with one whose end meets its own, if there is any."""
    if (own := next((path for path in paths if spot in path), None)) is None:
        return list(paths)
    joins = [
        (other, head + tail)
        for other in paths
        for head in (own, own[::-1])
        for tail in (other, other[::-1])
        if other is not own and tail[0] in beside(head[-1])
    ]
    other, joined = rng.choice(joins) if joins else (own, own)
    return [path for path in paths if path not in (own, other)] + _cut(joined, size, rng)


def _cut(cells: Sequence[Cell], size: int, rng: Random) -> list[Piece]:
    """Each piece has two cells or more, and runs either way."""
    pieces = []
    while len(cells) > 1:
        length = rng.randint(max(2, size // 2), max(2, size * 3 // 2))
        length += len(cells) - length == 1
        pieces.append(tuple(cells[:length])[:: rng.choice((1, -1))])
        cells = cells[length:]
    return pieces
