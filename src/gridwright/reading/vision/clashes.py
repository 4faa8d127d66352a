"""A quick test that every puzzle with an answer passes: its givens break no rule as they stand."""

from gridwright.model.checker import broken_in
from gridwright.model.constraint import facts_in
from gridwright.model.filling import Filling
from gridwright.puzzle.base import Place, Puzzle
from gridwright.schema.grid_clues import Givens


def clashing_clues(puzzle: Puzzle) -> set[Place]:
    if not any(isinstance(field, Givens) for field in getattr(puzzle, "fields", {}).values()):
        return set()
    board, rules = puzzle.board, puzzle.clue_rules()
    indexes = dict(facts_in(board, [rule.constraint for rule in rules]))
    filling = Filling.of(board, list(map(indexes.get, range(len(board.tiles)))))
    involved = {cell for reason in broken_in(filling, [*puzzle.rules(), *rules]) for cell in reason.cells}
    return {at for at, _ in puzzle.given_clues() if at in involved}
