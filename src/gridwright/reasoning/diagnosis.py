"""Finds the typo in an impossible puzzle: the clues that conflict, and the changes that mend it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from gridwright.constraints.count import Linear
from gridwright.engines.balance import Equation, balancing_totals
from gridwright.engines.built_in import fillings, leaning_among
from gridwright.engines.conflicts import minimal_conflict
from gridwright.engines.sat import Sat
from gridwright.model.constraint import Constraint, facts_in
from gridwright.model.errors import InputError
from gridwright.model.rules import Reason
from gridwright.model.words import spelled
from gridwright.puzzle.base import Clue, Puzzle
from gridwright.reasoning.audit import shaped_by_clues
from gridwright.reasoning.local_reasons import rules_behind
from gridwright.reasoning.solution import Repair

_FEW_ANSWERS = 16
_MOST_MEASUREMENTS = 200
_MOST_BOOLEANS = 200_000


def find_conflict(puzzle: Puzzle) -> tuple[tuple[Clue, ...], tuple[Reason, ...]]:
    """Clues that cannot hold together, none of which can be spared; their rules, and those they run into."""
    clues, rules = puzzle.given_clues(), puzzle.clue_rules()
    guilty = minimal_conflict(puzzle.board, list(puzzle.rules()), rules) or []
    rules = [rules[index] for index in guilty]
    reasons = *[rule.reason() for rule in rules], *rules_behind(puzzle, rules)
    return tuple(clues[index] for index in guilty), reasons


def find_repairs(puzzle: Puzzle, conflicting: Sequence[Clue]) -> Iterator[Repair]:
    """Every change of one clue that gives an answer. It must touch every conflict, so also this one."""
    if shaped_by_clues(puzzle):  # then any clue may be at fault, and none can be left out to look
        trials = (
            (clue, _each_alone(puzzle, clue, _other_options(puzzle, clue))) for clue in puzzle.given_clues()
        )
    else:
        balancing = totals_that_balance(puzzle)
        trials = ((clue, _answers_by_value(puzzle, clue, balancing)) for clue in conflicting)
    for clue, outcomes in trials:
        for value, answers in outcomes:
            if answers:
                outcome = "there is exactly one answer" if answers == 1 else "there are several answers"
                change = f"says {spelled(clue.value)}; with {spelled(value)}"
                yield Repair(
                    clue.at,
                    clue.value,
                    value,
                    answers == 1,
                    f"{puzzle.describe_place(clue.at)} {change} {outcome}",
                )


def _other_options(puzzle: Puzzle, clue: Clue) -> list[Any]:
    return [value for value in puzzle.clue_options(clue.at) if value != clue.value]


def totals_that_balance(puzzle: Puzzle) -> dict[Clue, int]:
    """Where clues fail to add up, as rows and columns may, the total that each would need."""
    equations = {clue: equation for clue in puzzle.given_clues() if (equation := _equation(puzzle, clue))}
    clues = list(equations)
    return {clues[index]: total for index, total in balancing_totals(list(equations.values())).items()}


def _equation(puzzle: Puzzle, clue: Clue) -> Equation | None:
    constraint = puzzle.clue_rule(*clue).constraint
    if isinstance(constraint, Linear) and constraint.bounds[0] == constraint.bounds[1]:
        return constraint.terms(), constraint.bounds[0]
    return None


def _answers_by_value(puzzle: Puzzle, clue: Clue, balancing: dict[Clue, int]) -> Iterator[tuple[Any, int]]:
    """Other values of a clue, each with its answers: none, one or more. Those left out have none."""
    options = _other_options(puzzle, clue)
    if balancing:
        terms, _ = _equation(puzzle, clue) or ({}, 0)
        options = [
            value
            for value in (options if clue in balancing else ())
            if (other := _equation(puzzle, Clue(clue.at, value))) is None
            or other[0] != terms
            or other[1] == balancing[clue]
        ]
    if (len(options) < 2 and puzzle.clue_options(clue.at)) or _is_vast_without(puzzle, clue):
        return _each_alone(puzzle, clue, options)
    return _all_at_once(puzzle, clue, options)


def _is_vast_without(puzzle: Puzzle, clue: Clue) -> bool:
    """Whether a rule that leans on clues would fill the memory without this one. With it, guesses may do."""
    if not (leaning := leaning_among(puzzle.rules())):
        return False
    others = [rule.constraint for rule in puzzle.with_clues({clue.at: None}).clue_rules()]
    facts = list(facts_in(puzzle.board, others))
    return any(constraint.breadth(puzzle.board, facts) > _MOST_BOOLEANS for constraint in leaning)


def _each_alone(puzzle: Puzzle, clue: Clue, values: Sequence[Any]) -> Iterator[tuple[Any, int]]:
    for value in values:
        try:
            changed = puzzle.with_clues({clue.at: value})
        except InputError:  # the genre cannot express it beside the other clues
            continue
        yield value, len(list(islice(fillings(changed.board, list(changed.all_rules())), 2)))


def _all_at_once(puzzle: Puzzle, clue: Clue, options: Sequence[Any]) -> Iterator[tuple[Any, int]]:
    """The other clues usually leave so few answers that the value can be read off each."""
    bare = puzzle.with_clues({clue.at: None})
    with Sat(bare.board, bare.all_rules()) as sat:
        some = list(islice(sat.fillings(), _FEW_ANSWERS))
        are_all = len(some) < _FEW_ANSWERS and not bare.board.has_helpers
        if some and (not options or not are_all):
            options = _measured(sat, bare.clue_rule(*clue).constraint, options)
        for value in options if some else ():
            constraint = bare.clue_rule(clue.at, value).constraint
            answers = sum(not any(constraint.faults(filling)) for filling in some)
            if answers < 2 and not are_all:
                answers = len(list(islice(sat.answers([sat.add_optional(constraint)]), 2)))
            yield value, answers


def _measured(sat: Sat, constraint: Constraint, options: Sequence[Any]) -> Sequence[Any]:
    """The values that a clue has in the answers. Past a few hundred ways, all `options`, if there are any."""
    found: set[Any] = set()
    switch = sat.new_switch()
    for _ in range(_MOST_MEASUREMENTS):
        if not sat.solve([switch]):
            return [value for value in options if value in found] if options else sorted(found)
        if (measurement := constraint.measure(sat.filling())) is None:
            return options
        found.add(measurement.value)
        sat.forbid([switch, *measurement.settled_by])
    return options or sorted(found)
