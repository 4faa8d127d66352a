"""OR-Tools' CP-SAT, on clauses and linear constraints: its presolve has erred on richer constraints."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from importlib.util import find_spec
from typing import Any

from gridwright.engines.outside.programs import failed
from gridwright.engines.outside.rounds import Indexes, in_rounds
from gridwright.exports.acyclicity import forest_as_clauses, network_as_clauses
from gridwright.exports.lowering import Lowering
from gridwright.exports.model import Model
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.encoder import Boolean, Edge, Network
from gridwright.model.errors import missing_extra
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule

_POLL_SECONDS = 0.05


def available() -> bool:
    return find_spec("ortools") is not None


def fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    if not available():
        raise missing_extra("the engine cpsat", "cpsat")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Indexes | None:
    from ortools.sat.python import cp_model

    builder = _Builder(model, problem := cp_model.CpModel())
    builder.one_value_each()
    for rule in model.each_rule():
        builder.add(rule.constraint)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.catch_sigint_signal = False
    status = _watched(solver, problem)
    if status == cp_model.INFEASIBLE:
        return None
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise failed("cpsat", solver.status_name(status))
    known = builder.variables
    return model.indexes_where(lambda literal: literal in known and solver.boolean_value(known[literal]))


class _Builder(Lowering):
    def __init__(self, model: Model, problem: Any) -> None:
        super().__init__(model)
        self._problem = problem
        self.variables = {self.true: problem.new_constant(1)}

    def _clause(self, booleans: Sequence[Boolean]) -> None:
        self._problem.add_bool_or([*map(self._literal, booleans)])

    def _sum(self, terms: Mapping[Boolean, int], least: int | None, most: int | None) -> None:
        total = sum(weight * self._literal(boolean) for boolean, weight in terms.items())
        self._problem.add_linear_constraint(total, least or 0, sum(terms.values()) if most is None else most)

    def forest(self, edges: Sequence[Edge]) -> None:
        forest_as_clauses(self, edges)

    def _connected(self, network: Network) -> None:
        network_as_clauses(self, network)

    def _literal(self, boolean: Boolean) -> Any:
        if abs(boolean) not in self.variables:
            self.variables[abs(boolean)] = self._problem.new_bool_var("")
        return self.variables[boolean] if boolean > 0 else ~self.variables[-boolean]


def _watched(solver: Any, problem: Any) -> Any:
    """Solve in a thread, so that this one can heed the time limit and Ctrl-C."""
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(solver.solve, problem)
        try:
            while not wait([search], _POLL_SECONDS).done:
                checkpoint()
        finally:
            while not search.done():
                solver.stop_search()
                wait([search], _POLL_SECONDS)
        return search.result()
