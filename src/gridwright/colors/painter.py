"""Paints the grids of one rule set: by local search and, where that stalls, by SAT in turns with it."""

import math
import time
from contextlib import ExitStack, suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, cast

from gridwright.colors.impossible.inquiry import local_conflict, plain_conflict, whole_conflict
from gridwright.colors.impossible.obstacle import Conflict
from gridwright.colors.model import Model
from gridwright.colors.painting import Painting
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import OutOfTime, limited_to, seconds_left
from gridwright.model.errors import GridwrightError
from gridwright.model.geometry import Grid, entries

if TYPE_CHECKING:
    from gridwright.engines.anneal.search import Annealer, Search

# Budgets are in work, so that a seed gives the same grid on any machine. SAT gets about a third of it.
_SEARCH_TURN = 2_000_000
_SAT_TURN = 300_000
_STEPS_BETWEEN_LOOKS = 50_000
_MOST_STEPS, _MORE_STEPS_FOR_EACH_CELL = 200_000_000, 5_000
_MOST_BOOLEANS = 300_000
_AN_INSTANT = 1e-9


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

    def paint(self, seed: int, time_limit: float | None = None) -> Painting:
        """Compiling counts toward neither the painting's seconds nor the time limit."""
        grid, started = None, time.perf_counter()
        conflict: Conflict = ()
        try:
            with limited_to(time_limit):
                _require_none(self.plain_conflict)
                annealer = self._annealer
                time_left = max(seconds_left(), _AN_INSTANT)
            annealer.warm_up()
            with limited_to(time_left):
                started = time.perf_counter()
                grid = self._finished(annealer.start(seed), is_patient=time_limit is not None)
        except _Impossible as proof:
            conflict = proof.conflict
        except OutOfTime:
            pass
        seconds = time.perf_counter() - started
        if grid and (broken := self.model.first_broken(grid)):
            raise GridwrightError(f"the search gave a wrong grid, which is a bug. {broken.text}")
        return Painting(ColorGrid(self.rules, seed), grid, conflict, seconds)

    def sketch(self, work: int) -> tuple[bool, int]:
        """Whether local search alone finds a grid within `work` steps, and the steps that it took."""
        if self.plain_conflict:
            return False, 0
        search = self._annealer.start(0)
        return search.run(work) is not None, search.work

    @cached_property
    def local_conflict(self) -> Conflict:
        return local_conflict(self.model)

    @cached_property
    def _annealer(self) -> "Annealer":
        from gridwright.engines.anneal.layout import Problem
        from gridwright.engines.anneal.search import Annealer

        model = self.model
        return Annealer(
            Problem(model.surface, model.colors, [*model.quotas, *model.stencils], model.pins, model.orbits)
        )

    def _finished(self, search: "Search", is_patient: bool) -> Grid[int] | None:
        """The grid, or None once the work is spent. A patient search leaves stopping to the time limit."""
        cells = self.rules.rows * self.rules.columns
        most = math.inf if is_patient else _MOST_STEPS + _MORE_STEPS_FOR_EACH_CELL * cells
        while (grid := search.run(_STEPS_BETWEEN_LOOKS)) is None and not search.stalled:
            pass
        if grid:
            return grid
        _require_none(self.local_conflict)
        with ExitStack() as resources:
            sat = resources.enter_context(self._solver(search.best)) if self._suits_sat else None
            turn = 1
            while not grid and search.work < most:
                grid = (sat and self._solved(sat, turn * _SAT_TURN)) or search.run(turn * _SEARCH_TURN)
                turn += (turn + 1) // 2
        return grid

    @property
    def _suits_sat(self) -> bool:
        return self.model.board.booleans <= _MOST_BOOLEANS

    def _solver(self, start: Grid[int]) -> Sat:
        """A solver that sets out from the search's best grid, and so is as random as that is."""
        board = self.model.board
        sat = Sat(board, self.model.all_rules)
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
            raise _Impossible(whole_conflict(self.model, 3 * effort - _SAT_TURN))
        return None


def _require_none(conflict: Conflict) -> None:
    if conflict:
        raise _Impossible(conflict)
