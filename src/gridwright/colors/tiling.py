"""Grids that repeat a tile. Tight rules often have one, and SAT finds it far sooner than a whole grid."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice, product
from random import Random
from typing import Any, NamedTuple, TypeAlias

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
from gridwright.model.geometry import Cell, cells
from gridwright.model.rules import Rule
from gridwright.model.surface import Surface

Array: TypeAlias = NDArray[Any]

_LONGEST_SIDE = 16
_MOST_BOOLEANS = 3_000
_MOST_MEAN_WEIGHT = 16

# In propagations, of which a few million take a second.
_BUDGET_TO_FIND, _BUDGET_TO_GROW = 500_000, 60_000
_EFFORT_OF_A_TILE = 50_000
_COST_OF_A_TILE, _COST_OF_A_RULE = 2_000, 20


class Tile(NamedTuple):
    """With a `shear`, each of its rows is the one above, moved so many cells to the left."""

    rows: int
    columns: int
    shear: int = 0

    @property
    def variables(self) -> int:
        return self.columns if self.shear else self.rows * self.columns

    def variable_at(self, row: Any, column: Any) -> Any:
        """For a cell of the grid, or for arrays of rows and columns."""
        if self.shear:
            return (column + self.shear * row) % self.columns
        return row % self.rows * self.columns + column % self.columns

    def board(self, colors: int) -> Board:
        tied: list[list[Cell]] = [[] for _ in range(self.variables)]
        for cell in cells(self.rows, self.columns):
            tied[self.variable_at(*cell)].append(cell)
        return Board(self.rows, self.columns, range(colors), tied)


class Tiling:
    """Its grids are starts for the search. Beside a hole or in a very large group, they may have faults."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._lengths = model.rules.rows, model.rules.columns
        self._cells = np.array(model.surface.cells()).T
        self._labels = [np.array(labels)[*self._cells] for labels in model.labels]
        self._budget = 0

    def grid(self, seed: int) -> Array | None:
        """A random grid with as large a tile as a little work allows, if any tile is known to fit."""
        if self._first is None:
            return None
        dice, (tile, colors) = Random(seed), self._first
        self._budget, options, failed = _BUDGET_TO_GROW, [tile], set()
        while options and self._budget > 0:
            if (found := self._colored(larger := dice.choice(options), dice)) is None:
                failed.add(larger)
            else:
                tile, colors = larger, found
            options = [each for each in self._larger(tile) if each not in failed]
        grid: Array = colors[tile.variable_at(*np.indices(self._lengths))]
        return grid

    @cached_property
    def _first(self) -> tuple[Tile, Array] | None:
        self._budget = _BUDGET_TO_FIND
        for tile in filter(self._suits, self._candidates()):
            if self._budget < 0:
                break
            if (colors := self._colored(tile, Random(0))) is not None:
                return tile, colors
        return None

    def _candidates(self) -> Iterator[Tile]:
        """The likeliest first: colors × colors, then small ones whose sides suit the grid or the colors."""
        colors = self._model.colors

        def odds_against(size: tuple[int, ...]) -> int:
            pairs = zip(size, self._lengths, strict=True)
            strays = sum(bool(length % side and side % colors) for side, length in pairs)
            return math.prod(size) << 2 * strays

        yield from (Tile(colors, colors, shear) for shear in range(colors))
        sides = [sorted({*range(1, _LONGEST_SIDE + 1), colors, length}) for length in self._lengths]
        yield from (
            Tile(*size) for size in sorted(product(*sides), key=odds_against) if set(size) != {colors}
        )

    def _larger(self, tile: Tile) -> Iterator[Tile]:
        """The next tile in each direction. It holds copies of this one, and so can be colored too."""
        rows, columns, shear = tile
        taller = (Tile(side, columns) for side in _multiples(rows, self._lengths[0]))
        wider = (Tile(rows, side) for side in _multiples(columns, self._lengths[1]))
        for tiles in [[Tile(rows, columns)]] if shear else [taller, wider]:
            yield from islice(filter(self._suits, tiles), 1)

    def _suits(self, tile: Tile) -> bool:
        axes = zip(tile[:2], self._lengths, self._model.surface.wraps, strict=True)
        fits = all(side <= length and not (wraps and length % side) for side, length, wraps in axes)
        return fits and tile != (*self._lengths, 0) and tile.variables * self._model.colors <= _MOST_BOOLEANS

    def _colored(self, tile: Tile, dice: Random) -> Array | None:
        """A random color for each of its variables, if SAT soon finds some that obey the rules."""
        checkpoint()
        colors, folded = self._model.colors, list[Constraint]()
        board, places = tile.board(colors), tile.variable_at(*self._cells)
        self._budget -= _COST_OF_A_TILE + len(places) * len(self._labels) // 32
        for count in self._counts(board, places):
            if count is None:
                return None
            folded.append(count)
        folded += [*self._pins(tile, board), *self._likenesses(tile, board, places)]
        rules = [*[Rule("tile", each, (), "") for each in folded], *self._stencils(board)]
        self._budget -= _COST_OF_A_RULE * len(rules)
        with Sat(board, rules) as sat, suppress(OutOfEffort):
            wishes = [dice.randrange(colors) for _ in range(tile.variables)]
            sat.prefer(
                board.literal(variable, color) * (1 if color == wish else -1)
                for variable, wish in enumerate(wishes)
                for color in range(colors)
            )
            try:
                if sat.solve(effort=_EFFORT_OF_A_TILE):
                    return np.ravel(np.array(sat.answer()))[: tile.variables]
            finally:
                self._budget -= sat.spent()
        return None

    def _stencils(self, board: Board) -> Iterator[Rule]:
        """The rules on neighbors, which hold across each edge where the tile meets a copy."""
        (down, across), (rows, columns) = self._model.surface.wraps, self._lengths
        wraps = down or board.rows < rows, across or board.columns < columns
        torus = Surface(board.rows, board.columns, wraps)
        for stencil in self._model.stencils:
            if not isinstance(stencil, Likeness):
                folded = replace(stencil, surface=torus)
                anchors = {board.variable_at[anchor]: anchor for anchor in folded.anchors()}
                yield from (folded.rule(board, at) for at in anchors.values() if folded.cells_at(at))

    def _counts(self, board: Board, places: Array) -> Iterator[Count | None]:
        """Each group as it falls on the tile, and None for a count that no tile can make."""
        area = len(board.tiles)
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

    def _pins(self, tile: Tile, board: Board) -> Iterator[Clause]:
        pins = {(tile.variable_at(*cell), color) for cell, color in self._model.pins.items()}
        return (Clause([board.literal(*pin)]) for pin in sorted(pins))

    def _likenesses(self, tile: Tile, board: Board, places: Array) -> Iterator[Clause]:
        for image in images(self._model.rules):
            for pair in np.unique(places * tile.variables + tile.variable_at(*image(*self._cells))).tolist():
                place, other = divmod(pair, tile.variables)
                for color in range(self._model.colors * (place != other)):
                    yield Clause([-board.literal(place, color), board.literal(other, color)])


def _multiples(side: int, length: int) -> list[int]:
    """The longer sides that hold whole copies of `side`, and then all of `length`."""
    return [*range(2 * side, length, side), length] if side < length else []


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
