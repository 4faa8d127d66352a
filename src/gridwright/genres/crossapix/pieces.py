"""Cuts a picture into small pieces of one color each, in shapes that do not trace its outline."""

from collections.abc import Hashable, Mapping
from random import Random

from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import SIDES, Cell, Grid, entries, grid_of, shifted


def cut(picture: Grid[bool], mean_size: float, rng: Random) -> Grid[int]:
    """A label for each cell's piece.

    The picture's edges have to be borders. So are those of a decoy, the same picture upside down and moved,
    and a long or curved border is then no sign of the true one.
    """
    rows, columns = len(picture), len(picture[0])
    down, across = rng.randrange(rows), rng.randrange(columns)
    kinds = {
        (r, c): (black, picture[(down - r) % rows][(across - c) % columns])
        for (r, c), black in entries(picture)
    }
    piece_at: dict[Cell, list[Cell]] = {}
    for cell in rng.sample(list(kinds), len(kinds)):
        if cell not in piece_at:
            checkpoint()
            _grow(cell, round(mean_size * rng.uniform(0.6, 1.7)), kinds, piece_at, rng)
    for cell, (black, _) in kinds.items():
        if len(crumb := piece_at[cell]) < mean_size / 2:
            around = [
                near for own in crumb for near in shifted(own, SIDES) if near in kinds and near not in crumb
            ]
            if hosts := [piece_at[near] for near in around if kinds[near][0] == black]:
                host = min(hosts, key=len)
                host += crumb
                piece_at.update(dict.fromkeys(crumb, host))
    return labels_of(grid_of(rows, columns, lambda cell: piece_at[cell][0]))


def labels_of(regions: Grid[Hashable]) -> Grid[int]:
    """The same regions, numbered from 0 in reading order, so that a label says nothing of its color."""
    numbers: dict[Hashable, int] = {}
    return tuple([tuple([numbers.setdefault(region, len(numbers)) for region in row]) for row in regions])


def _grow(
    start: Cell, size: int, kinds: Mapping[Cell, Hashable], piece_at: dict[Cell, list[Cell]], rng: Random
) -> None:
    piece: list[Cell] = []
    fringe = [start]
    while fringe and len(piece) < size:
        cell = fringe.pop(rng.randrange(len(fringe)))
        if cell not in piece_at:
            piece.append(cell)
            piece_at[cell] = piece
            fringe += [near for near in shifted(cell, SIDES) if kinds.get(near) == kinds[start]]
