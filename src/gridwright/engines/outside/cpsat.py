"""OR-Tools' CP-SAT, on clauses and linear constraints: its presolve has erred on richer constraints."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from importlib.util import find_spec
from typing import Any

from gridwright.engines.outside.programs import failed
from gridwright.engines.outside.rounds import Indexes, in_rounds
from gridwright.exports.acyclicity import parents_in
from gridwright.exports.graphs import around_points, short_loops
from gridwright.exports.lowering import Lowering
from gridwright.exports.model import Model
from gridwright.jobs.clock import checkpoint, in_time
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
    # Simplifying these models takes longer than solving them.
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = solver.parameters.symmetry_level = 0
    status = _watched(solver, problem)
    if status == cp_model.INFEASIBLE:
        return None
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise failed("cpsat", solver.status_name(status))
    known = builder.variables
    return model.indexes_where(lambda literal: literal in known and solver.boolean_value(known[literal]))


class _Builder(Lowering):
    wants_hints = True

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
        """As in the LP format: with n points, a line shares a load of n, and a point bears n - 1."""
        around, problem = around_points(edges), self._problem
        load, shares = len(around), {}
        for position, (drawn, start, end) in in_time(enumerate(edges)):
            ends = {(position, point): problem.new_int_var(0, load, "") for point in sorted({start, end})}
            shares.update(ends)
            problem.add(sum(ends.values()) >= load * self._literal(drawn))
        for point, near in in_time(around.items()):
            problem.add(sum(shares[position, point] for position in dict(near)) < load)
        self.clauses([-drawn for drawn in loop] for loop in short_loops(edges))

    def _connected(self, network: Network) -> None:
        """A node lies deeper than its parent."""
        arrows = parents_in(self, network)
        depths = {node: self._problem.new_int_var(0, len(arrows), "") for node in arrows}
        for node, near in in_time(arrows.items()):
            for parent, arrow in near.items():
                self._problem.add(depths[node] > depths[parent]).only_enforce_if(self._literal(arrow))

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
