"""What one constraint, taken alone, says of its open literals."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeAlias

from gridwright.constraints.clause import Clause
from gridwright.constraints.conjunction import All
from gridwright.constraints.count import Linear
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.runs import Runs
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell
from gridwright.model.graphs import loops
from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.arithmetic import (
    Term,
    Truth,
    agreed,
    forced_by_runs,
    forced_by_sum,
    remainder,
)
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Facts

_LARGEST_SCOPE_TRIED = 100

Forcer: TypeAlias = Callable[[Truth], Facts]
"""Gives the new facts that a constraint forces."""


def forcer(board: Board, constraint: Constraint) -> Forcer:
    """Any kind can be asked by trial, through its check. Some have a quicker way."""
    match constraint:
        case Clause(literals):
            return partial(_forced_by_clause, set(literals))
        case All(constraints):
            return partial(_forced_by_all, [forcer(board, each) for each in constraints])
        case Linear(bounds=(least, most)):
            terms = constraint.terms().items()
            if least == most:
                return lambda truth: forced_by_sum(*remainder(terms, least, truth))
            return partial(_forced_by_bounds, terms, least, most)
        case Runs(literals, count):
            return partial(forced_by_runs, [(literal, 1) for literal in literals], count, None)
        case NoLoop():
            return partial(_forced_by_loops, constraint)
    return partial(
        _forced_by_trial, board, constraint, list(dict.fromkeys(map(abs, constraint.scope(board))))
    )


def filling_of(board: Board, truth: Truth) -> Filling:
    filling = Filling(board, (), [None] * len(board.tiles))
    filling.update({literal: truth[literal] for literal in range(-board.booleans, board.booleans + 1)})
    return filling


def _forced_by_trial(board: Board, constraint: Constraint, scope: Sequence[int], truth: Truth) -> Facts:
    filling = filling_of(board, truth)
    if any(constraint.faults(filling)):
        return CONTRADICTION
    facts = []
    for boolean in scope if len(scope) <= _LARGEST_SCOPE_TRIED else ():
        for literal in (boolean, -boolean) if truth[boolean] is None else ():
            filling[literal], filling[-literal] = True, False
            facts += [-literal] if any(constraint.faults(filling)) else []
            filling[literal] = filling[-literal] = None
    return agreed(facts)


def _forced_by_all(forcers: Sequence[Forcer], truth: Truth) -> Facts:
    found = [forced(truth) for forced in forcers]
    return CONTRADICTION if CONTRADICTION in found else agreed(fact for facts in found for fact in facts)


def _forced_by_bounds(terms: Iterable[Term], least: int, most: int | None, truth: Truth) -> Facts:
    undecided, wanted = remainder(terms, least, truth)
    spare = sum(weight for _, weight in undecided) - wanted
    room = math.inf if most is None else wanted + most - least
    if spare < 0 or room < 0:
        return CONTRADICTION
    needed = [literal for literal, weight in undecided if weight > spare]
    return agreed(needed + [-literal for literal, weight in undecided if weight > room])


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
