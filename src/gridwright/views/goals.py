"""What meets each clue, as tests that a page can run on a player's marks. They decide only what is dimmed."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from gridwright.constraints.automaton import Automaton
from gridwright.constraints.bundle import Bundle
from gridwright.constraints.clause import Clause
from gridwright.constraints.conjunction import All
from gridwright.constraints.count import Linear
from gridwright.constraints.islands import IslandSize
from gridwright.constraints.placement import Placement
from gridwright.constraints.run_lengths import RunLengths
from gridwright.constraints.runs import Runs
from gridwright.constraints.sight import Sight
from gridwright.constraints.table import Allowed
from gridwright.constraints.total import Total
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.layer import Literal, Variable
from gridwright.puzzle.base import Place, Puzzle
from gridwright.views.sketches import Data

MOST_CELLS = 10_000
"""The tests of a larger grid would take longer to send than they are worth."""
_MOST_STATES = 500


class _Untestable(Exception):
    """A page cannot judge this constraint, so its clue is never dimmed."""


def goals_of(puzzle: Puzzle) -> dict[Place, list[Data]]:
    """For each clue that a page can judge, the tests that must all pass."""
    board, goals = puzzle.board, {}
    for at, value in puzzle.given_clues() if board.rows * board.columns <= MOST_CELLS else ():
        with suppress(_Untestable):
            if tests := list(_tests(board, puzzle.clue_rule(at, value).constraint)):
                goals[at] = tests
    return goals


def _tests(board: Board, constraint: Constraint) -> Iterator[Data]:
    match constraint:
        case All(constraints):
            yield from (test for each in constraints for test in _tests(board, each))
        case Bundle(members):
            yield from (test for each in members for test in _tests(board, each.constraint))
        case Clause([_]):
            pass  # that a clue's own cell stays empty is nothing that a player has to mark
        case Total() | Allowed() | Automaton():
            yield {"sites": _sites(board, constraint.variables)} | _test_of_values(constraint)
        case _:
            literals, test = _test_of_literals(constraint)
            claims = [_claim(board, literal) for literal in literals]
            yield {"sites": [site for site, _ in claims], "claims": [claim for _, claim in claims]} | test


def _test_of_values(constraint: Total | Allowed | Automaton) -> Data:
    if isinstance(constraint, Total):
        return {"test": "total", "total": constraint.total}
    if isinstance(constraint, Allowed):
        return {"test": "table", "tuples": list(constraint.tuples)}
    return {"test": "automaton"} | _transitions(constraint)


def _test_of_literals(constraint: Constraint) -> tuple[Iterable[Literal], Data]:
    match constraint:
        case Linear():
            terms = constraint.terms()
            return terms, {"test": "sum", "weights": list(terms.values()), "bounds": constraint.bounds}
        case Placement(cells, shapes) if len(sizes := set(map(len, shapes))) == 1:
            return cells.values(), {"test": "sum", "weights": [1] * len(cells), "bounds": [*sizes] * 2}
        case RunLengths(literals, lengths):
            return literals, {"test": "lengths", "lengths": list(lengths)}
        case Runs(literals, count):
            return literals, {"test": "runs", "count": count}
        case Sight(rays, total):
            return chain(*rays), {"test": "sight", "lengths": list(map(len, rays)), "total": total}
        case IslandSize(graph, root, size) if root in graph.literals:
            return [graph.literals[root]], {"test": "group", "size": size}
    raise _Untestable


def _claim(board: Board, literal: Literal) -> tuple[Any, tuple[Any, bool]]:
    """A site, and the value that it is claimed to have or to lack."""
    variable, index, has = board.meaning(literal)
    if variable not in board.visible:
        raise _Untestable
    return board.tiles[variable][0], (board.layer_of(variable).values[index], has)


def _sites(board: Board, variables: Iterable[Variable]) -> list[Any]:
    return [_claim(board, next(iter(variable.values())))[0] for variable in variables]


def _transitions(automaton: Automaton) -> Data:
    """For each state, by number from the start, the state that each value leads to; and those accepted."""
    values = dict.fromkeys(value for variable in automaton.variables for value in variable)
    numbers: dict[Hashable, int] = {automaton.start: 0}
    moves: list[dict[Any, int]] = []
    for _ in automaton.variables:
        for state in list(numbers)[len(moves) :]:
            after = ((value, automaton.step(state, value)) for value in values)
            moves.append(
                {value: numbers.setdefault(to, len(numbers)) for value, to in after if to is not None}
            )
        if len(numbers) > _MOST_STATES:
            raise _Untestable
    return {
        "moves": moves,
        "accepted": [number for state, number in numbers.items() if automaton.accepts(state)],
    }
