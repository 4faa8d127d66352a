"""The pictures that suit a grid."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Grid
from gridwright.reasoning.generation.icons.catalog import Icon, icons
from gridwright.reasoning.generation.icons.fitting import fits_of

_SIDE_FOR_ALL = 30
_LEAST_SPAN = 0.5


class Choice(NamedTuple):
    name: str
    cells: Grid[bool]


def reads_well(icon: Icon, rows: int, columns: int) -> bool:
    return min(rows, columns) >= icon.least_side and any(
        fit.reads_well for fit in fits_of(icon.glyph, rows, columns)
    )


def side_for(icon: Icon, least: int) -> int:
    """The side of the smallest square, from `least` up, in which an icon reads well."""
    sides = (side for side in range(least, _SIDE_FOR_ALL) if reads_well(icon, side, side))
    return next(sides, max(least, _SIDE_FOR_ALL))


def shuffled(rows: int, columns: int, rng: Random) -> Iterator[Choice]:
    """Every picture that reads well, each in one of its good fits. Those that leave much bare come last."""
    small = []
    for icon in in_time(rng.sample(icons(), len(icons()))):
        if reads_well(icon, rows, columns):
            fit = rng.choice([fit for fit in fits_of(icon.glyph, rows, columns) if fit.reads_well])
            if fit.span >= _LEAST_SPAN:
                yield Choice(icon.name, fit.cells)
            else:
                small.append(Choice(icon.name, fit.cells))
    yield from small
