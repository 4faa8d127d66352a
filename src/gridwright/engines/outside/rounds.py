"""Gets every answer out of a solver that finds one at a time."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from gridwright.constraints.clause import Clause
from gridwright.exports.model import Model
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule

Indexes: TypeAlias = Sequence[int | None]
"""Each variable's value index. One that the solver left out is None, which the checker refuses."""


def in_rounds(
    solve: Callable[[Model], Indexes | None], board: Board, rules: Sequence[Rule | Family]
) -> Iterator[Filling]:
    """Solve again and again, each time with a rule against the answer before, whatever its helpers were."""
    while (indexes := solve(Model(board, rules))) is not None:
        yield Filling.of(board, indexes)
        differs = Clause([-board.literal(variable, indexes[variable] or 0) for variable in board.visible])
        rules = [*rules, Rule("another", differs, (), "The answer differs from one found before.")]
