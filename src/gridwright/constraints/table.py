"""The table constraint: a list of the tuples that some variables may take."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import contains

from gridwright.model.answers import Value
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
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
        if tuple(chain(*left)) in self.tuples and all(left):
            return
        if not any(all(map(list.__contains__, left, values)) for values in self.tuples):
            yield Fault()

    def encode(self, encoder: Encoder) -> None:
        """Each value needs the support of a tuple that has it. Past pairs, a tuple gets a Boolean."""
        holds = [dict(zip(each, encoder.booleans([*each.values()]), strict=True)) for each in self.variables]
        tuples = [row for row in dict.fromkeys(map(tuple, self.tuples)) if all(map(contains, holds, row))]
        if len(holds) < 2 or not tuples:
            encoder.clauses(
                [[each[row[0]] for row in tuples for each in holds]] if holds or not tuples else []
            )
            return
        chosen = encoder.several(len(tuples)) if len(holds) > 2 else ()
        for place, booleans in enumerate(holds):
            supports = {value: [-boolean] for value, boolean in booleans.items()}
            ways = chosen or [holds[1 - place][row[1 - place]] for row in tuples]
            for row, way in zip(tuples, ways, strict=True):
                supports[row[place]].append(way)
            if chosen:
                encoder.counts(supports.values(), 1, 1)
            else:
                encoder.clauses(supports.values())
