"""A count or a clause that binds only while a literal holds."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Count, Linear
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class If(Constraint):
    """Where `condition` holds, so does `then`: a `Count`, a `Sum` or a `Clause`."""

    condition: Literal
    then: Linear | Clause

    def __post_init__(self) -> None:
        if not isinstance(self.then, Linear | Clause):
            raise GenreError(f"an If takes a Count, a Sum or a Clause, not {type(self.then).__name__}")

    @property
    def count(self) -> Linear:
        return Count(self.then.literals, at_least=1) if isinstance(self.then, Clause) else self.then

    def scope(self, board: Board) -> list[Literal]:
        return [self.condition, *self.then.scope(board)]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        if filling[self.condition]:
            yield from self.then.faults(filling)

    def encode(self, encoder: Encoder) -> None:
        for terms, most in self.limits():
            encoder.linear(encoder.booleans(list(terms)), 0, most, list(terms.values()))

    def limits(self) -> Iterator[tuple[dict[Literal, int], int]]:
        """The same as weighted literals with a most. The condition weighs just what takes the slack away."""
        terms, (least, most) = self.count.terms(), self.count.bounds
        weight, denials = sum(terms.values()), {-literal: size for literal, size in terms.items()}
        for side, slack in ((terms, 0 if most is None else weight - most), (denials, least)):
            if slack > 0:
                yield side | {self.condition: side.get(self.condition, 0) + slack}, weight
