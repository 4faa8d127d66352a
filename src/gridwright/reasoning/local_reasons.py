"""Says which of a puzzle's own rules some conflicting clues run into: this loop, or this stretch of path."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gridwright.constraints.clause import Clause
from gridwright.engines.conflicts import minimal_conflict
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.board import Board
from gridwright.model.constraint import facts_in
from gridwright.model.filling import Filling
from gridwright.model.rules import Reason, Rule, expand, in_parts
from gridwright.puzzle.base import Puzzle

_MOST_LESSONS = 200
_MOST_PARTS = 8
_EFFORT = 3_000_000


def rules_behind(puzzle: Puzzle, clues: Sequence[Rule]) -> list[Reason]:
    """What, beside `clues` themselves, makes them conflict."""
    board, rules = puzzle.board, list(expand(puzzle.board, puzzle.rules()))
    if not rules or any(clue.constraint == Clause([]) for clue in clues):
        return []
    givens = list(facts_in(board, [clue.constraint for clue in clues]))
    for rule in rules:
        if faults := rule.constraint.refutation(board, givens):
            return [Reason.at(rule.name, fault.remark, fault.sites) for fault in faults]
    whole_of = [(part, rule) for rule in rules for part in in_parts(board, [rule])]
    local = [(part, rule) for part, rule in whole_of if not part.constraint.is_global]
    spanning = [(part, rule) for part, rule in whole_of if part.constraint.is_global]
    try:
        if spanning:
            learned = _in_the_way(
                board, [*clues, *[part for part, _ in local]], [part for part, _ in spanning]
            )
            local += spanning if learned is None else [(lesson, lesson) for lesson in learned]
        guilty = minimal_conflict(board, clues, [part for part, _ in local], _EFFORT) or ()
    except OutOfEffort:
        return [rule.reason() for _, rule in spanning]
    return _summarized([local[index] for index in guilty])


def _summarized(parts: Sequence[tuple[Rule, Rule]]) -> list[Reason]:
    """The reason of each part or, where one rule has many among them, that of the rule."""
    times = Counter(id(rule) for _, rule in parts)
    told = {
        id(rule): rule
        for part, whole in parts
        for rule in [whole if times[id(whole)] > _MOST_PARTS else part]
    }
    return list(dict.fromkeys(rule.reason() for rule in told.values()))


def lessons(rules: Sequence[Rule], filling: Filling) -> Iterator[Rule]:
    """For each fault that an answer has under some global rules, a local rule against just that."""
    for rule in rules:
        for fault in rule.constraint.faults(filling):
            yield Rule(rule.name, Clause([-literal for literal in fault.nogood]), fault.sites, fault.lesson)


def _in_the_way(board: Board, others: Sequence[Rule], spanning: Sequence[Rule]) -> list[Rule] | None:
    """The lessons of each answer that comes up, until none is left. None if they are too many to tell."""
    found: list[Rule] = []
    with Sat(board, others) as sat:
        while sat.solve(effort=_EFFORT - sat.spent()):
            learned = list(lessons(spanning, sat.filling()))
            assert learned, "the clues were said to conflict"
            found += learned
            if len(found) > _MOST_LESSONS:
                return None
            if sat.spent() >= _EFFORT:
                raise OutOfEffort
            for lesson in learned:
                sat.add(lesson.constraint)
    return found
