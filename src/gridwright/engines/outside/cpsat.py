"""OR-Tools' CP-SAT, on the linear model: its presolve has erred on richer constraints."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from importlib.util import find_spec
from itertools import chain
from typing import Any

from gridwright.engines.outside.programs import failed
from gridwright.engines.outside.rounds import in_rounds
from gridwright.exports.linear import Linear
from gridwright.exports.model import Model
from gridwright.jobs.clock import checkpoint
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.errors import missing_extra
from gridwright.model.rules import Family, Rule

_POLL_SECONDS = 0.05


def available() -> bool:
    return find_spec("ortools") is not None


def answers(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Answer]:
    if not available():
        raise missing_extra("the engine cpsat", "cpsat")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Answer | None:
    from ortools.sat.python import cp_model

    linear, problem = Linear(model), cp_model.CpModel()
    rows = list(chain(linear.one_value_each(), *(linear.rows(rule.constraint) for rule in model.each_rule())))
    variables = {}
    for name in linear.binaries:
        checkpoint()
        variables[name] = problem.new_bool_var(name)
    for terms, sense, bound in rows:
        checkpoint()
        for name in terms:
            if name not in variables:
                variables[name] = problem.new_int_var(0, 4 * len(model.board.variable_at), name)
        total = cp_model.LinearExpr.weighted_sum([variables[name] for name in terms], list(terms.values()))
        least, most = (
            cp_model.INT_MIN if sense == "<=" else bound,
            cp_model.INT_MAX if sense == ">=" else bound,
        )
        problem.add_linear_constraint(total, least, most)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.catch_sigint_signal = False
    status = _watched(solver, problem)
    if status == cp_model.INFEASIBLE:
        return None
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise failed("cpsat", solver.status_name(status))
    return linear.answer(lambda name: solver.boolean_value(variables[name]))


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
