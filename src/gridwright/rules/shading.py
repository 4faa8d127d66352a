"""Rules on shaded cells."""

from collections.abc import Iterator

from gridwright.constraints.connected import Connected
from gridwright.constraints.count import Count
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
    cells = shaded.grid.cells
    yield from not_adjacent(shaded)
    yield Rule("connected", Connected(shaded.unmarked), cells, "All unshaded cells connect.")
    if len(cells) == 1:
        yield Rule("connected", Count(shaded[cells], exactly=0), cells, "Some cell is unshaded.")
