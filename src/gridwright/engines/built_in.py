"""The default engine: SAT, after a short random walk for a path that has next to no givens."""

import random
from collections.abc import Iterator, Sequence

from gridwright.algorithms.backbite import Walk
from gridwright.encoding.formula import facts
from gridwright.encoding.reach import Reach
from gridwright.engines.sat import Sat
from gridwright.model.board import Answer, Board
from gridwright.model.constraints import Path
from gridwright.model.rules import Family, Rule

_LOOSE_PATH_BOOLEANS = 2_000
_MOST_GIVENS_FOR_A_WALK = 4
_MOVES_FOR_EACH_CELL = 500
_WALKED_ANSWERS = 2


def available() -> bool:
    return True


def answers(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Answer]:
    """Every answer, each once."""
    walked: list[Answer] = []
    for answer in walked_answers(board, rules):
        if answer not in walked:
            walked.append(answer)
            yield answer
        if len(walked) == _WALKED_ANSWERS:
            break
    with Sat(board, rules) as sat:
        yield from (answer for answer in sat.answers() if answer not in walked)


def walked_answers(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Answer]:
    """Some answers, with repeats, where the model is one loose path. Finding none proves nothing.

    Such a model has a Boolean for most pairs of cell and number, and so many answers that a walk
    meets one long before SAT has read it.
    """
    if len(rules) > _MOST_GIVENS_FOR_A_WALK + 1:
        return
    constraints = [rule.constraint for rule in rules if isinstance(rule, Rule)]
    paths = [constraint for constraint in constraints if isinstance(constraint, Path)]
    givens = list(facts(board, constraints))
    if len(paths) != 1 or len(givens) + 1 != len(rules) or len(paths[0].neighbors) != len(board.tiles):
        return
    places = Reach(board, paths[0]).places(givens)
    if places is None or sum(map(int.bit_count, places)) < _LOOSE_PATH_BOOLEANS:
        return
    walk, moves = Walk(paths[0].neighbors, random.Random(0)), _MOVES_FOR_EACH_CELL * len(board.tiles)
    if walk.cover(moves):
        for path in walk.seek({board.tiles[variable][0]: index for variable, index in givens}, moves):
            position = {cell: index for index, cell in enumerate(path)}
            yield board.answer([position[tile[0]] for tile in board.tiles])
