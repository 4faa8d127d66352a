"""Rules that keep marks apart."""

from collections.abc import Iterator, Sequence

from gridwright.constraints.each import Each
from gridwright.model.geometry import Cell, describe
from gridwright.model.sites import Area
from gridwright.schema.layers import Variables


def not_adjacent(shaded: Variables) -> Iterator[Each]:
    """No two shaded cells share a side."""
    clear, neighbors = shaded.unmarked
    pairs = [(cell, other) for cell, near in neighbors.items() for other in near if cell < other]
    yield Each("adjacent", pairs, [[clear[cell], clear[other]] for cell, other in pairs], _not_both)


def _not_both(pair: Sequence[Cell]) -> str:
    return f"The neighbors at {describe(pair[0])} and {describe(pair[1])} are not both shaded."


def not_touching(marks: Variables, noun: str) -> Iterator[Each]:
    """No two marks touch, not even at a corner. `noun` is what one is called, such as "star"."""
    grid = marks.grid
    blocks = grid.blocks(min(2, grid.rows), min(2, grid.columns))
    crowded = {block: row for block, row in zip(blocks, marks.each(blocks), strict=True) if len(row) > 1}

    def sentence(block: Area) -> str:
        return f"No {noun} touches another, so {block} has at most one."

    yield Each("touching", [*crowded], [*crowded.values()], sentence, at_most=1)
