"""How likely each value of a path is to stand in each cell, by belief propagation.

A path is taken for a walk that never turns straight back. That lets it cross itself, so each cell has a
weight, which is tuned until the walk visits it once on average.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridwright.algorithms.reach import members
from gridwright.jobs.clock import checkpoint

_ROUNDS = 300
_DAMPING = 0.1
_TINY = 1e-200


class PathOdds:
    """A *claim* is a cell with a position along the path. Cells are numbered from 0, as are positions."""

    def __init__(self, neighbors: Mapping[int, Sequence[int]], places: Sequence[int]) -> None:
        """`places` has a bit mask of cells for each position."""
        self._size = len(places)
        self._cell = np.array([cell for cells in places for cell in members(cells)])
        self._position = np.repeat(np.arange(self._size), [cells.bit_count() for cells in places])
        self._odds = self._settled(self._sources(neighbors, -1), self._sources(neighbors, 1))

    def above(self, least: float) -> list[list[int]]:
        """For each cell, the positions that are more likely than this."""
        kept = self._odds > least
        positions: list[list[int]] = [[] for _ in range(self._size)]
        for cell, position in zip(self._cell[kept].tolist(), self._position[kept].tolist(), strict=True):
            positions[cell].append(position)
        return positions

    def _sources(self, neighbors: Mapping[int, Sequence[int]], step: int) -> NDArray[Any]:
        """A message comes to each claim from each side of its cell, from the claim `step` positions on.

        This is its index among the messages that claims send to each side, or the one past them.
        """
        size, claims, sides = self._size, len(self._cell), max(map(len, neighbors.values()))
        beside, facing = np.full((sides, size), size), np.zeros((sides, size), int)
        for cell, near in neighbors.items():
            beside[: len(near), cell] = near
            facing[: len(near), cell] = [neighbors[other].index(cell) for other in near]
        claim_at = np.full((size + 2, size + 1), -1, np.int32)
        claim_at[self._position + 1, self._cell] = np.arange(claims)
        sender = claim_at[self._position + 1 + step, beside[:, self._cell]]
        return np.where(sender < 0, sides * claims, facing[:, self._cell] * claims + sender)

    def _settled(self, before: NDArray[Any], after: NDArray[Any]) -> NDArray[Any]:
        cell, position, weights = self._cell, self._position, np.ones(self._size)
        onward, back = 1.0 * (before < before.size), 1.0 * (after < after.size)
        for _ in range(_ROUNDS):
            checkpoint()
            weight = weights[cell]
            ways_in, ways_out = onward.sum(0) + (position == 0), back.sum(0) + (position == self._size - 1)
            odds = weight * np.maximum(ways_in * ways_out - (onward * back).sum(0), 0) + _TINY
            odds /= np.bincount(position, odds)[position]
            weights *= np.clip(np.bincount(cell, odds), 1 / 4, 4) ** -_DAMPING
            onward = self._sent(onward, ways_in, weight)[before]
            back = self._sent(back, ways_out, weight)[after]
        return np.asarray(odds)

    def _sent(self, received: NDArray[Any], total: NDArray[Any], weight: NDArray[Any]) -> NDArray[Any]:
        """To each side goes what came from all the others."""
        scale = np.bincount(self._position, weight * total)[self._position] + _TINY
        return np.append((total - received) * (weight / scale), 0)
