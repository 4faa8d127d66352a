"""Groups that need more of a color than its adjacency rules leave room for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridwright.colors.impossible.obstacle import Conflict
from gridwright.colors.impossible.wording import groups_named, of_groups, of_stencils
from gridwright.colors.model import Model
from gridwright.constraints.families import Ban
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell, Offset
from gridwright.model.words import counted

Shapes: TypeAlias = frozenset[tuple[tuple[Offset, ...], tuple[Offset, ...]]]
"""The `same` and `other` cells of some bans."""

_STRIP = 6  # the densest patterns repeat every two or three rows
_MOST_AREA = 20_000_000
_AREA_OF_A_START = 1_000


def crowding(model: Model) -> Iterator[Conflict]:
    area = 0
    for index, groups, color, need in _dense_regions(model):
        checkpoint()
        family = model.implied[index]
        cells = [cell for group in groups for cell in family.groups[group]]
        region, bans = mask_of(cells), [ban for ban in model.bans if ban.index == color]
        if most_cells(region, bans) < need:
            for name in dict.fromkeys(ban.name for ban in bans):
                if most_cells(region, others := [ban for ban in bans if ban.name != name]) < need:
                    bans = others
            subject = "The grid" if len(groups) == len(family.groups) else groups_named(family, groups)
            wanted = counted(need, f"{family.value_names[color]} cell")
            room = most_cells(region, bans)
            text = f"{subject} must have {wanted}, but adjacency leaves room for at most {room:,}."
            yield (
                of_groups(model, index, groups, text),
                *of_stencils(model.rules, [(ban, cells) for ban in bans]),
            )
        if (area := area + region.size + _AREA_OF_A_START) > _MOST_AREA:
            return


def most_cells(region: NDArray[np.bool_], bans: Sequence[Ban]) -> int:
    """At least the most cells of `region` that one color can have; exactly that, if the region is narrow."""
    shapes = frozenset((tuple(ban.same), tuple(ban.other)) for ban in bans)
    mirrored = frozenset((_transposed(same), _transposed(other)) for same, other in shapes)
    return min(_by_strips(region, shapes), _by_strips(region.T, mirrored))


def _dense_regions(model: Model) -> Iterator[tuple[int, Sequence[int], int, int]]:
    """Single groups, the whole grid and pairs of groups, each with a color and the cells that it needs there.

    A quarter of any region can be had in cells that do not touch, so only denser colors are of interest.
    """
    restricted = sorted({ban.index for ban in model.bans})
    for index, family in enumerate(model.implied[: len(model.rules.distribution)]):
        numbers = range(len(family.groups))
        for groups in (*zip(numbers), numbers, *pairwise(numbers)):
            size = sum(len(family.groups[group]) for group in groups)
            for color in restricted:
                need = sum(family.least[group][color] for group in groups)
                if 4 * need > size:
                    yield index, groups, color, need


def mask_of(cells: Sequence[Cell]) -> NDArray[np.bool_]:
    places = np.array(cells)
    places -= places.min(axis=0)
    region = np.zeros(places.max(axis=0) + 1, bool)
    region[*places.T] = True
    return region


def _by_strips(region: NDArray[np.bool_], shapes: Shapes) -> int:
    total = 0
    for top in range(0, len(region), _STRIP):
        strip = region[top : top + _STRIP]
        columns = (1 << np.arange(len(strip))) @ strip
        total += _most_in_strip(columns.astype(np.uint8).tobytes(), len(strip), shapes)
    return total


@lru_cache(maxsize=4096)
def _most_in_strip(columns: bytes, height: int, shapes: Shapes) -> int:
    """The best of all ways to place the color, column by column. A column's cells are the bits of a byte."""
    checkpoint()
    penalties, placings = _penalties(height, shapes), np.arange(1 << height)
    best = np.zeros(1 << height)
    for before, column in pairwise([1, *columns]):
        if before or column:  # a gap is as good as any wider one, since the color can simply stay out of it
            best = (best[:, None] + penalties).max(axis=0) + np.bitwise_count(placings & column)
    return int(best.max())


@lru_cache(maxsize=256)
def _penalties(height: int, shapes: Shapes) -> NDArray[np.float64]:
    """For each placing of the color in one column and in the next: 0, or minus infinity if it is banned."""
    left, right = np.indices((1 << height, 1 << height))
    banned = np.zeros(left.shape, bool)
    for same, other in shapes:
        tall, wide = np.max([*same, *other], axis=0)
        sides = (left, right) if wide else (right,)
        for top in range(height - tall):
            matches = [
                (sides[across] >> (top + down) & 1) == ((down, across) in same)
                for down, across in same + other
            ]
            banned |= np.all(matches, axis=0)
    return np.where(banned, -np.inf, 0)


def _transposed(offsets: Sequence[Offset]) -> tuple[Offset, ...]:
    return tuple((across, down) for down, across in offsets)
