"""Finds the typo in an impossible puzzle: the clues that conflict, and the changes that mend it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gridwright.engines.balance import balancing_totals
from gridwright.engines.conflicts import minimal_conflict
from gridwright.engines.sat import Sat
from gridwright.model.board import Filling
from gridwright.model.constraints import Sum
from gridwright.model.rules import Reason
from gridwright.puzzle.base import Clue, Puzzle
from gridwright.reasoning.local_reasons import rules_behind
from gridwright.reasoning.solution import Repair

_FEW_ANSWERS = 16


def find_conflict(puzzle: Puzzle) -> tuple[tuple[Clue, ...], tuple[Reason, ...]]:
    """Clues that cannot hold together, none of which can be spared; their rules, and those they run into."""
    clues = puzzle.given_clues()
    rules = [puzzle.clue_rule(*clue) for clue in clues]
    guilty = minimal_conflict(puzzle.board, list(puzzle.rules()), rules) or []
    rules = [rules[index] for index in guilty]
    reasons = *[rule.reason() for rule in rules], *rules_behind(puzzle, rules)
    return tuple(clues[index] for index in guilty), reasons


def find_repairs(puzzle: Puzzle, conflicting: Sequence[Clue]) -> Iterator[Repair]:
    """Every change of one clue that gives an answer. It must touch every conflict, so also this one."""
    balancing = _balancing_totals(puzzle)
    for clue in conflicting:
        options = [value for value in puzzle.clue_options(clue.at) if value != clue.value]
        if balancing:
            options = [value for value in options if _total(puzzle, clue, value) == balancing.get(clue, -1)]
        for value, answers in _answers_by_value(puzzle, clue, options):
            if answers:
                outcome = "there is exactly one answer" if answers == 1 else "there are several answers"
                text = f"{puzzle.describe_place(clue.at)} says {clue.value}; with {value} {outcome}"
                yield Repair(clue.at, clue.value, value, answers == 1, text)


def _balancing_totals(puzzle: Puzzle) -> dict[Clue, int]:
    """Where clues fail to add up, as rows and columns may, the total that each would need."""
    constraints = {clue: puzzle.clue_rule(*clue).constraint for clue in puzzle.given_clues()}
    sums = {clue: constraint for clue, constraint in constraints.items() if isinstance(constraint, Sum)}
    clues = list(sums)
    return {clues[index]: total for index, total in balancing_totals(list(sums.values())).items()}


def _total(puzzle: Puzzle, clue: Clue, value: int) -> int | None:
    constraint = puzzle.clue_rule(clue.at, value).constraint
    return constraint.total if isinstance(constraint, Sum) else None


def _answers_by_value(puzzle: Puzzle, clue: Clue, options: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Some of the options, each with the answers that it gives: none, one or more. The rest give none."""
    if not options:
        return
    changed = puzzle.with_clues({clue.at: options[0] if len(options) == 1 else None})
    with Sat(changed.board, changed.all_rules()) as sat:
        # The other clues usually leave so few answers that the value can be read off each.
        some = [Filling(changed.board, answer) for answer in islice(sat.answers(), _FEW_ANSWERS)]
        for value in options if some else ():
            constraint = changed.clue_rule(clue.at, value).constraint
            answers = sum(not any(constraint.faults(filling)) for filling in some)
            if answers < 2 and len(some) == _FEW_ANSWERS:
                answers = len(list(islice(sat.answers([sat.add_optional(constraint)]), 2)))
            yield value, answers
