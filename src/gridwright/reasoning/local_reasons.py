"""Says which of a puzzle's own rules some conflicting clues run into: this loop, or this stretch of path."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridwright.encoding.formula import facts
from gridwright.encoding.reach import Reach, members
from gridwright.engines.conflicts import minimal_conflict
from gridwright.engines.sat import Sat
from gridwright.model.board import Board, Filling
from gridwright.model.constraints import Clause, NoLoop, Path
from gridwright.model.geometry import describe
from gridwright.model.graphs import loops
from gridwright.model.rules import Reason, Rule, expand
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle


def rules_behind(puzzle: Puzzle, clues: Sequence[Rule]) -> list[Reason]:
    """What, beside `clues` themselves, makes them conflict."""
    board, rules = puzzle.board, list(expand(puzzle.board, puzzle.rules()))
    if not rules or any(clue.constraint == Clause([]) for clue in clues):
        return []
    for rule in rules:
        if isinstance(rule.constraint, Path):
            givens = sorted(facts(board, [clue.constraint for clue in clues]), key=lambda fact: fact[1])
            return _path_reasons(board, rule.name, Reach(board, rule.constraint), givens)
    local = [rule for rule in rules if not isinstance(rule.constraint, NoLoop)]
    if len(local) < len(rules):
        local += _loops_in_the_way(board, [*clues, *local], rules)
    return [local[index].reason() for index in minimal_conflict(board, clues, local) or ()]


def _loops_in_the_way(board: Board, others: Sequence[Rule], rules: Sequence[Rule]) -> list[Rule]:
    """A rule against each loop that comes up, until no answer is left."""
    found: list[Rule] = []
    with Sat(board, others) as sat:
        while sat.solve():
            filling, known = Filling(board, sat.answer()), len(found)
            for rule in rules:
                edges = rule.constraint.edges if isinstance(rule.constraint, NoLoop) else ()
                for loop in loops(edge for edge in edges if filling[edge[0]]):
                    cells = sorted(cell for literal in loop for cell in board.cells_of(literal))
                    text = f"The {len(loop)} lines from {describe(cells[0])} on may not close a loop."
                    found.append(Rule(rule.name, Clause([-literal for literal in loop]), cells, text))
                    sat.add(found[-1].constraint)
            assert len(found) > known, "the clues were said to conflict"
    return found


def _path_reasons(board: Board, name: str, reach: Reach, givens: Sequence[tuple[int, int]]) -> list[Reason]:
    """The stretch that fails alone if there is one, and otherwise all of them, which crowd each other."""
    stretches = []
    for (start, low), (end, high) in pairwise(givens):
        first, last = board.values[low], board.values[high]
        ends = (*board.tiles[start], *board.tiles[end])
        if low == high:
            return [Reason(name, f"{first} can stand in only one cell.", ends)]
        onward, back = list(_rings(reach, start, high - low)), list(_rings(reach, end, high - low))
        if not onward[-1] >> end & 1:
            distance = next((steps for steps, ring in enumerate(onward) if ring >> end & 1), None)
            why = "are further apart" if distance is None else f"are {distance} apart, and a detour adds two"
            text = f"From {first} to {last} is {counted(high - low, 'step')}, but their cells {why}."
            return [Reason(name, text, ends)]
        between = {
            cell for out, home in zip(onward, reversed(back), strict=True) for cell in members(out & home)
        }
        text = f"The numbers from {first} to {last} run through neighboring cells."
        stretches.append(Reason(name, text, tuple(board.tiles[variable][0] for variable in sorted(between))))
    return [*stretches, Reason(name, _whole_path_sentence(board, reach, givens), tuple(board.variable_at))]


def _whole_path_sentence(board: Board, reach: Reach, givens: Sequence[tuple[int, int]]) -> str:
    first, last = board.values[0], board.values[-1]
    if not givens:
        return f"One path from {first} to {last} must visit every cell, but the board's shape allows none."
    places = reach.places([]) or []
    for variable, index in givens:
        if places and not places[index] >> variable & 1:
            return (
                "On a checkered board the path changes color at each step, and starts on the more common "
                f"one. So {board.values[index]} cannot stand at {describe(board.tiles[variable][0])}."
            )
    return f"The rest of the path from {first} to {last} must fill every other cell, using none twice."


def _rings(reach: Reach, variable: int, steps: int) -> Iterator[int]:
    """The cells at which a walk from a variable's cell can be after 0, 1, ... `steps` steps."""
    cells = 1 << variable
    for _ in range(steps + 1):
        yield cells
        cells = reach.around(cells)
