"""Rules cut into pieces that are small enough to give as reasons."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwright.constraints.clause import Clause
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.geometry import Cell, describe
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason, Rule, expand, in_parts
from gridwright.puzzle.base import Place, Puzzle


class Premise(NamedTuple):
    """A constraint that is given as one reason. That of a global one is found when its fault is."""

    constraint: Constraint
    reason: Callable[[], Reason]
    places: Sequence[Place] = ()


class Theory(NamedTuple):
    """A puzzle part way through, on a board of its own choosing."""

    board: Board
    known: Sequence[Constraint]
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
    return (Premise(rule.constraint, rule.reason, places) for rule in in_parts(board, rules))


def loop_reason(cells: Iterable[Cell]) -> Reason:
    cells = sorted(set(cells))
    text = f"The lines in these {len(cells)} cells, from {describe(cells[0])} on, form no loop."
    return Reason("no loop", text, tuple(cells))
