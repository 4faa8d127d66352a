"""PySAT's Gluecard, made to heed time limits and Ctrl-C."""

import struct
import threading
from collections import deque
from collections.abc import Sequence
from functools import cache
from itertools import repeat

import pysolvers
from pysat.solvers import Gluecard4

from gridwright.encoding.cnf import Cnf
from gridwright.jobs.clock import checkpoint

CLAUSES_BETWEEN_CHECKPOINTS = 20_000
_COUNTS_BETWEEN_CHECKPOINTS = 200
_SECONDS_BETWEEN_CHECKPOINTS = 0.05
_TINY_FORMULA, _SMALL_FORMULA = 1_000, 20_000  # Booleans
_RUNS_FOR_A_VERDICT = 2


@cache
def keeps_budgets() -> bool:
    """Whether PySAT's own budgets work here.

    It reads them, of conflicts and propagations alike, as a C `long` into 64 bits. Where a `long` has 32, as
    on Windows, the rest is whatever lay on the stack, so there a trial could pass by luck.
    """
    if struct.calcsize("l") < 8:
        return False
    with Gluecard4() as solver:  # seven pigeons in six holes take several restarts
        for pigeon in range(7):
            solver.add_clause(range(6 * pigeon + 1, 6 * pigeon + 7))
        for hole in range(1, 7):
            solver.add_atmost(range(hole, 43, 6), 1)
        solver.prop_budget(1)
        return solver.solve_limited(expect_interrupt=True) is None


class Solver:
    """Solves a growing formula in slices of work, so that results never depend on the clock."""

    def __init__(self, cnf: Cnf) -> None:
        self._cnf, self._native = cnf, Gluecard4()
        self._weight_of_counts = 0
        """In Booleans. A long count makes long clauses of its conflicts, and so weighs by its square."""
        self._runs = 0
        self._thread: threading.Thread | None = None

    def take_new(self) -> None:
        """Move the formula's new constraints into the solver, past PySAT's wrappers, which cost as much."""
        cnf, handle = self._cnf, repeat(self._native.gluecard)
        for start in range(0, len(cnf.clauses), CLAUSES_BETWEEN_CHECKPOINTS):
            checkpoint()
            clauses = cnf.clauses[start : start + CLAUSES_BETWEEN_CHECKPOINTS]
            deque(map(pysolvers.gluecard41_add_cl, handle, clauses), maxlen=0)
        for start in range(0, len(cnf.at_most), _COUNTS_BETWEEN_CHECKPOINTS):
            checkpoint()
            rows, limits = zip(*cnf.at_most[start : start + _COUNTS_BETWEEN_CHECKPOINTS], strict=True)
            deque(map(pysolvers.gluecard41_add_am, handle, rows, limits), maxlen=0)
            self._weight_of_counts += sum([length * length for length in map(len, rows)]) // 16
        cnf.clauses.clear()
        cnf.at_most.clear()

    def run(self, assumptions: Sequence[int], propagations: int, is_hard: bool) -> bool | None:
        """Whether the formula can hold, or None once about so many propagations are spent.

        The budget is looked at only on a restart, which a large or hard formula can put off for seconds.
        So those are solved in a thread, which this one can leave behind. Until a formula has had a few
        runs, only a tiny one is trusted to be easy.
        """
        checkpoint()
        self.take_new()
        self._runs += 1
        trusted = _SMALL_FORMULA if self._runs > _RUNS_FOR_A_VERDICT else _TINY_FORMULA
        if not is_hard and self._cnf.top + self._weight_of_counts < trusted:
            return self._slice(assumptions, propagations)
        outcome: list[bool | None] = []
        self._thread = threading.Thread(
            target=lambda: outcome.append(self._slice(assumptions, propagations)), daemon=True
        )
        self._thread.start()
        while not outcome and self._thread.is_alive():
            checkpoint()
            self._thread.join(_SECONDS_BETWEEN_CHECKPOINTS)
        self._thread = None
        return outcome[0]

    def model(self) -> list[int]:
        return self._native.get_model() or []

    def core(self) -> list[int]:
        return self._native.get_core() or []

    def prefer(self, literals: Sequence[int]) -> None:
        self.take_new()
        self._native.set_phases(literals)

    def propagations(self) -> int:
        return int(self._native.accum_stats()["propagations"])

    def close(self) -> None:
        if self._thread is None:
            self._native.delete()
        else:
            self._native.interrupt()  # it is freed once its thread lets go of it

    def _slice(self, assumptions: Sequence[int], propagations: int) -> bool | None:
        if keeps_budgets():
            self._native.prop_budget(propagations)
            return self._solve(assumptions)
        # An interrupted solver still runs to its next restart, which is where it would look at a budget.
        self._native.interrupt()
        limit = self.propagations() + propagations
        while True:
            outcome = self._solve(assumptions)
            if outcome is not None or self.propagations() >= limit:
                return outcome

    def _solve(self, assumptions: Sequence[int]) -> bool | None:
        # Expecting an interrupt frees the GIL, and keeps PySAT's Ctrl-C handler, which can crash, away.
        outcome: bool | None = self._native.solve_limited(assumptions, expect_interrupt=True)
        return outcome
