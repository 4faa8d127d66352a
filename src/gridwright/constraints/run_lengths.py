"""The lengths of the unbroken runs in a line, as in a Nonogram."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault, Measurement
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal
from gridwright.model.words import listed


@dataclass(frozen=True, slots=True)
class RunLengths(Constraint):
    """Along the row of literals, those that hold form unbroken runs of these lengths, in this order."""

    literals: Sequence[Literal]
    lengths: Sequence[int]

    def __post_init__(self) -> None:
        if min(self.lengths, default=1) < 1:
            raise GenreError("a run is at least 1 long")

    def scope(self, board: Board) -> Sequence[Literal]:
        return self.literals

    def faults(self, filling: Filling) -> Iterator[Fault]:
        if sum(self.lengths) + len(self.lengths) - 1 > len(self.literals):
            yield Fault("They do not fit in the line.")
        elif any(filling[literal] is None for literal in self.literals):
            if not self._can_match(filling):
                yield Fault("They no longer fit.")
        elif (found := self._found(filling)) != tuple(self.lengths):
            yield Fault(f"This answer has {listed(found) if found else 'none'}.")

    def measure(self, filling: Filling) -> Measurement:
        return Measurement(self._found(filling), [each if filling[each] else -each for each in self.literals])

    def _found(self, filling: Filling) -> tuple[int, ...]:
        runs = groupby(filling[literal] for literal in self.literals)
        return tuple(len(list(run)) for holds, run in runs if holds)

    def _can_match(self, filling: Filling) -> bool:
        """Run the line through an automaton whose states are the letters of a pattern such as `.###.#.`."""
        pattern = ".".join(["", *("#" * length for length in self.lengths), ""]) if self.lengths else "."
        states = {0}
        for truth in (*(filling[literal] for literal in self.literals), False):
            letters = {True: "#", False: ".", None: "#."}[truth]
            moves = (
                after
                for state in states
                for after in ((state, state + 1) if pattern[state] == "." else (state + 1,))
            )
            states = {state for state in moves if state < len(pattern) and pattern[state] in letters}
        return len(pattern) - 1 in states

    def encode(self, encoder: Encoder) -> None:
        """The order encoding: a Boolean for "this run has begun by this cell", where that is in doubt."""
        line, true = encoder.booleans(self.literals), encoder.true
        slack = len(line) - sum(self.lengths) - len(self.lengths) + 1
        if not self.lengths or slack < 0:
            encoder.clauses([[]] if self.lengths else [[-cell] for cell in line])
            return
        clauses: list[Sequence[Boolean]] = []
        ended: list[Boolean] = [true] * len(line)  # by each cell, of the run before
        earlier: list[Boolean] = []
        earliest = 0
        for length in self.lengths:
            shifts = [encoder.fresh() for _ in range(slack)]
            clauses += [(-sooner, later) for sooner, later in pairwise(shifts)]
            clauses += [(-shift, before) for shift, before in zip(shifts, earlier, strict=False)]
            begun = ([-true] * earliest + shifts + [true] * len(line))[: len(line)]
            clauses += _painted(line, ended, begun, -1, true)
            ended = ([-true] * length + begun)[: len(line)]
            clauses += _painted(line, begun, ended, 1, true)
            earlier, earliest = shifts, earliest + length + 1
        encoder.clauses(clauses + _painted(line, ended, [-true] * len(line), -1, true))


def _painted(
    line: Sequence[Boolean], opened: Sequence[Boolean], closed: Sequence[Boolean], sign: int, true: Boolean
) -> list[Sequence[Boolean]]:
    """A cell that a run or a gap has reached, and not yet left, holds or fails as `sign` says."""
    return [
        (-start, end, sign * cell)
        for cell, start, end in zip(line, opened, closed, strict=True)
        if start != -true and end != true
    ]
