"""The last resort: a small set of rules that together allow a cell only one value."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from gridwright.constraints.clause import Clause
from gridwright.constraints.no_loop import NoLoop
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.graphs import loops
from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.premises import Premise, Theory, loop_reason

# Effort is counted in the solver's propagations.
_FIRST_EFFORT = 5_000
_SHRINKING_EFFORT = 50_000
_CORES_COMPARED = 12


def small_core(theory: Theory, claims: Sequence[Literal]) -> tuple[Literal, list[Premise]]:
    """One of some claims that all follow from a theory, with few premises that are enough to prove it."""
    with Sat(theory.board, []) as sat:
        prover = _Prover(sat, theory)
        cores: dict[Literal, list[Literal]] = {}
        effort = _FIRST_EFFORT
        while not cores:
            for claim in claims:
                if (core := prover.core(theory.translate(claim), None, effort)) is not None:
                    cores[claim] = core
                    if len(cores) == _CORES_COMPARED:
                        break
            effort *= 4
        claim = min(cores, key=lambda claim: len(cores[claim]))
        return claim, [
            prover.premises[switch] for switch in prover.shrunk(theory.translate(claim), cores[claim])
        ]


class _Prover:
    """A solver with a switch for each premise. Each loop that comes up becomes a premise of its own."""

    def __init__(self, sat: Sat, theory: Theory) -> None:
        self.sat = sat
        self.premises: dict[Literal, Premise] = {}
        self.loop_rules: list[NoLoop] = []
        for constraint in theory.known:
            sat.add(constraint)
        for premise in theory.premises:
            self._add(premise)

    def _add(self, premise: Premise) -> None:
        if isinstance(premise.constraint, NoLoop):
            self.loop_rules.append(premise.constraint)
        else:
            self.premises[self.sat.add_optional(premise.constraint)] = premise

    def core(self, claim: Literal, switches: Sequence[Literal] | None, effort: int) -> list[Literal] | None:
        """Those of some switches, or of all, that prove a claim. None if they do not, within the effort."""
        with suppress(OutOfEffort):
            while self.sat.solve([-claim, *(self.premises if switches is None else switches)], effort):
                if switches is not None or not self._add_loops():
                    return None
            return sorted(set(self.sat.core()) & self.premises.keys())
        return None

    def shrunk(self, claim: Literal, core: list[Literal]) -> list[Literal]:
        for switch in core[::-1]:
            if switch in core:
                core = (
                    self.core(claim, [other for other in core if other != switch], _SHRINKING_EFFORT) or core
                )
        return core

    def _add_loops(self) -> bool:
        board = self.sat.board
        filling = self.sat.filling()
        found = [loop for rule in self.loop_rules for loop in loops(e for e in rule.edges if filling[e[0]])]
        for loop in found:
            cells = [cell for literal in loop for cell in board.sites_of(literal)]
            self._add(Premise(Clause([-literal for literal in loop]), partial(loop_reason, cells)))
        return bool(found)
