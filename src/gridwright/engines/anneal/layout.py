"""A problem as flat arrays.

Cells are numbered in reading order on a grid with a blank border, so that every real cell has eight
neighbors. Blank is one more color, after the real ones. A hole stays blank.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridwright.constraints.families import Ban, Quotas, Separation, Spacing, Stencil
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import CORNERS, SIDES, Cell, Offset
from gridwright.model.surface import Surface

Array: TypeAlias = NDArray[Any]
_Shape: TypeAlias = tuple[int, frozenset[Offset], frozenset[Offset]]
"""A color, the cells that have it and those that do not."""

AROUND = SIDES + CORNERS
"""A *pattern* has one bit for each of these neighbors, set if it has the color in question."""

_FAR = 255


class Problem(NamedTuple):
    """A ban's `same` cells must span its box, and a separation holds in both orders and directions."""

    surface: Surface
    colors: int
    families: Sequence[Quotas | Stencil]
    pins: Mapping[Cell, int]
    orbits: Sequence[Sequence[Cell]] = ()
    """Sets of cells that have one color, which stand in for any `Likeness`. Pins in one must agree."""


class Layout(NamedTuple):
    colors: int
    width: int
    """Columns, with the border."""
    free: Array
    """The cells that the search may paint, but only one of each orbit."""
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
    """By group and color: the least."""
    forms: Array
    """By color and pattern: the banned shapes that a cell of that color is part of."""
    clashes: Array
    """By color and pattern: the banned shapes that a cell of that color forms, less those that it spoils."""

    general: Literal[True] | None
    """None where exact quotas and bans on a flat grid are all there is, and the rest is not read.

    That is another type to Numba, so such a problem gets machine code of its own without the other tests.
    Where it is passed as an argument by itself, Numba does not even compile the branch that it rules out.
    """
    wraps: tuple[bool, bool]
    leeway: Array
    """By group and color: the most, less the least."""
    around: Array
    """By cell: its eight neighbors."""
    spacings: Array
    """By color."""
    has_rivals: bool
    rivals: Array
    """By color and color: whether the two never share a side."""
    twins: Array
    """By cell: the next of its orbit, round and round."""
    orbit_sizes: Array
    """By cell."""
    kin: Array
    """By cell: the pattern of its neighbors that are in its orbit."""
    nearest_kin: Array
    """By cell: how many rows or columns away the nearest other of its orbit is."""
    lumps: Array
    """By cell and set: how many cells of its orbit are in its group."""


