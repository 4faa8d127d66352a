"""Rules that keep marks apart."""

from collections.abc import Iterator

from gridwright.constraints.count import Count
from gridwright.model.geometry import describe
from gridwright.model.rules import Rule
from gridwright.schema.layers import Variables


def not_adjacent(shaded: Variables) -> Iterator[Rule]:
    """No two shaded cells share a side."""
    for link in shaded.grid.links:
        one, other = pair = link.ends
        sentence = f"The neighbors at {describe(one)} and {describe(other)} are not both shaded."
        yield Rule("adjacent", Count(shaded[pair], at_most=1), pair, sentence)


def not_touching(marks: Variables, noun: str) -> Iterator[Rule]:
    """No two marks touch, not even at a corner. `noun` is what one is called, such as "star"."""
    grid = marks.grid
    for block in grid.blocks(min(2, grid.rows), min(2, grid.columns)):
        if len(literals := marks[block]) > 1:
            sentence = f"No {noun} touches another, so {block} has at most one."
            yield Rule("touching", Count(literals, at_most=1), block, sentence)
