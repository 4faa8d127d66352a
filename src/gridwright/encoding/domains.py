"""The values that are left to each variable before any Boolean is spent on them."""

from collections.abc import Sequence

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, facts_in


def domains_of(board: Board, constraints: Sequence[Constraint]) -> list[Sequence[int]] | None:
    """Each variable's value indexes, or None where a constraint sees that the givens leave no answer."""
    found: list[Sequence[int]] = []
    for layer in board.layers:
        found += [range(len(layer.values))] * len(layer.tiles)
    for constraint in constraints:
        if (narrowed := constraint.domains(board, facts_in(board, constraints))) is None:
            return None
        for variable, indexes in narrowed.items():
            found[variable] = indexes
    return found
