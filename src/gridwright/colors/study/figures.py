"""The figures that sum up fills."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import chain
from math import comb
from statistics import fmean
from typing import Any, NamedTuple

from gridwright.colors.ruleset import RuleSet
from gridwright.model.geometry import Cell, Grid, entries, grid_of


class Choices(NamedTuple):
    """How many colors a cell could take under adjacency alone, distribution alone, and both."""

    adjacency: int
    distribution: int
    both: int


class Means(NamedTuple):
    """The mean choices of a cell, and what they predict if the two kinds of rule are unrelated."""

    adjacency: float
    distribution: float
    both: float
    predicted_both: float
    conflict_rate: float
    """The chance that the colors left by adjacency and those left by distribution have none in common."""


@dataclass(frozen=True)
class Attempt:
    """How the filler fared by itself."""

    steps: int
    """Colors placed, those that were taken back included."""
    forks: int
    """Cells reached that had two or more colors to choose from."""
    dead_ends: int
    """Cells reached that had none."""
    deepest_backtrack: int
    """The most cells by which it fell back from the furthest that it had come."""
    longest_chain: int
    """The most cells in a row that had one color left."""
    most_filled: int
    finished: bool

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def choice_means(fills: Sequence[Sequence[Choices]], colors: int) -> dict[str, Means]:
    """For `first_half`, `second_half` and `all` of the steps; those without a step are left out."""
    middle = (len(fills[0]) + 1) // 2
    parts = {"first_half": slice(middle), "second_half": slice(middle, None), "all": slice(None)}
    steps = {name: list(chain(*[fill[part] for fill in fills])) for name, part in parts.items()}
    return {name: _means(some, colors) for name, some in steps.items() if some}


def fill_steps(rules: RuleSet, orders: Sequence[Sequence[Cell]]) -> Grid[float | None]:
    """When each cell is filled on average, from 0 for the first to 1 for the last. None at a pin or hole."""
    totals = dict.fromkeys(orders[0], 0)
    for order in orders:
        for step, cell in enumerate(order):
            totals[cell] += step
    last = max(1, len(totals) - 1) * len(orders)
    return grid_of(rules.rows, rules.columns, lambda cell: totals[cell] / last if cell in totals else None)


def center_step(steps: Grid[float | None]) -> float | None:
    """When the central quarter of the cells is filled on average: 0.5 without any pull, 0.125 at the most."""
    rows, columns = len(steps), len(steps[0])
    central = [
        step
        for (row, column), step in entries(steps)
        if step is not None
        and abs(2 * row + 1 - rows) <= rows / 2
        and abs(2 * column + 1 - columns) <= columns / 2
    ]
    return fmean(central) if central else None


def _means(steps: Sequence[Choices], colors: int) -> Means:
    return Means(
        fmean(step.adjacency for step in steps),
        fmean(step.distribution for step in steps),
        fmean(step.both for step in steps),
        fmean(step.adjacency * step.distribution / colors for step in steps),
        fmean(
            comb(colors - step.adjacency, step.distribution) / comb(colors, step.distribution)
            for step in steps
        ),
    )
