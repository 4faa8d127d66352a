"""The values that are left to each variable before any Boolean is spent on them."""

from collections.abc import Sequence

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, facts_in


def domains_of(board: Board, constraints: Sequence[Constraint]) -> dict[int, Sequence[int]] | None:
    """The value indexes of the variables that lose some, or None where the givens plainly leave no answer."""
    found: dict[int, Sequence[int]] = {}
    for constraint in constraints:
        if type(constraint).domains is not Constraint.domains:
            if (narrowed := constraint.domains(board, facts_in(board, constraints))) is None:
                return None
            found |= narrowed
    return found
