"""Gets every answer out of a solver that finds one at a time."""

from collections.abc import Callable, Iterator, Sequence

from gridwright.constraints.clause import Clause
from gridwright.exports.model import Model
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.rules import Family, Rule


def in_rounds(
    solve: Callable[[Model], Answer | None], board: Board, rules: Sequence[Rule | Family]
) -> Iterator[Answer]:
    """Solve again and again, each time with a rule against the answer before."""
    while (answer := solve(Model(board, rules))) is not None:
        yield answer
        differs = Clause([-board.has(cell, answer[cell[0]][cell[1]] or 0) for cell, *_ in board.tiles])
        rules = [*rules, Rule("another", differs, (), "The answer differs from one found before.")]
