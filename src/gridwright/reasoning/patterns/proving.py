"""Proves what a pattern forces with as few suppositions at once as will do."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeAlias

from gridwright.algorithms.reach import members
from gridwright.model.geometry import entries
from gridwright.reasoning.patterns.nogoods import Nogood, nogoods_of, opposites
from gridwright.reasoning.patterns.windows import Clues, Windows

CONTRADICTION = -1
"""The set of all facts, which is what follows from a broken rule."""


class Step(NamedTuple):
    """A fact, or the contradiction, with its cause: a nogood, or the steps that refute its opposite."""

    fact: int
    cause: "Nogood | Proof"


Proof: TypeAlias = list[Step]


class Prover:
    """Reasons about one assignment of clues, a rule at a time."""

    def __init__(self, windows: Windows, clues: Clues) -> None:
        nogoods = nogoods_of(windows)
        given = [nogoods.of_clue[at, clue] for at, clue in entries(clues) if clue is not None]
        self._nogoods = [nogood for group in (*given, nogoods.always) for nogood in group]
        self._facts = (1 << 2 * len(windows.blank.board.tiles)) - 1

    def follow(self, known: int, steps: Proof) -> int:
        """All that follows from `known` with nothing supposed. The steps taken are added to `steps`."""
        before = None
        while known != before:
            before, unknown = known, ~known
            for nogood in self._nogoods:
                missing = nogood[0] & unknown
                if missing & missing - 1:
                    continue
                if not missing:
                    steps.append(Step(CONTRADICTION, nogood))
                    return CONTRADICTION
                if (fact := opposites(missing)) & unknown:
                    steps.append(Step(fact, nogood))
                    known |= fact
                    unknown = ~known
        return known

    def prove(self, goal: int) -> tuple[int, Proof]:
        """The least depth at which `goal`, which must be true, can be proved, and the proof."""
        steps: Proof = []
        known = self.follow(0, steps)
        for depth in count():
            known = self._reach(goal, known, depth, steps)
            if known & goal == goal:
                break
        return depth, steps

    def _reach(self, goal: int, known: int, depth: int, steps: Proof) -> int:
        """Add the facts of `goal` that can be had with at most `depth` suppositions at once."""
        while known & goal != goal and (step := next(self._refutations(goal, known, depth), None)):
            steps.append(step)
            known = self.follow(known | step.fact, steps)
        return known

    def _refutations(self, goal: int, known: int, depth: int) -> Iterator[Step]:
        open_facts = goal & self._facts & ~known & ~opposites(known)
        for inner_depth in range(depth):
            for bit in members(open_facts):
                steps: Proof = []
                supposed = self.follow(known | 1 << (bit ^ 1), steps)
                if self._reach(CONTRADICTION, supposed, inner_depth, steps) == CONTRADICTION:
                    yield Step(1 << bit, steps)


def trimmed(proof: Sequence[Step], goal: int) -> tuple[Proof, int]:
    """The steps that `goal` rests on, and the facts that they take from outside the proof."""
    kept, needed = [], 0 if goal == CONTRADICTION else goal
    for fact, cause in reversed(proof):
        if fact != CONTRADICTION and not fact & needed:
            continue
        if isinstance(cause, Nogood):
            premises = cause.facts
        else:
            cause, premises = trimmed(cause, CONTRADICTION)
        kept.append(Step(fact, cause))
        needed = premises if fact == CONTRADICTION else (needed | premises) & ~(fact | opposites(fact))
    return kept[::-1], needed
