"""Grids that repeat a tile. Tight rules often have one, and SAT finds it where the whole grid is too much."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridwright.colors.model import Model
from gridwright.colors.symmetry import images
from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Count
from gridwright.constraints.families import Likeness
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.rules import Rule
from gridwright.model.surface import Surface

Array: TypeAlias = NDArray[Any]
Period: TypeAlias = tuple[int, int]
"""The rows and columns of a tile."""

_LONGEST_SIDE = 16
_MOST_BOOLEANS = 3_000
_MOST_MEAN_WEIGHT = 16

# In propagations, of which a few million take a second.
_BUDGET_TO_FIND, _BUDGET_TO_GROW = 2_000_000, 60_000
_EFFORT_OF_A_TILE = 50_000
_COST_OF_A_TILE, _COST_OF_A_RULE = 2_000, 20


class Tiling:
    """A grid from here is a start for the search: beside a hole or in a very large group, it may have faults."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._lengths = model.rules.rows, model.rules.columns
        self._cells = np.array(model.surface.cells()).T
        self._labels = [np.array(labels)[*self._cells] for labels in model.labels]
        self._budget = 0

    def grid(self, seed: int) -> Array | None:
        """A random grid with as large a tile as a little work allows, if any tile is known to fit."""
        if self._smallest is None:
            return None
        dice, (period, tile) = Random(seed), self._smallest
        self._budget, failed = _BUDGET_TO_GROW, set()
        larger: Period | None = period
        while larger and self._budget > 0:
            if (found := self._tile(larger, dice)) is None:
                failed.add(larger)
            else:
                period, tile = larger, found
            options = [each for each in self._multiples(period) if each not in failed]
            larger = dice.choice(options) if options else None
        rows, columns = np.indices(self._lengths)
        grid: Array = tile[rows % period[0], columns % period[1]]
        return grid

    @cached_property
    def _smallest(self) -> tuple[Period, Array] | None:
        self._budget = _BUDGET_TO_FIND
        for period in self._periods():
            if self._budget < 0:
                break
            if (tile := self._tile(period, Random(0))) is not None:
                return period, tile
        return None

    def _periods(self) -> list[Period]:
        """The likeliest first: colors × colors, then small ones whose sides suit the grid or the colors."""
        colors = self._model.colors

        def odds_against(period: Period) -> int:
            strays = sum(
                bool(n % side and side % colors) for side, n in zip(period, self._lengths, strict=True)
            )
            return (period != (colors, colors)) * math.prod(period) << 2 * strays

        sides = [
            {*range(1, min(length, _LONGEST_SIDE)), _LONGEST_SIDE, colors, length} for length in self._lengths
        ]
        periods = [(height, width) for height, width in product(*map(sorted, sides))]
        return sorted(filter(self._suits, periods), key=odds_against)

    def _multiples(self, period: Period) -> Iterator[Period]:
        """The next larger tile in each direction. It holds copies of this one, and so is sure to fit too."""
        for axis, length in enumerate(self._lengths):
            for side in (*range(2 * period[axis], length, period[axis]), length):
                larger = (period[0], side) if axis else (side, period[1])
                if side >= min(2 * period[axis], length) and larger != period and self._suits(larger):
                    yield larger
                    break

    def _suits(self, period: Period) -> bool:
        axes = zip(period, self._lengths, self._model.surface.wraps, strict=True)
        fits = all(side <= length and not (wraps and length % side) for side, length, wraps in axes)
        return fits and period != self._lengths and math.prod(period) * self._model.colors <= _MOST_BOOLEANS

    def _tile(self, period: Period, dice: Random) -> Array | None:
        checkpoint()
        board, colors = Board(*period, range(self._model.colors)), self._model.colors
        self._budget -= _COST_OF_A_TILE + len(self._cells[0]) * len(self._labels) // 8
        counts = []
        for count in self._counts(board):
            if count is None:
                return None
            counts.append(count)
        folded: list[Constraint] = [*counts, *self._pins(board), *self._likenesses(board)]
        rules = [*[Rule("tile", each, (), "") for each in folded], *self._stencils(board)]
        self._budget -= _COST_OF_A_RULE * len(rules)
        with Sat(board, rules) as sat:
            wishes = {cell: dice.randrange(colors) for cell in board.variable_at}
            sat.prefer(
                board.has(at, k) * (1 if k == wishes[at] else -1) for at in wishes for k in range(colors)
            )
            try:
                return np.array(sat.answer()) if sat.solve(effort=_EFFORT_OF_A_TILE) else None
            except OutOfEffort:
                return None
            finally:
                self._budget -= sat.effort

    def _stencils(self, board: Board) -> Iterator[Rule]:
        """The rules on neighbors, which hold across each edge where the tile meets a copy."""
        (down, across), (rows, columns) = self._model.surface.wraps, self._lengths
        torus = Surface(
            board.rows, board.columns, (down or board.rows < rows, across or board.columns < columns)
        )
        for stencil in self._model.stencils:
            if not isinstance(stencil, Likeness):
                yield from replace(stencil, surface=torus).rules(board)

    def _counts(self, board: Board) -> Iterator[Count | None]:
        """Each group as it falls on the tile, and None for a count that no tile can make."""
        area, places = board.rows * board.columns, self._places(board, *self._cells)
        for family, labels in zip(self._model.quotas, self._labels, strict=True):
            keys, weights = np.unique(labels * area + places, return_counts=True)
            ends = np.searchsorted(keys, area * np.arange(len(family.groups) + 1)).tolist()
            held, times = tuple((keys % area).tolist()), tuple(weights.tolist())
            bounds = zip(ends, ends[1:], map(tuple, family.least), map(tuple, family.most), strict=False)
            for variables, repeats, least, most in dict.fromkeys(
                (held[start:end], times[start:end], least, most) for start, end, least, most in bounds
            ):
                for color, limits in enumerate(zip(least, most, strict=True)):
                    yield _weighted([board.literal(each, color) for each in variables], repeats, *limits)

    def _pins(self, board: Board) -> Iterator[Clause]:
        pins = {(self._places(board, *cell), color) for cell, color in self._model.pins.items()}
        return (Clause([board.literal(*pin)]) for pin in sorted(pins))

    def _likenesses(self, board: Board) -> Iterator[Clause]:
        area, places = board.rows * board.columns, self._places(board, *self._cells)
        for image in images(self._model.rules):
            for pair in np.unique(places * area + self._places(board, *image(*self._cells))).tolist():
                place, other = divmod(pair, area)
                for color in range(self._model.colors * (place != other)):
                    yield Clause([-board.literal(place, color), board.literal(other, color)])

    @staticmethod
    def _places(board: Board, rows: Any, columns: Any) -> Any:
        """The tile's variable for a cell of the grid, or for arrays of them."""
        return rows % board.rows * board.columns + columns % board.columns


def _weighted(literals: list[int], weights: tuple[int, ...], least: int, most: int) -> Count | None:
    """The count in its lowest terms. Where those are still large, one that comes near it."""
    unit, size = math.gcd(*weights), sum(weights)
    low, high = -(-least // unit), most // unit
    if low > high:
        return None
    if size > _MOST_MEAN_WEIGHT * unit * len(literals):
        return Count(
            literals, at_least=least * len(literals) // size, at_most=-(-most * len(literals) // size)
        )
    return Count(literals, at_least=low, at_most=high, weights=[weight // unit for weight in weights])
