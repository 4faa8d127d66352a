"""What artists look for in a grid, as numbers."""

from itertools import pairwise
from typing import NamedTuple

from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import SIDES, Grid, entries, shifted


class Measures(NamedTuple):
    """A block is a patch of one color, joined by the sides of its cells."""

    horizontal: float
    """The share of neighbors in a row that have one color."""
    vertical: float
    largest_block: int
    mean_block: float

    def to_json(self) -> dict[str, float]:
        return self._asdict()


def measures_of(grid: Grid[int]) -> Measures:
    sizes = _block_sizes(grid)
    return Measures(_alike(grid), _alike(tuple(zip(*grid, strict=True))), max(sizes), sum(sizes) / len(sizes))


def _alike(lines: Grid[int]) -> float:
    pairs = (pair for line in lines for pair in pairwise(line))
    alike = [first == second for first, second in pairs if isinstance(first, int) and isinstance(second, int)]
    return sum(alike) / max(1, len(alike))


def _block_sizes(grid: Grid[int]) -> list[int]:
    """A flood fill of its own, since `components` takes twice as long over so many tiny blocks."""
    unseen, sizes = {cell: color for cell, color in entries(grid) if isinstance(color, int)}, []
    while unseen:
        checkpoint()
        first, color = unseen.popitem()
        block = [first]
        for cell in block:
            for neighbor in shifted(cell, SIDES):
                if unseen.get(neighbor) == color:
                    del unseen[neighbor]
                    block.append(neighbor)
        sizes.append(len(block))
    return sizes
