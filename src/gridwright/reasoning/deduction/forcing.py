"""What one constraint, taken alone, says of its open literals."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from gridwright.model.board import Literal
from gridwright.model.constraints import Clause, NoLoop, Runs, Sum
from gridwright.model.geometry import Cell
from gridwright.model.graphs import loops
from gridwright.reasoning.deduction.arithmetic import Truth, forced_by_runs, forced_by_sum, remainder
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Facts

Forcer: TypeAlias = Callable[[Truth], Facts]
"""Gives the new facts that a constraint forces."""


def literals_of(constraint: Clause | Sum | Runs | NoLoop) -> Sequence[Literal]:
    if isinstance(constraint, NoLoop):
        return [literal for literal, _, _ in constraint.edges]
    return constraint.literals


def forcer(constraint: Clause | Sum | Runs | NoLoop) -> Forcer:
    match constraint:
        case Clause(literals):
            return partial(_forced_by_clause, set(literals))
        case Sum():
            terms, total = constraint.terms().items(), constraint.total
            return lambda truth: forced_by_sum(*remainder(terms, total, truth))
        case Runs(literals, count):
            return partial(forced_by_runs, [(literal, 1) for literal in literals], count, None)
        case NoLoop():
            return partial(_forced_by_loops, constraint)


def _forced_by_clause(literals: set[Literal], truth: Truth) -> Facts:
    left = [literal for literal in literals if not truth[-literal]]
    if not left:
        return CONTRADICTION
    return left if len(left) == 1 and not truth[left[0]] else ()


def loop_through(constraint: NoLoop, truth: Truth, supposed: Facts = ()) -> list[Literal]:
    """The literals of a loop among the edges that are drawn or supposed, if there is one."""
    found = loops(edge for edge in constraint.edges if truth[edge[0]] or edge[0] in supposed)
    return found[0] if found else []


def _forced_by_loops(constraint: NoLoop, truth: Truth) -> Facts:
    """Rules out the first edge that would close a loop, so that each step has one loop for its reason."""
    joined: dict[Cell, set[Cell]] = {}
    for literal, start, end in constraint.edges:
        if truth[literal]:
            smaller, larger = sorted((joined.setdefault(point, {point}) for point in (start, end)), key=len)
            if smaller is larger:
                return CONTRADICTION
            larger |= smaller
            joined.update(dict.fromkeys(smaller, larger))
    for literal, start, end in constraint.edges:
        if truth[literal] is None and end in joined.get(start, (start,)):
            return [-literal]
    return ()
