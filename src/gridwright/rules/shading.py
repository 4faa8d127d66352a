"""Rules on shaded cells."""

from collections.abc import Iterator

from gridwright.constraints.connected import Connected
from gridwright.constraints.count import Count
from gridwright.constraints.each import Each
from gridwright.model.geometry import Cell, describe
from gridwright.model.rules import Rule
from gridwright.model.sites import Area
from gridwright.model.words import capitalized
from gridwright.rules.spacing import not_adjacent
from gridwright.schema.layers import Variables


def wall(shaded: Variables) -> Iterator[Rule | Each]:
    """The shaded cells connect, and fill no 2×2 block."""
    grid, blocks = shaded.grid, shaded.grid.blocks(2, 2)
    yield Rule("connected", Connected(shaded.marked), grid.cells, "All shaded cells connect.")
    yield Each("pool", blocks, shaded.each(blocks), _no_pool, at_most=3)


def _no_pool(block: Area) -> str:
    return capitalized(f"{block} is not all shaded.")


def scattered(shaded: Variables) -> Iterator[Rule | Each]:
    """No two shaded cells share a side, and the unshaded cells form one group."""
    grid, cells = shaded.grid, shaded.grid.cells
    yield from not_adjacent(shaded)
    yield Rule("connected", Connected(shaded.unmarked), cells, "All unshaded cells connect.")
    clear, neighbors = shaded.unmarked
    # The smallest case of the same spares a solver most cuts. It is sound only where there is always another
    # unshaded cell to be cut off from, which a single line or a grid with gaps may lack.
    if min(grid.rows, grid.columns) > 1 and len(neighbors) == grid.rows * grid.columns:
        ways_out = [[clear[cell] for cell in near] for near in neighbors.values()]
        yield Each("enclosed", [*neighbors], ways_out, _not_enclosed, sites=neighbors.__getitem__)
    elif len(cells) == 1:
        yield Rule("connected", Count(shaded[cells], exactly=0), cells, "Some cell is unshaded.")


def _not_enclosed(cell: Cell) -> str:
    return f"Shaded cells may not close in {describe(cell)}."
