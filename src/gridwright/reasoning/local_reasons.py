"""Says which of a puzzle's own rules some conflicting clues run into: this loop, or this stretch of path."""

from collections.abc import Iterator, Sequence

from gridwright.constraints.clause import Clause
from gridwright.engines.conflicts import minimal_conflict
from gridwright.engines.sat import Sat
from gridwright.model.board import Board
from gridwright.model.constraint import facts_in
from gridwright.model.filling import Filling
from gridwright.model.rules import Reason, Rule, expand, in_parts
from gridwright.puzzle.base import Puzzle

_MOST_LESSONS = 200


def rules_behind(puzzle: Puzzle, clues: Sequence[Rule]) -> list[Reason]:
    """What, beside `clues` themselves, makes them conflict."""
    board, rules = puzzle.board, list(expand(puzzle.board, puzzle.rules()))
    if not rules or any(clue.constraint == Clause([]) for clue in clues):
        return []
    givens = list(facts_in(board, [clue.constraint for clue in clues]))
    for rule in rules:
        if faults := rule.constraint.refutation(board, givens):
            return [Reason.at(rule.name, fault.remark, fault.sites) for fault in faults]
    parts = list(in_parts(board, rules))
    local = [rule for rule in parts if not rule.constraint.is_global]
    if spanning := [rule for rule in parts if rule.constraint.is_global]:
        local += _in_the_way(board, [*clues, *local], spanning)
    guilty = minimal_conflict(board, clues, local) or ()
    return list(dict.fromkeys(local[index].reason() for index in guilty))


def lessons(rules: Sequence[Rule], filling: Filling) -> Iterator[Rule]:
    """For each fault that an answer has under some global rules, a local rule against just that."""
    for rule in rules:
        for fault in rule.constraint.faults(filling):
            yield Rule(rule.name, Clause([-literal for literal in fault.nogood]), fault.sites, fault.lesson)


def _in_the_way(board: Board, others: Sequence[Rule], spanning: Sequence[Rule]) -> Sequence[Rule]:
    """The lessons of each answer that comes up, until none is left. Past many, the rules themselves."""
    found: list[Rule] = []
    with Sat(board, others) as sat:
        while sat.solve():
            learned = list(lessons(spanning, sat.filling()))
            assert learned, "the clues were said to conflict"
            found += learned
            if len(found) > _MOST_LESSONS:
                return spanning
            for lesson in learned:
                sat.add(lesson.constraint)
    return found
