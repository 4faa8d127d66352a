"""Quotas, bans and pins as flat arrays.

Cells are numbered in reading order on a grid with a blank border, so that every real cell has eight
neighbors. Blank is one more color, after the real ones.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridwright.constraints.families import Ban, Quotas
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import CORNERS, SIDES, Cell, Offset

Array: TypeAlias = NDArray[Any]

AROUND = SIDES + CORNERS
"""A *pattern* has one bit for each of these neighbors, set if it has the color in question."""


class Layout(NamedTuple):
    colors: int
    width: int
    """Columns, with the border."""
    free: Array
    """The cells that the search may paint."""
    pins: Array
    """Rows of a cell and its color."""
    movable: Array
    """By cell: whether it is free."""
    groups: Array
    """By cell: its group in each set."""
    members: Array
    """The free cells of each group in turn."""
    starts: Array
    """By group: where it starts in `members`. One more entry closes the last."""
    quotas: Array
    """By group and color."""
    forms: Array
    """By color and pattern: the banned shapes that a cell of that color is part of."""
    clashes: Array
    """By color and pattern: the banned shapes that a cell of that color forms, less those that it spoils."""


def lay_out(
    rows: int, columns: int, colors: int, families: Sequence[Quotas | Ban], pins: Mapping[Cell, int]
) -> Layout:
    width = columns + 2
    # The finest set comes first, because the deal starts out obeying the first.
    sets = sorted((each for each in families if isinstance(each, Quotas)), key=lambda each: -len(each.groups))
    quotas = np.array([counts for each in sets for counts in each.counts], np.int32).reshape(-1, colors)
    groups = _groups_by_cell(sets, rows + 2, width)

    pinned = _numbered([list(pins)], width)
    movable = np.pad(np.ones((rows, columns), bool), 1).ravel()
    movable[pinned] = False
    free = np.flatnonzero(movable).astype(np.uint32)

    memberships = groups[free].T.ravel()
    members = np.tile(free, len(sets))[np.argsort(memberships, kind="stable")]
    starts = np.bincount(memberships + 1, minlength=len(quotas) + 1).cumsum(dtype=np.int64)

    forms, spoils = _shape_tables([each for each in families if isinstance(each, Ban)], colors)
    pin_rows = np.column_stack([pinned, list(pins.values())]).astype(np.uint32, order="C")
    return Layout(
        colors, width, free, pin_rows, movable, groups, members, starts, quotas, forms, forms - spoils
    )


def _numbered(groups: Sequence[Sequence[Cell]], width: int) -> Array:
    coordinates = np.fromiter(chain.from_iterable(chain.from_iterable(groups)), np.int64)
    return (coordinates[::2] + 1) * width + coordinates[1::2] + 1


def _groups_by_cell(sets: Sequence[Quotas], height: int, width: int) -> Array:
    groups = np.zeros((height * width, len(sets)), np.uint32)
    first = 0
    for index, each in enumerate(sets):
        checkpoint()
        sizes = [len(group) for group in each.groups]
        groups[_numbered(each.groups, width), index] = first + np.repeat(np.arange(len(sizes)), sizes)
        first += len(sizes)
    return groups


def _shape_tables(bans: Sequence[Ban], colors: int) -> tuple[Array, Array]:
    """By color and pattern: the banned shapes that a cell of that color forms, and those that it spoils."""
    forms, spoils = np.zeros((2, colors + 1, 256), np.int8)
    patterns = np.arange(256)
    for index, same, other in {(ban.index, frozenset(ban.same), frozenset(ban.other)) for ban in bans}:
        for center in same | other:
            table = forms if center in same else spoils
            table[index] += patterns & _pattern(center, same | other) == _pattern(center, same)
    return forms, spoils


def _pattern(center: Offset, shape: frozenset[Offset]) -> int:
    row, column = center
    return sum(
        1 << bit for bit, (down, across) in enumerate(AROUND) if (row + down, column + across) in shape
    )
