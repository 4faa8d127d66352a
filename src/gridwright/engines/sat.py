"""The SAT engine: an incremental PySAT solver that speaks the board's literals."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from typing import Self

from gridwright.encoding.formula import Formula
from gridwright.encoding.sums import add_parities, tighten_sums
from gridwright.engines.balance import unbalanced
from gridwright.engines.group_cuts import GroupCutter
from gridwright.engines.loop_cuts import LoopCutter
from gridwright.engines.solver import CLAUSES_BETWEEN_CHECKPOINTS, Solver
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.encoder import Domains
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal
from gridwright.model.rules import Family, Rule

_PROPAGATIONS_AT_FIRST = 3_000
_PROPAGATIONS_IN_A_SLICE = 100_000
_SLICES_BEFORE_TIGHTENING = 8
_ANSWERS_BEFORE_BATCHES = 100


class OutOfEffort(Exception):
    """A solve used up the effort that it was given. Unlike a time limit, this is repeatable."""


class Sat:
    """A solver that holds `rules`, and takes more constraints between solves. Use it in a `with` block.

    Which answer comes first depends on the encoding. Without `shortcuts`, that of clauses and exact sums is
    the same in every release, for callers whose seeds must last.
    """

    def __init__(
        self,
        board: Board,
        rules: Iterable[Rule | Family],
        optional: Iterable[Constraint] = (),
        domains: Domains | None = None,
        shortcuts: bool = True,
    ) -> None:
        self.board = board
        constraints: list[Constraint] = []
        for rule in rules:
            if isinstance(rule, Rule):
                constraints.append(rule.constraint)
            else:
                constraints += in_time(rule.constraints(board))
        self._formula = Formula(board, constraints, native_counts=True, domains=domains, shortcuts=shortcuts)
        self._solver = Solver(self._formula.cnf)
        self._indexes: list[int] = []
        self._assumed: dict[int, Literal] = {}
        self._cutters: list[LoopCutter | GroupCutter] = []
        self._cutting_effort = 0
        self._has_parities = False
        # A global constraint comes last, since its encoding may build on those of the others.
        true = self._formula.true
        self._add([constraint for constraint in constraints if not constraint.is_global], true)
        self.switches = list(map(self.add_optional, optional))
        """Those of the `optional` constraints."""
        self._add([constraint for constraint in constraints if constraint.is_global], true)
        if self._formula.favorites:
            self._solver.prefer(self._formula.favorites)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._solver.close()

    def add(self, constraint: Constraint) -> None:
        self._add([constraint], self._formula.cnf.true)

    def add_optional(self, constraint: Constraint) -> Literal:
        """Add a constraint that holds only in solves that assume the switch which this returns."""
        switch = self.new_switch()
        self._add([constraint], self._boolean(switch))
        return switch

    def new_switch(self) -> Literal:
        """Switches are numbered on from the board's literals, so that assumptions can mix the two."""
        boolean = self._formula.cnf.fresh()
        self._formula.cnf.clauses.append([boolean, -boolean])  # so that the solver knows it even if unused
        return self.board.booleans + boolean

    def forbid(self, literals: Iterable[Literal]) -> None:
        """Not all of these literals and switches hold."""
        self._formula.cnf.clauses.append([-self._boolean(literal) for literal in literals])

    def solve(self, assumptions: Iterable[Literal] = (), effort: float = math.inf) -> bool:
        """Whether there is an answer in which the assumed literals and switches hold.

        Raises `OutOfEffort` after about `effort` propagations; a few million take a second.
        """
        self._assumed = {self._boolean(literal): literal for literal in assumptions}
        solver, assumed, slices = self._solver, list(self._assumed), 0
        limit = effort if effort == math.inf else self.spent() + effort
        while True:
            budget = _PROPAGATIONS_IN_A_SLICE if slices else _PROPAGATIONS_AT_FIRST
            solvable = solver.run(assumed, int(min(effort, budget)), is_hard=slices > 0)
            if solvable is False:
                return False
            if solvable and not self._cut(model := solver.model()):
                self._indexes = self._formula.indexes_in(model)
                return True
            self._formula.add_postponed()
            if limit < math.inf and self.spent() >= limit:
                raise OutOfEffort
            if solvable is None:
                slices += 1
                self._strengthen(slices)

    def answers(self, assumptions: Sequence[Literal] = ()) -> Iterator[Answer]:
        return (filling.answer for filling in self.fillings(assumptions))

    def fillings(
        self, assumptions: Sequence[Literal] = (), settled: int = 0, effort: float = math.inf
    ) -> Iterator[Filling]:
        """Every answer under the assumptions, each once, the first within `effort`. They can be found again.

        Each excluded answer slows the solver, so beyond a few they are taken in batches that agree on some
        variables after the first `settled`, and one clause then stands for the whole batch.
        """
        switch = self.new_switch()
        assumptions, found = [*assumptions, switch], 0
        while self.solve(assumptions, math.inf if found else effort):
            found += 1
            if found <= _ANSWERS_BEFORE_BATCHES:
                filling = self.filling()
                self.exclude_answer(switch)
                yield filling
            else:
                batch = range(settled, settled + math.ceil((len(self.board.visible) - settled) / 8))
                agreed = [self.board.literal(variable, self._indexes[variable]) for variable in batch]
                yield from self.fillings([*assumptions, *agreed], batch.stop)
                self.forbid([switch, *agreed])
        self.forbid([switch])

    def answer(self) -> Answer:
        """What the last successful solve found."""
        return self.board.answer(self._indexes)

    def filling(self) -> Filling:
        """The same with its helper variables, for the checker."""
        return Filling.of(self.board, self._indexes)

    def core(self) -> list[Literal]:
        """After a failed solve, assumptions that are enough to make it fail."""
        return [self._assumed[boolean] for boolean in self._solver.core() if boolean in self._assumed]

    def exclude_answer(self, switch: Literal | None = None) -> None:
        """Rule out the last answer: for good, or in solves that assume `switch`."""
        clause = [-claim for claim in self._formula.claims(self._indexes[: len(self.board.visible)])]
        self._formula.cnf.clauses.append([*clause, -self._boolean(switch)] if switch else clause)

    def prefer(self, literals: Iterable[Literal]) -> None:
        """Have the search try these literals first."""
        self._solver.prefer([self._boolean(literal) for literal in literals])

    def spent(self) -> int:
        """The effort of all solves so far."""
        return self._solver.propagations() + self._cutting_effort

    def _add(self, constraints: Iterable[Constraint], switch: int) -> None:
        add, clauses = self._formula.add, self._formula.cnf.clauses
        for constraint in constraints:
            checkpoint()
            add(constraint, switch)
            if len(clauses) > CLAUSES_BETWEEN_CHECKPOINTS:
                self._solver.take_new()

    def _boolean(self, literal: Literal) -> int:
        switch = abs(literal) - self.board.booleans
        if switch > 0:
            return switch if literal > 0 else -switch
        return self._formula.boolean(literal)

    def _cut(self, model: Sequence[int]) -> bool:
        """Forbid each loop and each stray group in `model`, and say whether there was any."""
        forests, networks = self._formula.forests, self._formula.networks
        self._cutters += [*starmap(LoopCutter, forests), *starmap(GroupCutter, networks)]
        forests.clear()
        networks.clear()
        holds = set(model) if self._cutters or self._formula.lazy else set()
        cuts = [cut for cutter in self._cutters for cut in cutter.cuts(holds)]
        for switch, find in self._formula.lazy:
            cuts += [[-switch, *cut] for cut in find(holds)] if switch in holds else []
            self._cutting_effort += len(model)
        self._cutting_effort += sum(cutter.effort for cutter in self._cutters)
        self._formula.cnf.clauses += cuts
        return bool(cuts)

    def _strengthen(self, slices: int) -> None:
        """Add what follows from the sums, once a solve has run long enough for each kind to pay."""
        if not self._has_parities:
            self._has_parities = True
            add_parities(self._formula.cnf)
        if slices == _SLICES_BEFORE_TIGHTENING:
            self._cut_unbalanced_sums()
            tighten_sums(self._formula.cnf)

    def _cut_unbalanced_sums(self) -> None:
        cnf = self._formula.cnf
        active = [each for each in self._formula.sums() if each[0] == cnf.true or each[0] in self._assumed]
        if guilty := unbalanced([(terms, total) for _, terms, total in active]):
            cnf.clauses.append([-active[index][0] for index in guilty])
