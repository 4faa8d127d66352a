"""A random walk among the paths that visit every cell, by "backbite" moves.

One end of the path steps to a neighboring cell. If that cell is already on the path, the link after it
is cut, so the piece beyond turns round and the path has a new end.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from operator import eq

from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell

_MOVES_BETWEEN_CHECKPOINTS = 512
_CHANCE_OF_TURNING = 0.01


class Walk:
    """A path through a graph of cells. It starts as `path`, or as one cell, and grows as it moves."""

    def __init__(
        self, neighbors: Mapping[Cell, Sequence[Cell]], rng: random.Random, path: Sequence[Cell] = ()
    ) -> None:
        self._cells = list(neighbors)
        self._number = {cell: number for number, cell in enumerate(self._cells)}
        self._near = [[self._number[other] for other in near] for near in neighbors.values()]
        self._rng = rng
        # Ends are best placed on the cells with the fewest ways out.
        self._path = [
            self._number[cell] for cell in path or [min(neighbors, key=lambda cell: len(neighbors[cell]))]
        ]
        self._unvisited = set(range(len(self._cells))) - set(self._path)

    @property
    def path(self) -> list[Cell]:
        return [self._cells[number] for number in self._path]

    def cover(self, moves: int) -> bool:
        """Grow until every cell is on the path. False if that takes more than `moves`."""
        for _ in self._count(moves):
            if not self._unvisited:
                break
            free = [other for other in self._near[self._path[-1]] if other in self._unvisited]
            if free:
                # Hugging the walls leaves few pockets behind.
                tightest = min(free, key=lambda cell: len(self._unvisited.intersection(self._near[cell])))
                self._path.append(tightest)
                self._unvisited.remove(tightest)
            else:
                self.mix(1)
        return not self._unvisited

    def mix(self, moves: int) -> None:
        """Make `moves` moves at random ends."""
        path, near, uniform = self._path, self._near, self._rng.random
        for _ in self._count(moves):
            if uniform() < 0.5:
                path.reverse()
            choices = near[path[-1]]
            if choices and (bitten := choices[int(uniform() * len(choices))]) not in self._unvisited:
                cut = path.index(bitten)
                path[cut + 1 :] = path[:cut:-1]

    def seek(self, wanted: Mapping[Cell, int], moves: int) -> Iterator[list[Cell]]:
        """Each path met within `moves` that has the `wanted` cells at their positions. Cover first.

        A cell lands on its position by luck, and moves that would take it off are then seldom made.
        """
        path, near, uniform, last = self._path, self._near, self._rng.random, len(self._path) - 1
        targets = list(wanted.values())
        positions = [path.index(self._number[cell]) for cell in wanted]
        hits = 0
        for _ in self._count(moves):
            at_end = uniform() < 0.5
            choices = near[path[-1 if at_end else 0]]
            cut = path.index(choices[int(uniform() * len(choices))])
            low, high = (cut + 1, last) if at_end else (0, cut - 1)
            if not hits and uniform() < _CHANCE_OF_TURNING:  # no other move changes a cell's parity
                low, high = 0, last
            moved = [low + high - position if low <= position <= high else position for position in positions]
            hits_after = sum(map(eq, moved, targets))
            if hits_after >= hits or uniform() < last ** (hits_after - hits):
                path[low : high + 1] = path[low : high + 1][::-1]
                positions, hits = moved, hits_after
                if hits == len(targets):
                    yield self.path

    @staticmethod
    def _count(moves: int) -> Iterator[int]:
        for move in range(moves):
            if move % _MOVES_BETWEEN_CHECKPOINTS == 0:
                checkpoint()
            yield move
