"""Rules that keep marks apart."""

from collections.abc import Iterator
from functools import partial

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Count
from gridwright.model.geometry import Cell, describe
from gridwright.model.rules import Rule
from gridwright.schema.layers import Variables


def not_adjacent(shaded: Variables) -> Iterator[Rule]:
    """No two shaded cells share a side."""
    literals, neighbors = shaded.marked
    for cell, literal in literals.items():
        for other in neighbors[cell]:
            if cell < other:
                apart = Clause([-literal, -literals[other]])
                yield Rule("adjacent", apart, (cell, other), partial(_not_both, cell, other))


def _not_both(one: Cell, other: Cell) -> str:
    return f"The neighbors at {describe(one)} and {describe(other)} are not both shaded."


def not_touching(marks: Variables, noun: str) -> Iterator[Rule]:
    """No two marks touch, not even at a corner. `noun` is what one is called, such as "star"."""
    grid = marks.grid
    for block in grid.blocks(min(2, grid.rows), min(2, grid.columns)):
        if len(literals := marks[block]) > 1:
            sentence = f"No {noun} touches another, so {block} has at most one."
            yield Rule("touching", Count(literals, at_most=1), block, sentence)
