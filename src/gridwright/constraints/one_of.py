"""A variable that is held to a few of its layer's values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridwright.constraints.clause import Clause
from gridwright.model.board import Board
from gridwright.model.constraint import Fact


@dataclass(frozen=True, slots=True)
class OneOf(Clause):
    """A clause over values of one variable. The values that it leaves out then cost an engine nothing."""

    def domains(self, board: Board, facts: Iterable[Fact]) -> Mapping[int, Sequence[int]] | None:
        if not self.literals:
            return None
        variable, index, _ = board.meaning(first := self.literals[0])
        if len(self.literals) == 1 and first > 0:
            return {variable: [index]}
        size = len(board.layer_of(variable).values)
        if size == 2:
            is_alone = all(abs(literal) == abs(first) for literal in self.literals)
            indexes = sorted({int(literal > 0) for literal in self.literals})
        else:
            indexes = sorted({literal - first + index for literal in self.literals})
            is_alone = first > 0 and indexes[0] >= 0 and indexes[-1] < size
        return {variable: indexes} if is_alone else {}  # any other literals make it a plain clause
