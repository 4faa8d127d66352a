"""Cells that `spacing` leaves too few colors for. These are pigeonhole arguments, at which SAT is poor."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gridwright.colors.impossible.density import mask_of
from gridwright.colors.impossible.wording import of_groups, of_stencils, region_named, with_remark
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict
from gridwright.constraints.families import Spacing
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell, cells, shifted
from gridwright.model.surface import Surface
from gridwright.model.words import counted

_MOST_AREA = 5_000_000
_AREA_OF_A_START = 1_000


def lack_of_space(model: Model) -> Iterator[Conflict]:
    if spaced := [stencil for stencil in model.stencils if isinstance(stencil, Spacing)]:
        yield from _full_square(model, spaced)
        yield from _full_groups(model, spaced)


def most_spaced(region: NDArray[np.bool_], distance: int, surface: Surface) -> int:
    """At least the most cells of `region` that can be `distance` apart, by covering it with squares."""
    down, across = (
        length // distance if wraps else length
        for length, wraps in zip((surface.rows, surface.columns), surface.wraps, strict=True)
    )
    return min(_by_strips(region, distance, across), _by_strips(region.T, distance, down))


def _full_square(model: Model, spaced: Sequence[Spacing]) -> Iterator[Conflict]:
    """A square in which no color comes twice, and which has more cells than there are colors."""
    rules, side = model.rules, min(stencil.distance for stencil in spaced)
    height, width = min(side, rules.rows), min(side, rules.columns)
    middle = shifted(((rules.rows - height) // 2, (rules.columns - width) // 2), cells(height, width))
    square = [cell for cell in middle if cell in model.surface]
    if len(spaced) == model.colors < len(square):
        remark = f"That takes {len(square):,} colors, not {model.colors}."
        yield with_remark(tuple(of_stencils(rules, [(stencil, square) for stencil in spaced])), remark)


def _full_groups(model: Model, spaced: Sequence[Spacing]) -> Iterator[Conflict]:
    area = 0
    for index, groups in _runs(model, max(stencil.distance for stencil in spaced)):
        checkpoint()
        if conflict := _overfilled(model, spaced, index, groups):
            yield conflict
        area += _AREA_OF_A_START + sum(len(model.quotas[index].groups[group]) for group in groups)
        if area > _MOST_AREA:
            return


def _runs(model: Model, longest: int) -> Iterator[tuple[int, range]]:
    """The whole grid; then single groups, pairs of groups and so on, as far as a spacing can reach."""
    sets = [len(family.groups) for family in model.quotas[: len(model.rules.distribution)]]
    yield from enumerate(map(range, sets))
    for length in range(1, longest + 1):
        for index, groups in enumerate(sets):
            yield from ((index, range(first, first + length)) for first in range(groups - length + 1))


def _overfilled(model: Model, spaced: Sequence[Spacing], index: int, groups: range) -> Conflict:
    family = model.implied[index]
    size = sum(len(family.groups[group]) for group in groups)
    least, most = (
        np.sum(bounds[groups.start : groups.stop], axis=0) for bounds in (family.least, family.most)
    )
    # Any region has room for one cell in `distance` squared.
    if not (tight := [each for each in spaced if most[each.index] * each.distance**2 > size]):
        return ()
    inside: list[Cell] = [cell for group in groups for cell in family.groups[group]]
    region = mask_of(inside)
    room = cache(lambda distance: most_spaced(region, distance, model.surface))
    tight = [each for each in tight if room(each.distance) < most[each.index]]
    most[[each.index for each in tight]] = [room(each.distance) for each in tight]
    if short := next((each for each in tight if most[each.index] < least[each.index]), None):
        wanted = counted(int(least[short.index]), f"{family.value_names[short.index]} cell")
        text = f"must have {wanted}, but spacing leaves room for at most {most[short.index]:,}"
        tight = [short]
    elif most.sum() < size:
        text = f"must have {counted(size, 'cell')}, but shares and spacing allow at most {most.sum():,}"
    else:
        return ()
    counts = of_groups(model, index, groups, f"{region_named(family, groups)} {text}.")
    return counts, *of_stencils(model.rules, [(each, inside) for each in tight])


def _by_strips(region: NDArray[np.bool_], distance: int, most_in_a_strip: int) -> int:
    total = 0
    for top in range(0, len(region), distance):
        squares = covered = 0
        for column in np.flatnonzero(region[top : top + distance].any(axis=0)).tolist():
            if column >= covered:
                squares, covered = squares + 1, column + distance
        total += min(squares, most_in_a_strip)
    return total
