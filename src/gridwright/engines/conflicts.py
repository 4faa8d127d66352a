"""Finds small sets of rules that cannot hold together."""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

from gridwright.constraints.clause import Clause
from gridwright.engines.built_in import guessed_fillings
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, facts_in
from gridwright.model.rules import Family, Rule

_EFFORT_FOR_EACH_RULE = 3_000_000
_LEAST_EFFORT_FOR_A_RULE = 30_000
_EFFORT_FOR_EACH_BOOLEAN = 100  # what building a formula costs, counted in propagations

_Core: TypeAlias = Callable[[list[int], float], list[int] | None]
"""Given rules and an effort: some of those rules that conflict, or None if they hold together."""


def minimal_conflict(
    board: Board, fixed: Sequence[Rule | Family], optional: Sequence[Rule], effort: float = math.inf
) -> list[int] | None:
    """The indexes of optional rules that conflict, none of which can be spared; None if all can hold.

    The first solve raises `OutOfEffort` beyond `effort`. After it, a rule stays in if a fixed effort
    cannot prove the conflict without it, so the set always conflicts.
    """
    everything = list(range(len(optional)))
    if leaning := [
        rule.constraint for rule in fixed if isinstance(rule, Rule) and rule.constraint.leans_on_clues
    ]:
        rebuilder = _Rebuilder(board, fixed, optional, leaning)
        return _shrunk(rebuilder.core, rebuilder.narrowed(everything), effort, decay=1)
    with Sat(board, fixed, [rule.constraint for rule in optional]) as sat:
        switches = sat.switches

        def core(chosen: list[int], effort: float) -> list[int] | None:
            if sat.solve([switches[index] for index in chosen], effort):
                return None
            used = set(sat.core())
            return [index for index in chosen if switches[index] in used]

        return _shrunk(core, everything, effort, decay=4)


def _shrunk(core: _Core, chosen: list[int], effort: float, decay: int) -> list[int] | None:
    """Deletion-based minimization: each rule in turn goes if the rest still conflict.

    Each trial that stays undecided divides the effort of the next by `decay`, as they tend to be alike.
    """
    suspects = core(chosen, effort)
    if suspects is None:
        return None
    needed: list[int] = []
    effort = _EFFORT_FOR_EACH_RULE
    while suspects:
        candidate = suspects.pop()
        try:
            smaller = core([*needed, *suspects], effort)
        except OutOfEffort:
            smaller, effort = None, max(effort / decay, _LEAST_EFFORT_FOR_A_RULE)
        if smaller is None:
            needed.append(candidate)
        else:
            suspects = sorted(set(suspects).intersection(smaller))
    return sorted(needed)


class _Rebuilder:
    """Builds a new solver for each choice of rules, for constraints that lean on the clues."""

    def __init__(
        self,
        board: Board,
        fixed: Sequence[Rule | Family],
        optional: Sequence[Rule],
        leaning: Sequence[Constraint],
    ) -> None:
        self.board, self.fixed, self.optional, self.leaning = board, fixed, optional, leaning

    def core(self, chosen: list[int], effort: float) -> list[int] | None:
        booleans = self._booleans(chosen)
        if not booleans:
            return chosen
        if booleans * _EFFORT_FOR_EACH_BOOLEAN > effort:
            raise OutOfEffort
        rules = [*self.fixed, *[self.optional[index] for index in chosen]]
        if next(guessed_fillings(self.board, rules), None) is not None:
            return None
        with Sat(self.board, rules) as sat:
            return None if sat.solve(effort=effort) else chosen

    def narrowed(self, chosen: list[int]) -> list[int]:
        """Drop what a plain failure does not need, in ever smaller pieces, before any solver is built."""
        piece = 0 if self._booleans(chosen) else len(chosen)
        while piece:
            for start in reversed(range(0, len(chosen), piece)):
                if not self._booleans(rest := chosen[:start] + chosen[start + piece :]):
                    chosen = rest
            piece //= 2
        return chosen

    def _booleans(self, chosen: Sequence[int]) -> int:
        """How large the formula would be; 0 where a constraint sees the conflict without a solver."""
        constraints = [self.optional[index].constraint for index in chosen]
        if Clause([]) in constraints:
            return 0
        return min(each.breadth(self.board, facts_in(self.board, constraints)) for each in self.leaning)
