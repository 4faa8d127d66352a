"""Rules on shaded cells."""

from collections.abc import Iterator
from functools import partial

from gridwright.constraints.clause import Clause
from gridwright.constraints.connected import Connected
from gridwright.constraints.count import Count
from gridwright.model.geometry import Cell, describe
from gridwright.model.rules import Rule
from gridwright.model.words import capitalized
from gridwright.rules.spacing import not_adjacent
from gridwright.schema.layers import Variables


def wall(shaded: Variables) -> Iterator[Rule]:
    """The shaded cells connect, and fill no 2×2 block."""
    grid = shaded.grid
    yield Rule("connected", Connected(shaded.marked), grid.cells, "All shaded cells connect.")
    for block in grid.blocks(2, 2):
        sentence = capitalized(f"{block} is not all shaded.")
        yield Rule("pool", Count(shaded[block], at_most=3), block, sentence)


def scattered(shaded: Variables) -> Iterator[Rule]:
    """No two shaded cells share a side, and the unshaded cells form one group."""
    grid, cells = shaded.grid, shaded.grid.cells
    yield from not_adjacent(shaded)
    yield Rule("connected", Connected(shaded.unmarked), cells, "All unshaded cells connect.")
    if min(grid.rows, grid.columns) > 1:  # the smallest case of the same, which spares a solver most cuts
        for cell, beside in shaded.neighbors.items():
            way_out = Clause([-literal for literal in shaded[beside]])
            yield Rule("enclosed", way_out, beside, partial(_not_enclosed, cell))
    elif len(cells) == 1:
        yield Rule("connected", Count(shaded[cells], exactly=0), cells, "Some cell is unshaded.")


def _not_enclosed(cell: Cell) -> str:
    return f"Shaded cells may not close in {describe(cell)}."