def lay_out(problem: Problem) -> Layout:
    surface, colors, families = problem[:3]
    height, width = surface.rows + 2, surface.columns + 2
    wraps = surface.wraps[0] and surface.rows > 1, surface.wraps[1] and surface.columns > 1
    # The finest set comes first, because the deal starts out obeying the first.
    sets = sorted((each for each in families if isinstance(each, Quotas)), key=lambda each: -len(each.groups))
    least = np.array([counts for each in sets for counts in each.least], np.int32).reshape(-1, colors)
    most = np.array([counts for each in sets for counts in each.most], np.int32).reshape(-1, colors)
    groups = _groups_by_cell(sets, height, width)
    twins, leads = _cycles(problem.orbits, height, width)

    pins = _spread_pins(problem)
    pinned = _numbered([list(pins)], width)
    movable = np.pad(np.ones((surface.rows, surface.columns), bool), 1).ravel()
    movable[pinned] = movable[_numbered([list(surface.holes)], width)] = False
    free = np.flatnonzero(movable).astype(np.uint32)

    memberships = groups[free].T.ravel()
    members = np.tile(free, len(sets))[np.argsort(memberships, kind="stable")]
    starts = np.bincount(memberships + 1, minlength=len(least) + 1).cumsum(dtype=np.int64)

    forms, spoils = _shape_tables(set(_shapes(surface, families)), colors)
    spacings, rivals = _distances(families, colors)
    is_general = any([*wraps, problem.orbits, (least != most).any(), (spacings > 1).any(), rivals.any()])
    around = _neighbors(height, width, wraps) if is_general else np.zeros((0, len(AROUND)), np.uint32)
    return Layout(
        colors,
        width,
        free[leads[free]],
        np.column_stack([pinned, list(pins.values())]).astype(np.uint32, order="C"),
        movable,
        groups,
        members,
        starts,
        least,
        forms,
        forms - spoils,
        is_general or None,
        wraps,
        np.pad(most - least, [(0, 0), (0, 1)]),
        around,
        spacings,
        bool(rivals.any()),
        rivals,
        twins,
        *_kinship(surface, twins, groups, around),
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


def _spread_pins(problem: Problem) -> Mapping[Cell, int]:
    pins = problem.pins
    held = [(orbit, pins[cell]) for orbit in problem.orbits for cell in orbit if cell in pins] if pins else []
    return {**pins, **{cell: color for orbit, color in held for cell in orbit}}


def _cycles(orbits: Sequence[Sequence[Cell]], height: int, width: int) -> tuple[Array, Array]:
    """By cell: its twin, and whether it is the first of its orbit."""
    twins, leads = np.arange(height * width, dtype=np.uint32), np.ones(height * width, bool)
    twins[_numbered(orbits, width)] = _numbered([[*orbit[1:], orbit[0]] for orbit in orbits], width)
    leads[_numbered([orbit[1:] for orbit in orbits], width)] = False
    return twins, leads


def _neighbors(height: int, width: int, wraps: tuple[bool, bool]) -> Array:
    numbers = np.arange(height * width, dtype=np.uint32).reshape(height, width)
    if wraps[0]:
        numbers[[0, -1]] = numbers[[-2, 1]]
    if wraps[1]:
        numbers[:, [0, -1]] = numbers[:, [-2, 1]]
    sides = [np.roll(numbers, (-down, -across), (0, 1)).ravel() for down, across in AROUND]
    return np.column_stack(sides)


def _kinship(surface: Surface, twins: Array, groups: Array, around: Array) -> tuple[Array, ...]:
    """`orbit_sizes`, `kin`, `nearest_kin` and `lumps`, found by walking round all orbits at once."""
    sizes = np.ones(len(twins), np.int32)
    kin, nearest = np.zeros(len(twins), np.uint8), np.full(len(twins), _FAR, np.uint8)
    lumps, width = np.ones(groups.shape, np.int32), surface.columns + 2
    cells, others = np.arange(len(twins)), twins.astype(np.int64)
    while (is_other := cells != others).any():
        checkpoint()
        cells, others = cells[is_other], others[is_other]
        kin[cells] |= np.packbits(around[cells] == others[:, None], axis=1, bitorder="little")[:, 0]
        sizes[cells] += 1
        lumps[cells] += groups[cells] == groups[others]
        gaps = np.abs(np.subtract(np.divmod(cells, width), np.divmod(others, width)))
        for axis, length in enumerate((surface.rows, surface.columns)):
            gaps[axis] = np.minimum(gaps[axis], length - gaps[axis]) if surface.wraps[axis] else gaps[axis]
        nearest[cells] = np.minimum(nearest[cells], gaps.max(axis=0))
        others = twins[others].astype(np.int64)
    return sizes, kin, nearest, lumps


def _distances(families: Sequence[Quotas | Stencil], colors: int) -> tuple[Array, Array]:
    spacings, rivals = np.ones(colors + 1, np.int64), np.zeros((colors + 1, colors + 1), bool)
    for each in families:
        if isinstance(each, Spacing):
            spacings[each.index] = each.distance
        elif isinstance(each, Separation):
            rivals[each.index, each.rival] = each.index != each.rival
    return spacings, rivals


def _shapes(surface: Surface, families: Sequence[Quotas | Stencil]) -> Iterator[_Shape]:
    """The banned shapes. On a single line that wraps, a cell is its own neighbor and shapes fold flat."""
    rings = [
        length for length, wraps in zip((surface.rows, surface.columns), surface.wraps, strict=True) if wraps
    ]

    def folded(offsets: Sequence[Offset]) -> frozenset[Offset]:
        flat_down, flat_across = surface.shifted((0, 0), [(1, 1)])[0]
        return frozenset((down * flat_down, across * flat_across) for down, across in offsets)

    for each in families:
        if isinstance(each, Ban) and folded(each.same).isdisjoint(folded(each.other)):
            yield each.index, folded(each.same), folded(each.other)
        elif isinstance(each, Separation) and each.index == each.rival:
            yield each.index, folded([(0, 0), each.step]), frozenset()
        elif isinstance(each, Spacing) and any(length < each.distance for length in rings):
            yield each.index, folded([(0, 0)]), frozenset()


def _shape_tables(shapes: set[_Shape], colors: int) -> tuple[Array, Array]:
    """By color and pattern: the banned shapes that a cell of that color forms, and those that it spoils."""
    forms, spoils = np.zeros((2, colors + 1, 256), np.int8)
    patterns = np.arange(256)
    for index, same, other in shapes:
        for center in same | other:
            table = forms if center in same else spoils
            table[index] += patterns & _pattern(center, same | other) == _pattern(center, same)
    return forms, spoils


def _pattern(center: Offset, shape: frozenset[Offset]) -> int:
    row, column = center
    return sum(
        1 << bit for bit, (down, across) in enumerate(AROUND) if (row + down, column + across) in shape
    )
