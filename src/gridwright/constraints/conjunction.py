"""Several constraints under one rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class All(Constraint):
    """Each of the constraints holds."""

    constraints: Sequence[Constraint]

    def scope(self, board: Board) -> list[Literal]:
        return [literal for constraint in self.constraints for literal in constraint.scope(board)]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        """Faults that read alike are told once."""
        found = [fault for constraint in self.constraints for fault in constraint.faults(filling)]
        return iter({(fault.remark, *fault.sites): fault for fault in found}.values() if found else ())

    def encode(self, encoder: Encoder) -> None:
        for constraint in self.constraints:
            constraint.encode(encoder)
