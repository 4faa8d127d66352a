"""A resumable search for a grid that solves a `Problem`."""

from functools import cache
from random import Random

import numpy as np

from gridwright.constraints.families import Ban
from gridwright.engines.anneal.canvas import blank_canvas
from gridwright.engines.anneal.dealing import copy_onto, deal
from gridwright.engines.anneal.layout import Array, Layout, Problem, lay_out
from gridwright.engines.anneal.repair import MOST_CANDIDATES, repair
from gridwright.engines.anneal.schedule import STRICT, Schedule
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.answers import HOLE
from gridwright.model.geometry import Grid
from gridwright.model.surface import Surface

TINY = 40
"""With at most so many free cells, dealing again and again has a fair chance to hit a solution."""
REDEALS = 30_000

STRIDE = 1 << 14
"""The most steps between two looks at the clock."""

# In steps. A large grid waits less for each cell, or it would never count as stalled.
_STALL_OF_A_CELL, _LONG_STALL, _LONG_STALL_OF_A_CELL = 4_000, 3_000_000, 20

_KICKS, _CELLS_FOR_ONE_MORE_KICK, _MOST_CELLS_OF_ALL_KICKS = 150, 4, 200_000_000
_SIDES_OF_A_KICK, _STEPS_AFTER_A_KICK = (2, 3, 3, 4), 300


class Annealer:
    """A problem, made ready for any number of searches."""

    def __init__(self, problem: Problem) -> None:
        self._layout = lay_out(problem)

    def warm_up(self) -> None:
        warm_up(self._layout.general is not None)

    def start(self, seed: int, grid: Array | None = None) -> "Search":
        """From a random grid, or from the free cells of `grid`."""
        return Search(self._layout, seed, grid)


class Search:
    """One search. Its course depends on the seed alone, however the work is split among calls to `run`."""

    def __init__(self, layout: Layout, seed: int, grid: Array | None = None) -> None:
        self._layout, self._dice = layout, Random(seed)
        self._canvas = blank_canvas(layout, self._dice.getrandbits(64))
        self._candidates = np.zeros(MOST_CANDIDATES, np.uint32)
        redeals = REDEALS if len(layout.free) <= TINY else 0
        clashes_are_final = bool((layout.forms == layout.clashes).all())
        deal(layout, self._canvas, redeals, clashes_are_final)
        if grid is not None:
            copy_onto(layout, self._canvas, np.pad(grid, 1).astype(np.uint8).ravel())
        self.work = 0
        """The steps taken so far."""
        self._keep_as_best()
        self._schedule = Schedule(len(layout.free), self.faults)

    def run(self, work: int) -> Grid[int] | None:
        """Go on for about `work` steps. Return the solution, if there is one by then."""
        end = self.work + work
        while self.faults and self.work < end:
            checkpoint()
            self._stride()
        return None if self.faults else self.best

    def wander(self) -> Grid[int]:
        """From a solution, move to one that shares as few cells with it as a little work allows.

        Each kick scrambles a small square. What the search makes of that stands if it is sound and no nearer.
        """
        layout, canvas, dice, cells = self._layout, self._canvas, self._dice, len(self._layout.free)
        origin, farthest = self._best, 0
        kicks = min(_KICKS + cells // _CELLS_FOR_ONE_MORE_KICK, _MOST_CELLS_OF_ALL_KICKS // len(origin))
        for _ in in_time(range(kicks if cells else 0)):
            kicked, side = self._best.copy(), dice.choice(_SIDES_OF_A_KICK)
            top, left = divmod(int(layout.free[dice.randrange(cells)]), layout.width)
            square = kicked.reshape(-1, layout.width)[top : top + side, left : left + side]
            square.flat[:] = [dice.randrange(layout.colors) for _ in range(square.size)]
            copy_onto(layout, canvas, kicked)
            stop = self.work + _STEPS_AFTER_A_KICK
            self.work = repair(layout, canvas, STRICT, self._candidates, self.work, stop, 0)
            if not canvas.tally.faults and (distance := np.count_nonzero(canvas.grid != origin)) >= farthest:
                farthest = int(distance)
                self._keep_as_best()
        return self.best

    @property
    def freedom(self) -> float:
        """The share of the free cells that could now have either of two colors without a clash."""
        layout, canvas, colors = self._layout, self._canvas, np.arange(self._layout.colors)
        clashes = layout.clashes[colors, canvas.patterns[layout.free, :-1]]
        if layout.general:
            clashes = clashes + canvas.crowding[layout.free, :-1]
        return np.count_nonzero((clashes <= 0).sum(axis=1) > 1) / max(1, len(layout.free))

    @property
    def best(self) -> Grid[int]:
        """The grid that had `faults` faults, with `HOLE` in each hole."""
        rows, blank = self._best.reshape(-1, self._layout.width)[1:-1, 1:-1], self._layout.colors
        if blank in rows:
            rows = np.where(rows == blank, HOLE, rows.astype(object))
        return tuple(map(tuple, rows.tolist()))

    @property
    def stalled(self) -> bool:
        """Whether the best grid has stood for so long that another method deserves a turn."""
        cells = len(self._layout.free)
        patience = min(_STALL_OF_A_CELL * cells, _LONG_STALL + _LONG_STALL_OF_A_CELL * cells)
        return self.work - self._improved_at > patience

    def _stride(self) -> None:
        schedule, stop = self._schedule, self.work + STRIDE
        self.work = repair(
            self._layout, self._canvas, schedule.temper, self._candidates, self.work, stop, schedule.goal
        )
        faults = int(self._canvas.tally.faults)
        schedule.observe(self.work, faults)
        if faults < self.faults:
            self._keep_as_best()

    def _keep_as_best(self) -> None:
        self.faults = int(self._canvas.tally.faults)
        """The fewest faults observed: clashes, plus cells over or under a quota."""
        self._best, self._improved_at = self._canvas.grid.copy(), self.work


@cache
def warm_up(is_general: bool = False) -> None:
    """Compile the search or load it from the cache, so that a timing can leave that out."""
    dot = Surface(1, 1)
    problem = Problem(dot, 1, [Ban("", dot, 0, [(0, 0)], [], "")], {(0, 0): 0}, [[(0, 0)]] * is_general)
    Annealer(problem).start(0, np.zeros((1, 1))).run(1)
