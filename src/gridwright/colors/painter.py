"""Paints the grids of one rule set: by local search and, where that stalls, by SAT or from a tile."""

import time
from collections.abc import Generator
from contextlib import ExitStack, closing, suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, cast

from gridwright.colors.impossible.inquiry import local_conflict, plain_conflict, whole_conflict
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict
from gridwright.colors.painting import Painting
from gridwright.colors.prospects import Prospects
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import OutOfTime, limited_to, off_the_clock
from gridwright.model.geometry import Grid, entries

if TYPE_CHECKING:
    from gridwright.colors.tiling import Tiling
    from gridwright.engines.anneal.search import Annealer, Search

# Budgets are in work, so that a seed gives the same grid on any machine. SAT gets about a third of it.
_SEARCH_TURN = 2_000_000
_SAT_TURN = 300_000
_STEPS_BETWEEN_LOOKS = 50_000
_STEPS_TO_MEND_A_TILING = 1_000_000


class _Impossible(Exception):
    def __init__(self, conflict: Conflict) -> None:
        self.conflict = conflict


@lru_cache(maxsize=2)
def painter_for(rules: RuleSet) -> "Painter":
    """A process prepares a rule set once, however many grids it paints."""
    return Painter(rules)


class Painter:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules

    @cached_property
    def model(self) -> Model:
        return Model(self.rules)

    @cached_property
    def plain_conflict(self) -> Conflict:
        return plain_conflict(self.model)

    @cached_property
    def local_conflict(self) -> Conflict:
        return local_conflict(self.model)

    def paint(self, seed: int, time_limit: float | None = None) -> Painting:
        """Compiling counts toward neither the painting's seconds nor the time limit."""
        grid, started = None, time.perf_counter()
        conflict: Conflict = ()
        try:
            with limited_to(time_limit):
                _require_none(self.plain_conflict)
                annealer = self._annealer
                started = time.perf_counter()
                grid = self._finished(annealer.start(seed), seed, is_patient=time_limit is not None)
        except _Impossible as proof:
            conflict = proof.conflict
        except OutOfTime:
            pass
        seconds = time.perf_counter() - started
        if grid:
            self.model.require_right(grid)
        return Painting(ColorGrid(self.rules, seed), grid, conflict, seconds)

    def sketch(self, work: int) -> tuple[Grid[int] | None, int]:
        """The grid that local search alone finds within `work` steps, and the steps that it took."""
        if self.plain_conflict:
            return None, 0
        search = self._annealer.start(0)
        return search.run(work), search.work

    @cached_property
    def _annealer(self) -> "Annealer":
        from gridwright.engines.anneal.layout import Problem
        from gridwright.engines.anneal.search import Annealer

        model = self.model
        annealer = Annealer(
            Problem(model.surface, model.colors, [*model.quotas, *model.stencils], model.pins, model.orbits)
        )
        with off_the_clock():
            annealer.warm_up()
        return annealer

    @cached_property
    def _tiling(self) -> "Tiling":
        from gridwright.colors.tiling import Tiling

        return Tiling(self.model)

    def _finished(self, search: "Search", seed: int, is_patient: bool) -> Grid[int] | None:
        """The grid, or None once the work is spent. A patient search leaves stopping to the time limit."""
        prospects, has_tiled = Prospects(self.rules, search), False
        with closing(self._stretches(search)) as stretches:
            for grid in stretches:
                if not grid and not has_tiled and prospects.call_for_a_tile():
                    _require_none(self.local_conflict if search.stalled else ())
                    grid, has_tiled = self._from_a_tile(seed), True
                if grid or (prospects.are_spent and not is_patient):
                    return grid
        return None

    def _stretches(self, search: "Search") -> Generator[Grid[int] | None, None, None]:
        """What each short stretch of work finds: by the search until it stalls, and then by SAT in turns."""
        yield search.run(_STEPS_BETWEEN_LOOKS)
        while not search.stalled:
            yield search.run(_STEPS_BETWEEN_LOOKS)
        _require_none(self.local_conflict)
        with ExitStack() as resources:
            sat = resources.enter_context(self._solver(search.best)) if self.model.suits_sat else None
            turn = 1
            while True:
                yield self._solved(sat, turn * _SAT_TURN) if sat else None
                end = search.work + turn * _SEARCH_TURN
                while search.work < end:
                    yield search.run(min(_STEPS_BETWEEN_LOOKS, end - search.work))
                turn += (turn + 1) // 2

    def _from_a_tile(self, seed: int) -> Grid[int] | None:
        if (tiled := self._tiling.grid(seed)) is None:
            return None
        search = self._annealer.start(seed, tiled)
        return search.run(_STEPS_TO_MEND_A_TILING) and search.wander()

    def _solver(self, start: Grid[int]) -> Sat:
        """A solver that sets out from the search's best grid, and so is as random as that is."""
        board = self.model.board
        sat = Sat(board, self.model.all_rules, shortcuts=False)
        sat.prefer(
            board.has(cell, color) * (1 if color == held else -1)
            for cell, held in entries(start)
            if cell in self.model.surface
            for color in range(self.model.colors)
        )
        return sat

    def _solved(self, sat: Sat, effort: int) -> Grid[int] | None:
        with suppress(OutOfEffort):
            if sat.solve(effort=effort):
                return cast("Grid[int]", sat.answer())
            # The proof took all turns so far. They grow by half, so this bounds their sum.
            raise _Impossible(whole_conflict(self.model, 3 * effort - _SAT_TURN))
        return None


def _require_none(conflict: Conflict) -> None:
    if conflict:
        raise _Impossible(conflict)
