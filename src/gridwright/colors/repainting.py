"""Finds another grid where painting gave the same one again, as it does when most cells are pinned."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import cast

from gridwright.colors.model import Model
from gridwright.colors.painter import painter_for
from gridwright.colors.painting import Painting
from gridwright.colors.puzzle import ColorGrid
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import OutOfTime
from gridwright.jobs.seeds import seeds_from
from gridwright.model.geometry import Grid, entries

_MORE_SEEDS = 4
_EFFORT = 10_000_000


def other_than(painting: Painting) -> Painting | None:
    """Another grid of the same rules, or None if there is no other. Undecided, it is the same painting."""
    with suppress(OutOfEffort, OutOfTime):
        return next((other for other in _candidates(painting) if other.answer != painting.answer), None)
    return painting


def _candidates(painting: Painting) -> Iterator[Painting]:
    """Seeds come first, since a grid from the solver has none that would make it again."""
    assert painting.answer
    painter = painter_for(painting.rules)
    for seed in islice(seeds_from(painting.seed or 0), 1, 1 + _MORE_SEEDS):
        if (other := painter.paint(seed)).answer:
            yield other
    if grid := _solved_without(painter.model, painting.answer):
        painter.model.require_right(grid)
        yield Painting(ColorGrid(painting.rules), grid)


def _solved_without(model: Model, grid: Grid[int]) -> Grid[int] | None:
    if not model.suits_sat:
        raise OutOfEffort
    with Sat(model.board, model.all_rules) as sat:
        sat.forbid(model.board.has(cell, color) for cell, color in entries(grid) if cell in model.surface)
        return cast("Grid[int]", sat.answer()) if sat.solve(effort=_EFFORT) else None
