"""A random loop, held as the faces inside it. Face (r, c) has the point (r, c) as its top left corner."""

from collections.abc import Container, Iterator
from random import Random
from typing import TypeAlias

from gridwright.algorithms.partitions import RING, beside
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell, cells, shifted

Faces: TypeAlias = Container[Cell]


def can_flip(inside: Faces, face: Cell) -> bool:
    """Whether the border is still one loop that never touches itself once a face has changed sides."""
    ring = [near in inside for near in shifted(face, RING)]
    return 0 < sum(ring[::2]) < 4 and sum(ring[at] != ring[at - 1] for at in range(8)) == 2


def sides_gained(inside: Faces, face: Cell) -> int:
    """How much longer the loop gets if a face changes sides."""
    return 2 * sum((near in inside) == (face in inside) for near in beside(face)) - 4


def winding(rows: int, columns: int, rng: Random) -> set[Cell]:
    """The inside of a loop that fills the grid: it grows by tendrils while there is room for any."""
    fringe = [(rng.randrange(rows), rng.randrange(columns))]
    inside, faces = set[Cell](), set(cells(rows, columns))
    while fringe:
        checkpoint()
        face = fringe.pop(rng.randrange(len(fringe)))
        if not inside or (face not in inside and can_flip(inside, face) and sides_gained(inside, face) > 0):
            inside.add(face)
            fringe += [near for near in beside(face) if near in faces]
    return inside


def ways(inside: Faces, point: Cell) -> tuple[bool, bool, bool, bool]:
    """Whether the loop leaves a point upward, to the left, to the right and downward."""
    row, column = point
    above_left, above = (row - 1, column - 1) in inside, (row - 1, column) in inside
    left, own = (row, column - 1) in inside, point in inside
    return above_left != above, above_left != left, above != own, left != own


def corners(face: Cell) -> Iterator[Cell]:
    return iter(shifted(face, cells(2, 2)))
