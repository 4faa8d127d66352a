"""The recipe of Kakuro: symmetric blocks, and digits whose sums can be made in few ways."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import combinations, groupby, product
from math import log, prod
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
_LAYOUTS_TO_CHOOSE_FROM = 2
_SWEEPS = 4
_SPARE_REDRAWS = 10
_TEMPERATURES = {"easy": 0.3, "medium": 0.45}
_HIGH_TEMPERATURE = 0.5
_USUAL_CELLS = 100
"""A smaller grid needs vaguer sums to have a hard spot, and a larger one has too many."""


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
        white = max((_white_cells(order) for _ in range(_LAYOUTS_TO_CHOOSE_FROM)), key=len)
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
        return _tightened(order, plan, white) if len(plan.digits) == len(white) else None

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        if spot not in plan.digits:
            return None
        changed = plan._replace(digits=dict(plan.digits))
        _redraw(order, changed, spot, banned=plan.digits[spot])
        return None if _tightened(order, changed, [spot]).digits == plan.digits else changed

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
        rest = max(map(without, rng.choices(rng.choice(crowded), k=3)), key=len)  # few go along with it
        if len(white) - len(rest) <= 8 and rest and is_connected(rest):
            white = rest
    return sorted((row + 1, column + 1) for row, column in white)


@cache
def _digits_of_sums() -> dict[tuple[int, int], int]:
    """For each length and sum, a mask of the digits that can have a part in it."""
    masks = defaultdict[tuple[int, int], int](int)
    for size in _DIGITS:
        for digits in combinations(_DIGITS, size):
            masks[size, sum(digits)] |= sum(1 << digit for digit in digits)
    return dict(masks)


def _redraw(order: Order, plan: _Plan, cell: Cell, banned: int = 0) -> None:
    """A Gibbs step. It favors sums that leave few digits where they cross, as a low one and a high one do."""
    masks, digits, costs = _digits_of_sums(), plan.digits, dict.fromkeys(_DIGITS, 0.0)

    def held_in(run: Sequence[Cell]) -> list[int]:
        return [digits[at] for at in run if at != cell and at in digits]

    def mask_of(run: Sequence[Cell]) -> int:
        return masks[len(held := held_in(run)), sum(held)]

    runs = plan.runs_at[cell]
    across, down = both = [held_in(run) for run in runs]
    for digit in banned, *across, *down:
        costs.pop(digit, None)
    crossings = [
        [mask_of(plan.runs_at[at][1 - axis]) for at in run if at != cell and at in digits]
        for axis, run in enumerate(runs)
    ]
    smallness = 1 if order.level == "easy" else _USUAL_CELLS / len(order.grid.cells)
    temperature = _TEMPERATURES.get(order.level, _HIGH_TEMPERATURE) * max(0.6, smallness**2)
    for digit in costs:
        own = [masks[len(held) + 1, sum(held) + digit] for held in both]
        shared = [own[0] & own[1], *[own[axis] & mask for axis in (0, 1) for mask in crossings[axis]]]
        costs[digit] = log(prod(map(int.bit_count, shared))) + temperature * log(order.rng.expovariate(1))
    if costs:
        digits[cell] = min(costs, key=costs.__getitem__)


def _tightened(order: Order, plan: _Plan, cells: Iterable[Cell]) -> _Plan:
    """Four digits at the corners of a rectangle must not be free to shift by turns up and down."""
    waiting = list(cells)
    for _ in in_time(range(2 * len(waiting) + _SPARE_REDRAWS)):
        if waiting and (corners := _loose_corners(plan, waiting[-1])):
            _redraw(order, plan, cell := order.rng.choice(corners), banned=plan.digits[cell])
            waiting += [at for at in corners if at not in waiting]
        elif waiting:
            waiting.pop()
    return plan


def _loose_corners(plan: _Plan, cell: Cell) -> list[Cell]:
    digits, (across, down) = plan.digits, plan.runs_at[cell]
    for side, below in product(across, down):
        far = below[0], side[1]
        if cell not in (side, below) and far in plan.runs_at[side][1] and far in plan.runs_at[below][0]:
            corners, shifts = [cell, far, side, below], set(range(-8, 9)) - {0}
            for at, sign in zip(corners, (1, 1, -1, -1), strict=True):
                taken = {digits[other] for run in plan.runs_at[at] for other in run if other not in corners}
                shifts &= {sign * (digit - digits[at]) for digit in _DIGITS if digit not in taken}
            if shifts - {(digits[low] - digits[high]) / 2 for high in (cell, far) for low in (side, below)}:
                return corners
    return []
