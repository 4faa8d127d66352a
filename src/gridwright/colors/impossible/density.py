"""Groups that need more of a color, or of two that stay apart, than the rules on neighbors leave room for."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridwright.colors.impossible.wording import of_groups, of_stencils, region_named
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict
from gridwright.constraints.families import Ban, Separation
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell
from gridwright.model.words import counted

Shape: TypeAlias = tuple[tuple[int, int, int, bool], ...]
"""A banned shape. For each cell: how far down and across it is, an ink, and whether it has that ink.

The colors in question are the *inks* 1 and up. Ink 0 stands for all the others.
"""

_STRIP = {1: 6, 2: 4}  # by the number of inks; the densest patterns repeat every two or three rows
_MOST_AREA = 20_000_000
_AREA_OF_A_START = 1_000


def crowding(model: Model) -> Iterator[Conflict]:
    area, limits = 0, _limits(model)
    for index, groups, colors, need in _dense_regions(model, list(limits)):
        checkpoint()
        family = model.implied[index]
        cells = [cell for group in groups for cell in family.groups[group]]
        region, bans = mask_of(cells), limits[colors]
        if most_cells(region, bans, colors) < need:
            for name in dict.fromkeys(ban.name for ban in bans):
                if most_cells(region, others := [ban for ban in bans if ban.name != name], colors) < need:
                    bans = others
            subject = region_named(family, groups)
            wanted = counted(need, f"{' or '.join(family.value_names[color] for color in colors)} cell")
            room = most_cells(region, bans, colors)
            text = f"{subject} must have {wanted}, but adjacency leaves room for at most {room:,}."
            yield (
                of_groups(model, index, groups, text),
                *of_stencils(model.rules, [(ban, cells) for ban in bans]),
            )
        if (area := area + region.size + _AREA_OF_A_START) > _MOST_AREA:
            return


def most_cells(region: NDArray[np.bool_], bans: Sequence[Ban | Separation], colors: Sequence[int]) -> int:
    """At least the most cells of `region` that one or two colors can have; exactly that, if it is narrow."""
    shapes = frozenset(_shape(ban, colors) for ban in bans)
    mirrored = frozenset(
        tuple((across, down, ink, has) for down, across, ink, has in each) for each in shapes
    )
    return min(_by_strips(region, shapes, len(colors)), _by_strips(region.T, mirrored, len(colors)))


def _limits(model: Model) -> dict[tuple[int, ...], list[Ban | Separation]]:
    """Each color with its bans; then each pair that stays apart, with the bans of both and that rule."""
    alone: dict[tuple[int, ...], list[Ban | Separation]] = {}
    paired: dict[tuple[int, ...], list[Ban | Separation]] = {}
    for ban in model.bans:
        alone.setdefault((ban.index,), []).append(ban)
    for stencil in model.stencils:
        if isinstance(stencil, Separation):
            pair = tuple(sorted({stencil.index, stencil.rival}))
            bans = [ban for color in pair for ban in alone.get((color,), ())]
            paired.setdefault(pair, bans).append(stencil)
    return alone | paired


def _dense_regions(
    model: Model, choices: Sequence[tuple[int, ...]]
) -> Iterator[tuple[int, Sequence[int], tuple[int, ...], int]]:
    """Single groups, the whole grid and pairs of groups, each with colors and the cells that they need there.

    A color can have a quarter of any region in cells that do not touch, and another color the quarter that
    lies diagonally between those. So only denser colors are of interest.
    """
    for index, family in enumerate(model.implied[: len(model.rules.distribution)]):
        numbers = range(len(family.groups))
        for groups in (*zip(numbers), numbers, *pairwise(numbers)):
            checkpoint()
            size = sum(len(family.groups[group]) for group in groups)
            for colors in choices:
                need = sum(family.least[group][color] for group in groups for color in colors)
                if 4 * need > size * len(colors):
                    yield index, groups, colors, need


def mask_of(cells: Sequence[Cell]) -> NDArray[np.bool_]:
    places = np.array(cells)
    places -= places.min(axis=0)
    region = np.zeros(places.max(axis=0) + 1, bool)
    region[*places.T] = True
    return region


def _shape(ban: Ban | Separation, colors: Sequence[int]) -> Shape:
    ink = 1 + colors.index(ban.index)
    if isinstance(ban, Separation):
        return (0, 0, ink, True), (*ban.step, 1 + colors.index(ban.rival), True)
    return tuple((*offset, ink, offset in ban.same) for offset in (*ban.same, *ban.other))


def _by_strips(region: NDArray[np.bool_], shapes: frozenset[Shape], inks: int) -> int:
    total = 0
    for top in range(0, len(region), _STRIP[inks]):
        strip = region[top : top + _STRIP[inks]]
        columns = (1 << np.arange(len(strip))) @ strip
        total += _most_in_strip(columns.astype(np.uint8).tobytes(), len(strip), shapes, inks)
    return total


@lru_cache(maxsize=4096)
def _most_in_strip(columns: bytes, height: int, shapes: frozenset[Shape], inks: int) -> int:
    """The best of all ways to place the inks, column by column. A column's cells are the bits of a byte."""
    checkpoint()
    penalties = _penalties(height, shapes, inks)
    inked = (_placings(height, inks) > 0) @ (1 << np.arange(height))
    best = np.zeros(len(inked))
    for before, column in pairwise([1, *columns]):
        if before or column:  # a gap is as good as any wider one, since the inks can simply stay out of it
            best = (best[:, None] + penalties).max(axis=0) + np.bitwise_count(inked & column)
    return int(best.max())


@cache
def _placings(height: int, inks: int) -> NDArray[np.int_]:
    """Each way to fill a column."""
    return np.array(list(product(range(inks + 1), repeat=height)))


@lru_cache(maxsize=256)
def _penalties(height: int, shapes: frozenset[Shape], inks: int) -> NDArray[np.float64]:
    """For each placing in one column and each in the next: 0, or minus infinity if that is banned."""
    placings = _placings(height, inks)
    left, right = np.broadcast_arrays(placings[:, None], placings[None, :])
    banned = np.zeros(left.shape[:2], bool)
    for shape in shapes:
        tall, wide, *_ = np.max(shape, axis=0)
        sides = (left, right) if wide else (right,)
        for top in range(height - tall):
            matches = [(sides[across][..., top + down] == ink) == has for down, across, ink, has in shape]
            banned |= np.all(matches, axis=0)
    return np.where(banned, -np.inf, 0)
