"""A disjunction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class Clause(Constraint):
    """At least one of the literals holds."""

    literals: Sequence[Literal]

    def scope(self, board: Board) -> Sequence[Literal]:
        return self.literals

    def faults(self, filling: Filling) -> Iterator[Fault]:
        for literal in self.literals:
            if filling[literal] is not False:
                return
        yield Fault()

    def encode(self, encoder: Encoder) -> None:
        encoder.clauses([self.literals if encoder.is_direct else encoder.booleans(self.literals)])

    def stated(self) -> Literal | None:
        return self.literals[0] if len(self.literals) == 1 else None
