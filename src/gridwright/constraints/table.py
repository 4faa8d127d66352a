"""The table constraint: a list of the tuples that some variables may take."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from gridwright.model.answers import Value
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal, Variable


@dataclass(frozen=True, slots=True)
class Allowed(Constraint):
    """The values of the variables, in order, are one of the tuples."""

    variables: Sequence[Variable]
    tuples: Collection[Sequence[Value]]

    def __post_init__(self) -> None:
        if any(len(values) != len(self.variables) for values in self.tuples):
            raise GenreError("each tuple of an Allowed needs one value for each variable")

    def scope(self, board: Board) -> list[Literal]:
        return [literal for variable in self.variables for literal in variable.values()]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        left = [filling.values_left(variable) for variable in self.variables]
        if not any(all(map(list.__contains__, left, values)) for values in self.tuples):
            yield Fault()

    def encode(self, encoder: Encoder) -> None:
        """A Boolean for each tuple. Each value needs the support of a tuple that has it."""
        supports: list[dict[Value, list[Boolean]]] = [{value: [] for value in v} for v in self.variables]
        rows = []
        for values in self.tuples:
            if all(value in variable for variable, value in zip(self.variables, values, strict=True)):
                literals = [variable[value] for variable, value in zip(self.variables, values, strict=True)]
                rows.append(encoder.all_of(encoder.booleans(literals)))
                for support, value in zip(supports, values, strict=True):
                    support[value].append(rows[-1])
        encoder.clauses([rows])
        encoder.clauses(
            [-encoder.boolean(literal), *support[value]]
            for variable, support in zip(self.variables, supports, strict=True)
            for value, literal in variable.items()
        )
