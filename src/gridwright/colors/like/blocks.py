"""The small blocks of a picture, and the mix of colors in each that comes nearest to it within the rules."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridwright.colors.groups import labels
from gridwright.colors.impossible.density import most_cells
from gridwright.colors.like.tones import Array
from gridwright.colors.model import Model
from gridwright.colors.ruleset import Distribution
from gridwright.jobs.clock import in_time

_ROUNDS, _STEP, _SETTLED = 300, 3.0, 1e-4
_PRICE_OF_SPECKLE = 0.05
"""Of two mixes with one tone, this prefers the one whose inks are nearer to it."""
_SAMPLE = 12


class _Limits(NamedTuple):
    """Bounds on each color's share of some groups. Entry `i` says how much of a group lies in a block."""

    groups: Array
    blocks: Array
    of_group: Array
    of_block: Array
    least: Array
    most: Array


class Blocks:
    """Blocks of about `side` × `side` cells that look square. A *mix* has each color's share of each."""

    def __init__(self, model: Model, side: int) -> None:
        rules, stretch = model.rules, math.sqrt(model.rules.cell_aspect or 1)
        height = min(rules.rows, side * side, max(1, round(side / stretch)))
        self._model, self._cells = model, np.array(model.surface.cells()).T
        self._spec = Distribution(
            "blocks", rows=height, columns=min(rules.columns, round(side * side / height))
        )
        places = np.array(labels(self._spec, rules.rows, rules.columns))[*self._cells]
        _, self._firsts, self._of_cell, self._sizes = np.unique(
            places, return_index=True, return_inverse=True, return_counts=True
        )

    def means(self, tones: Array) -> Array:
        """Each block's tone, from those of the grid's rows and columns."""
        means: Array = _sums(self._of_cell, tones[*self._cells]) / self._sizes[:, None]
        return means

    def spread(self, tones: Array) -> Array:
        """The reverse: each cell with the tone of its block."""
        grid = np.zeros((self._model.rules.rows, self._model.rules.columns, tones.shape[1]))
        grid[*self._cells] = tones[self._of_cell]
        return grid

    def mix(self, inks: Array, wanted: Array | None, *, is_bound: bool = True) -> Array:
        """The mix that is nearest to the `wanted` tones or, without any, as even as the rules allow.

        This is mirror descent, with an augmented Lagrangian for the limits.
        """
        limits = list(self._limits()) if is_bound else []
        prices = [np.zeros(limit.least.shape) for limit in limits]
        logs = np.zeros((len(self._sizes), len(inks)))
        goal = None if wanted is None else self.means(wanted)
        speckle = 0 if goal is None else _PRICE_OF_SPECKLE * ((goal[:, None] - inks) ** 2).sum(axis=2)
        for _ in in_time(range(_ROUNDS)):
            mix = np.exp(logs - logs.max(axis=1, keepdims=True))
            mix /= mix.sum(axis=1, keepdims=True)
            before = logs.copy()
            if goal is not None:
                logs -= _STEP * (2 * (mix @ inks - goal) @ inks.T + speckle)
            for limit, price in zip(limits, prices, strict=True):
                shares = _sums(limit.groups, mix[limit.blocks] * limit.of_group) + price
                excess = shares - shares.clip(limit.least, limit.most)
                price += (excess - price) / 4
                logs -= _STEP / len(limits) * _sums(limit.blocks, excess[limit.groups] * limit.of_block)
            if np.abs(logs - before).max() < _SETTLED:
                break
        found: Array = mix
        return found

    def distribution(self, mix: Array, inks: Array, grain: int, slack: int) -> Distribution:
        """The mix as weights, each a whole number of parts. A cell has `grain` parts."""
        pinned = np.zeros(mix.shape, int)
        if pins := self._model.pins:
            blocks = self.spread(np.arange(len(mix))[:, None])[*np.array(list(pins)).T, 0].astype(int)
            np.add.at(pinned, (blocks, list(pins.values())), 1)
        # Neighbors round in different ways, by Roberts's sequence, so that their errors cancel from afar.
        rows, columns = self._cells[:, self._firsts] // [[self._spec.rows], [self._spec.columns]]
        offsets = (0.5 + 0.7548777 * columns + 0.5698403 * rows) % 1 * 0.9 + 0.05
        order, parts = np.argsort(inks[:, 0], kind="stable"), grain * (self._sizes - pinned.sum(axis=1))
        ends = np.floor(mix[:, order].cumsum(axis=1) * parts[:, None] + offsets[:, None]).astype(int)
        weights = np.diff(ends, prepend=0)[:, np.argsort(order)] + grain * pinned
        return replace(self._spec, weights=tuple(map(tuple, weights.tolist())), slack=slack)

    def _limits(self) -> Iterator[_Limits]:
        model, count = self._model, len(self._sizes)
        for family, numbers in zip(model.implied, model.labels, strict=True):
            pairs, shared = np.unique(
                np.array(numbers)[*self._cells] * count + self._of_cell, return_counts=True
            )
            groups, blocks = np.divmod(pairs, count)
            sizes = np.bincount(groups, shared)[:, None]
            parts = shared[:, None] / sizes[groups], (shared / self._sizes[blocks])[:, None]
            yield _Limits(groups, blocks, *parts, family.least / sizes, family.most / sizes)
        if min(densest := list(map(self._densest, range(model.colors)))) < 1:
            each, whole = np.arange(count), np.ones((count, 1))
            yield _Limits(each, each, whole, whole, np.zeros((count, model.colors)), whole * densest)

    def _densest(self, color: int) -> float:
        """The largest share of a wide area that the rules on neighbors let a color have."""
        rules, bans = self._model.rules, [ban for ban in self._model.bans if ban.index == color]
        by_bans = most_cells(np.ones((_SAMPLE, _SAMPLE), bool), bans, [color]) / _SAMPLE**2
        return min(by_bans, 1 / rules.spacing_of(rules.colors[color]) ** 2)


def _sums(numbers: Array, rows: Array) -> Array:
    """For each number, the sum of the rows that have it."""
    return np.column_stack([np.bincount(numbers, column) for column in rows.T])
