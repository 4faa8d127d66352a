"""The number of unbroken runs in a line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from gridwright.constraints.count import miscount
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class Runs(Constraint):
    """Along the row of literals, those that hold form `count` unbroken runs."""

    literals: Sequence[Literal]
    count: int

    def scope(self, board: Board) -> Sequence[Literal]:
        return self.literals

    def faults(self, filling: Filling) -> Iterator[Fault]:
        reachable = {(False, 0)}  # (inside a run, runs so far), for each way to fill the open literals
        for literal in self.literals:
            truth = filling[literal]
            reachable = {
                (holds, runs + (holds and not inside))
                for inside, runs in reachable
                for holds in ((False, True) if truth is None else (truth,))
            }
        counts = [runs for _, runs in reachable]
        return miscount((self.count, self.count), min(counts), max(counts))

    def encode(self, encoder: Encoder) -> None:
        """So many runs start. As a hint, so many end."""
        line = encoder.booleans(self.literals)
        for direction in (line, line[::-1]) if encoder.wants_hints else (line,):
            encoder.linear(_starts(encoder, direction), self.count, self.count)


def _starts(encoder: Encoder, line: Sequence[Boolean]) -> list[Boolean]:
    start = cache(lambda before, here: encoder.all_of([here, -before]))
    return [start(before, here) for before, here in pairwise([-encoder.true, *line]) if before != here]
