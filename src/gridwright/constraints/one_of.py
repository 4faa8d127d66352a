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
        meanings = [board.meaning(literal) for literal in self.literals]
        return {meanings[0][0]: sorted({index for _, index, _ in meanings})} if meanings else None
