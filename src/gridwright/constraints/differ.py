"""Two rows of literals that are not alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class Differ(Constraint):
    """At some position, the literal of one row holds and that of the other does not."""

    one: Sequence[Literal]
    other: Sequence[Literal]

    def __post_init__(self) -> None:
        if len(self.one) != len(self.other):
            raise GenreError("the two rows of a Differ need the same length")

    def scope(self, board: Board) -> list[Literal]:
        return [*self.one, *self.other]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        truths = ((filling[one], filling[other]) for one, other in zip(self.one, self.other, strict=True))
        if all(one is not None and one == other for one, other in truths):
            yield Fault()

    def encode(self, encoder: Encoder) -> None:
        differences = []
        for a, b in zip(encoder.booleans(self.one), encoder.booleans(self.other), strict=True):
            differences.append(xor := encoder.fresh())
            encoder.clauses([[-xor, a, b], [-xor, -a, -b], [xor, -a, b], [xor, a, -b]])
        encoder.clauses([differences])
