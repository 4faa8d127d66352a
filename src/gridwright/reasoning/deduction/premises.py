"""Rules cut into pieces that are small enough to give as reasons."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from gridwright.model.board import Board, Literal
from gridwright.model.constraints import Clause, NoLoop, Path, Runs, Sum
from gridwright.model.geometry import Cell, describe
from gridwright.model.rules import Reason, Rule, expand
from gridwright.puzzle.base import Place, Puzzle


class Premise(NamedTuple):
    """Constraints that are given as one reason. A loop's reason is found when the loop is."""

    constraints: Sequence[Clause | Sum | Runs | NoLoop]
    reason: Callable[[], Reason]
    places: Sequence[Place] = ()


class Theory(NamedTuple):
    """A puzzle part way through, on a board of its own choosing."""

    board: Board
    known: Sequence[Clause | Sum]
    """What holds without need of a reason."""
    premises: Sequence[Premise]
    translate: Callable[[Literal], Literal] = int
    """Turns an open literal of the puzzle's board into one of `board`."""


def theory_of(puzzle: Puzzle, facts: Sequence[Literal]) -> Theory:
    premises = list(premises_of(puzzle.board, expand(puzzle.board, puzzle.rules())))
    for at, value in puzzle.given_clues():
        premises += premises_of(puzzle.board, [puzzle.clue_rule(at, value)], [at])
    return Theory(puzzle.board, [Clause([literal]) for literal in facts], premises)


def premises_of(board: Board, rules: Iterable[Rule], places: Sequence[Place] = ()) -> Iterator[Premise]:
    for rule in rules:
        if isinstance(rule.constraint, Path):
            yield from _path_premises(board, rule.constraint)
        else:
            yield Premise([rule.constraint], rule.reason, places)


def loop_reason(cells: Iterable[Cell]) -> Reason:
    cells = sorted(set(cells))
    text = f"The lines in these {len(cells)} cells, from {describe(cells[0])} on, form no loop."
    return Reason("no loop", text, tuple(cells))


def _path_premises(board: Board, path: Path) -> Iterator[Premise]:
    cells = tuple(path.neighbors)
    for value in board.values:
        once = Sum([board.has(cell, value) for cell in cells], 1)
        yield Premise([once], partial(Reason, "once", f"{value} appears once.", cells))
    for first, second in pairwise(board.values):
        beside = [
            Clause([-board.has(cell, here), *[board.has(other, there) for other in near]])
            for here, there in ((first, second), (second, first))
            for cell, near in path.neighbors.items()
        ]
        yield Premise(beside, partial(Reason, "chain", f"{first} is next to {second}.", cells))
