"""The recipe of Kakuro: symmetric blocks, and digits whose sums can be made in few ways."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations, groupby
from math import log
from typing import Any, NamedTuple

from gridwright.algorithms.partitions import is_connected
from gridwright.jobs.clock import in_time
from gridwright.model.answers import HOLE
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, cells, shifted
from gridwright.model.square_grid import SquareGrid
from gridwright.recipes.orbits import orbit
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.clue_types import Sums
from gridwright.schema.fields import Field

_DIGITS = range(1, 10)
_LONGEST_RUNS = 5, 6, 6, 7
_SWEEPS = 5
_TEMPERATURES = {"easy": 0.12, "medium": 0.2}
_HIGH_TEMPERATURE = 0.25


class _Plan(NamedTuple):
    runs_at: dict[Cell, list[Sequence[Cell]]]
    digits: dict[Cell, int]


class CrossSums(Recipe[_Plan]):
    """The first row and the first column are blocks."""

    takes_symmetry = has_walls = True

    def __init__(self, clues: Field[Any], *, side: int = 10, symmetry: str = "rotational") -> None:
        super().__init__(side=side, symmetry=symmetry)
        self.clues = clues

    def require_possible(self, order: Order) -> None:
        if min(order.grid.rows, order.grid.columns) < 3:
            raise InputError(
                f"a {order.genre.title} puzzle needs at least 3 rows and 3 columns, with its clues"
            )

    def plan(self, order: Order) -> _Plan | None:
        white = _white_cells(order)
        runs = SquareGrid(order.grid.rows, order.grid.columns, set(order.grid.cells) - set(white)).runs
        if not white or max(map(len, runs)) > len(_DIGITS):
            return None
        plan = _Plan({cell: [] for cell in white}, {})
        for run in runs:
            for cell in run:
                plan.runs_at[cell].append(run)
        for _ in range(_SWEEPS):
            for cell in in_time(order.rng.sample(white, len(white))):
                _redraw(order, plan, cell)
        return plan if len(plan.digits) == len(white) else None

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        if spot not in plan.digits:
            return None
        changed = plan._replace(digits=dict(plan.digits))
        _redraw(order, changed, spot, banned=plan.digits[spot])
        for run in plan.runs_at[spot]:
            if (cell := order.rng.choice(run)) != spot and cell in doubts:
                _redraw(order, changed, cell)
        return None if changed.digits == plan.digits else changed

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        def total(first: Cell, axis: int) -> int | None:
            return (
                sum(map(plan.digits.__getitem__, plan.runs_at[first][axis])) if first in plan.digits else None
            )

        sums = {
            (row, column): Sums(total((row, column + 1), 0), total((row + 1, column), 1))
            for row, column in order.grid.cells
            if (row, column) not in plan.digits
        }
        clues = order.filled({cell: pair if any(pair) else HOLE for cell, pair in sums.items()})
        return Sketch(order.puzzle(**{self.clues.name: clues}), order.filled(plan.digits, HOLE))


def _white_cells(order: Order) -> list[Cell]:
    """Blocks are added until no run is long and no patch is wide. A cell alone in its run is blocked too."""
    rows, columns, rng = order.grid.rows - 1, order.grid.columns - 1, order.rng
    white, longest = set(cells(rows, columns)), rng.choice(_LONGEST_RUNS)
    lines = SquareGrid(rows, columns).lines

    def without(cell: Cell) -> set[Cell]:
        rest, doomed = set(white), [cell]
        for each in doomed:
            for row, column in rest.intersection(orbit(each, order.symmetry, rows, columns)):
                rest.remove((row, column))
                for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
                    if (row + 2 * down, column + 2 * across) not in rest:
                        doomed += rest.intersection([(row + down, column + across)])
        return rest

    for _ in in_time(range(rows * columns)):
        runs = (
            list(run) for line in lines for is_white, run in groupby(line, white.__contains__) if is_white
        )
        patches = (shifted(cell, cells(*shape)) for cell in sorted(white) for shape in ((3, 4), (4, 3)))
        crowded = [run for run in runs if len(run) > longest] + list(filter(white.issuperset, patches))
        if not crowded:
            break
        rest = without(rng.choice(rng.choice(crowded)))
        if len(white) - len(rest) <= 8 and rest and is_connected(rest):
            white = rest
    return sorted((row + 1, column + 1) for row, column in white)


@cache
def _vagueness() -> dict[tuple[int, int], float]:
    """For each length and sum, the logarithm of how many sets of digits make it."""
    ways = Counter((size, sum(digits)) for size in _DIGITS for digits in combinations(_DIGITS, size))
    return {key: log(count) for key, count in ways.items()}


def _redraw(order: Order, plan: _Plan, cell: Cell, banned: int = 0) -> None:
    """A Gibbs step. It favors sums that few sets make, and a low sum that crosses a high one."""
    others = [
        [plan.digits[at] for at in run if at != cell and at in plan.digits] for run in plan.runs_at[cell]
    ]
    temperature, vagueness = _TEMPERATURES.get(order.level, _HIGH_TEMPERATURE), _vagueness()
    costs = {
        digit: sum(vagueness[len(held) + 1, sum(held) + digit] for held in others)
        for digit in _DIGITS
        if digit != banned and not any(digit in held for held in others)
    }
    if costs:
        plan.digits[cell] = min(
            costs, key=lambda digit: costs[digit] + 4 * temperature * log(order.rng.expovariate(1) + 1e-9)
        )
