"""The cell-by-cell filler: the most constrained cell next, a random color, and back from each dead end."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from gridwright.colors.model import Model
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.study.easel import Easel
from gridwright.colors.study.figures import Attempt, Choices
from gridwright.colors.study.fill import Fill
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Grid, grid_of


@dataclass
class _Tally:
    steps: int = 0
    forks: int = 0
    dead_ends: int = 0
    deepest_backtrack: int = 0
    longest_chain: int = 0
    most_filled: int = 0


class _Step(NamedTuple):
    spot: int
    untried: list[int]
    choices: Choices
    chain: int
    """How many cells in a row, up to this one, had one color left."""


def attempt(model: Model, seed: int, most_steps: int) -> tuple[Attempt, Fill | None]:
    """Try to fill the grid. The fill is None if the steps ran out, or every way led to a dead end."""
    easel, random, tally = Easel(model, seed), Random(seed), _Tally()
    path: list[_Step] = []
    while (spot := easel.most_constrained()) is not None and tally.steps < most_steps:
        checkpoint()
        allowed, choices = easel.options(spot)
        random.shuffle(allowed)
        chain = path[-1].chain if path else 0
        path.append(_Step(spot, allowed, choices, chain + 1 if len(allowed) == 1 else 0))
        tally.forks += len(allowed) > 1
        tally.dead_ends += not allowed
        tally.longest_chain = max(tally.longest_chain, path[-1].chain)
        while path and not path[-1].untried:
            path.pop()
            if path:
                easel.lift(path[-1].spot)
        tally.deepest_backtrack = max(tally.deepest_backtrack, tally.most_filled - max(0, len(path) - 1))
        if not path:
            break
        easel.place(path[-1].spot, path[-1].untried.pop())
        tally.steps += 1
        tally.most_filled = max(tally.most_filled, len(path))
    rules = model.rules
    grid = grid_of(rules.rows, rules.columns, easel.color_at)
    if spot is not None or model.first_broken(grid):  # pins alone may break a rule
        return Attempt(**vars(tally), finished=False), None
    order, choices_made = tuple(easel.cell(step.spot) for step in path), tuple(step.choices for step in path)
    fill = Fill(ColorGrid(rules), grid, order, choices_made, replayed=False)
    return Attempt(**vars(tally), finished=True), fill


def replay(model: Model, puzzle: ColorGrid, grid: Grid[int]) -> Fill:
    """The way that the filler would have gone, had it picked the color of `grid` at every fork."""
    easel, order, choices = Easel(model, puzzle.seed or 0), [], []
    while (spot := easel.most_constrained()) is not None:
        checkpoint()
        row, column = easel.cell(spot)
        order.append((row, column))
        choices.append(easel.options(spot)[1])
        easel.place(spot, grid[row][column])
    return Fill(puzzle, grid, tuple(order), tuple(choices), replayed=True)
