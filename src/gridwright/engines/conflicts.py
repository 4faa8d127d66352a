"""Finds small sets of rules that cannot hold together."""

import math
from collections.abc import Sequence
from typing import Protocol

from gridwright.constraints.clause import Clause
from gridwright.engines.built_in import guessed_fillings, leaning_among, relaxations
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.board import Board
from gridwright.model.constraint import facts_in
from gridwright.model.rules import Family, Rule

_EFFORT_FOR_ALL_RULES = 20_000_000
_EFFORT_FOR_EACH_RULE = 3_000_000
_LEAST_EFFORT_FOR_A_RULE = 30_000
_EFFORT_FOR_EACH_BOOLEAN = 100  # what building a formula costs, counted in propagations
_SHARES = 4


def minimal_conflict(
    board: Board, fixed: Sequence[Rule | Family], optional: Sequence[Rule], effort: float = math.inf
) -> list[int] | None:
    """The indexes of optional rules that conflict, none of which can be spared; None if all can hold.

    The first solve raises `OutOfEffort` beyond `effort`, and shrinking its core gets no more than that again.
    A rule stays in unless the conflict is proved without it, so the set always conflicts.
    """
    everything, budget = list(range(len(optional))), min(effort, _EFFORT_FOR_ALL_RULES)
    if leaning_among(fixed):
        rebuilder = _Rebuilder(board, fixed, optional)
        chosen = rebuilder.narrowed(everything)
        core = rebuilder.core(chosen, effort) or rebuilder.core(chosen, effort, is_exact=True)
        return core and _shrunk(rebuilder, core, budget, piece=len(core) // 4)
    with Sat(board, fixed, [rule.constraint for rule in optional]) as sat:
        switcher = _Switcher(sat)
        core = switcher.core(everything, effort)
        return core and _shrunk(switcher, core, budget, piece=1)


class _Judge(Protocol):
    def core(self, chosen: list[int], effort: float) -> list[int] | None:
        """Some of the chosen rules that conflict, or None if they hold together."""

    def spent(self) -> int: ...


def _shrunk(judge: _Judge, suspects: list[int], budget: float, piece: int) -> list[int]:
    """Deletion-based minimization: each piece in turn goes if the rest still conflict, down to single rules.

    No trial gets more than a share of the budget that is left, so a few hard ones leave room for the rest.
    """
    limit = judge.spent() + budget
    while True:
        piece = max(piece, 1)
        needed: list[int] = []
        while suspects:
            effort = min((limit - judge.spent()) / _SHARES, _EFFORT_FOR_EACH_RULE)
            if effort < _LEAST_EFFORT_FOR_A_RULE:
                return sorted([*needed, *suspects])
            suspects, candidates = suspects[:-piece], suspects[-piece:]
            try:
                smaller = judge.core([*needed, *suspects], effort)
            except OutOfEffort:
                smaller = None
            if smaller is None:
                needed += candidates[::-1]
            else:
                suspects = sorted(set(suspects).intersection(smaller))
        if piece == 1:
            return sorted(needed)
        suspects, piece = sorted(needed), piece // 4


class _Switcher:
    """Switches rules on and off in one solver."""

    def __init__(self, sat: Sat) -> None:
        self.sat = sat

    def core(self, chosen: list[int], effort: float) -> list[int] | None:
        switches = self.sat.switches
        if self.sat.solve([switches[index] for index in chosen], effort):
            return None
        used = set(self.sat.core())
        return [index for index in chosen if switches[index] in used]

    def spent(self) -> int:
        return self.sat.spent()


class _Rebuilder:
    """Builds a new solver for each choice of rules, for constraints that lean on the clues."""

    def __init__(self, board: Board, fixed: Sequence[Rule | Family], optional: Sequence[Rule]) -> None:
        self.board, self.fixed, self.optional = board, fixed, optional
        self._spent = 0

    def core(self, chosen: list[int], effort: float, is_exact: bool = False) -> list[int] | None:
        """Few clues make a vast formula. So unless `is_exact`, rules hold together if a relaxation does."""
        rules = self._rules(chosen)
        rules = rules if is_exact else next(relaxations(self.board, rules), rules)
        if not (booleans := self._booleans(rules)):
            return chosen
        if booleans * _EFFORT_FOR_EACH_BOOLEAN > effort:
            raise OutOfEffort
        self._spent += booleans * _EFFORT_FOR_EACH_BOOLEAN
        if next(guessed_fillings(self.board, rules), None) is not None:
            return None
        with Sat(self.board, rules) as sat:
            try:
                return None if sat.solve(effort=effort) else chosen
            finally:
                self._spent += sat.spent()

    def spent(self) -> int:
        return self._spent

    def narrowed(self, chosen: list[int]) -> list[int]:
        """Drop what a plain failure does not need, in ever smaller pieces, before any solver is built."""
        piece = 0 if self._booleans(self._rules(chosen)) else len(chosen)
        while piece:
            for start in reversed(range(0, len(chosen), piece)):
                if not self._booleans(self._rules(rest := chosen[:start] + chosen[start + piece :])):
                    chosen = rest
            piece //= 2
        return chosen

    def _rules(self, chosen: Sequence[int]) -> Sequence[Rule | Family]:
        return [*self.fixed, *[self.optional[index] for index in chosen]]

    def _booleans(self, rules: Sequence[Rule | Family]) -> int:
        """How large the formula would be; 0 where a constraint sees the conflict without a solver."""
        constraints = [rule.constraint for rule in rules[len(self.fixed) :] if isinstance(rule, Rule)]
        if Clause([]) in constraints:
            return 0
        facts = list(facts_in(self.board, constraints))
        return min(each.breadth(self.board, facts) for each in leaning_among(rules[: len(self.fixed)]))
