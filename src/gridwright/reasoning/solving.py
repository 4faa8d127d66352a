"""Solves a puzzle and proves the verdict."""

import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from gridwright.constraints.count import Count
from gridwright.engines.choice import engine_named, second_opinion
from gridwright.jobs.clock import OutOfTime, checkpoint, limited_to, seconds_left
from gridwright.jobs.garbage import collecting_seldom
from gridwright.model.answers import Answer, Value, values_in
from gridwright.model.blame import is_foreign
from gridwright.model.checker import broken_in
from gridwright.model.errors import GenreError, GridwrightError
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule
from gridwright.model.sites import Site
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.solution import Repair, Solution, Verdict

_VERDICTS: tuple[Verdict, ...] = ("impossible", "unique", "multiple")


def solve_puzzle(
    puzzle: Puzzle,
    *,
    count: bool = False,
    diagnosis: bool = False,
    engine: str = "sat",
    verify: bool = False,
    marks: Answer | None = None,
) -> Solution:
    """The verdict, then whatever else is asked for, as far as the time limit in force allows.

    A count also says how many answers keep a player's `marks`.
    """
    second = second_opinion(engine) if verify else None
    engine_named(engine)  # load it before the clock starts
    started = time.perf_counter()
    marked = (
        {
            site: value
            for site, value in values_in(marks or ())
            if value is not None and site in puzzle.board.variable_at
        }
        if count
        else {}
    )
    solution = _with_marks_counted(puzzle, engine, marked) if marked else _search(puzzle, engine, count)
    if second and not solution.out_of_time:
        solution = _verified(solution, engine, second)
    if diagnosis and solution.verdict == "impossible":
        solution = _diagnosed(solution)
    return replace(solution, seconds=time.perf_counter() - started)


def checked_answers(puzzle: Puzzle, engine: str = "sat", also: Iterable[Rule] = ()) -> Iterator[Answer]:
    """Every answer of a puzzle that `also` keeps some further rules, each passed by the checker."""
    board, rules = puzzle.board, [*puzzle.all_rules(), *also]
    for filling in engine_named(engine).fillings(board, rules):
        broken = next(broken_in(filling, rules), None)
        if broken or None in filling.indexes:
            _blame_foreign_kind(filling, rules)
            why = broken.text if broken else "It leaves cells open."
            raise GridwrightError(f"the {engine} engine gave a wrong answer, which is a bug. {why}")
        yield filling.answer


def _blame_foreign_kind(filling: Filling, rules: Iterable[Rule | Family]) -> None:
    for rule in rules:
        if (
            isinstance(rule, Rule)
            and is_foreign(rule.constraint.encode)
            and any(rule.constraint.faults(filling))
        ):
            kind = type(rule.constraint).__name__
            raise GenreError(f"{kind}.encode allows an answer that {kind}.faults refuses: {rule.text}")


@collecting_seldom()
def _search(puzzle: Puzzle, engine: str, count: bool) -> Solution:
    shown: list[Answer] = []
    found, out_of_time = 0, False
    try:
        checkpoint()
        for answer in islice(checked_answers(puzzle, engine), None if count else 2):
            found += 1
            if found <= 2:
                shown.append(answer)
    except OutOfTime:
        out_of_time = True
    first, second, *_ = *shown, None, None
    return Solution(
        puzzle,
        "unknown" if out_of_time and found < 2 else _VERDICTS[len(shown)],
        first,
        second,
        count=found if count else None,
        count_is_lower_bound=count and out_of_time,
        out_of_time=out_of_time,
    )


def _with_marks_counted(puzzle: Puzzle, engine: str, marks: Mapping[Site, Value]) -> Solution:
    """Answers that keep the marks may be few among countless, so they come first, in half of the time."""
    board, kept, is_cut_short = puzzle.board, 0, False
    if all(value in board.layer_at(site).index_of for site, value in marks.items()):
        claims = list(dict.fromkeys(board.has(site, value) for site, value in marks.items()))
        rule = Rule("marks", Count(claims, at_least=len(claims)), list(marks), "The player's marks stay.")
        try:
            with limited_to(seconds_left() / 2 or None):
                checkpoint()
                for _ in checked_answers(puzzle, engine, [rule]):
                    kept += 1
        except OutOfTime:
            is_cut_short = True
    solution = _search(puzzle, engine, count=True)
    return replace(
        solution,
        count=max(solution.count or 0, kept),
        count_with_marks=kept,
        count_with_marks_is_lower_bound=is_cut_short,
        out_of_time=solution.out_of_time or is_cut_short,
    )


def _verified(solution: Solution, engine: str, second: str) -> Solution:
    opinion = _search(solution.puzzle, second, count=False)
    if opinion.out_of_time:
        return replace(solution, out_of_time=True)
    if opinion.verdict != solution.verdict or (
        opinion.verdict == "unique" and opinion.answer != solution.answer
    ):
        raise GridwrightError(
            f"engines disagree, which is a bug: {engine} says {solution.verdict}, {second} {opinion.verdict}"
        )
    return replace(solution, verified_by=second)


def _diagnosed(solution: Solution) -> Solution:
    from gridwright.reasoning.diagnosis import find_conflict, find_repairs

    repairs: list[Repair] = []
    try:
        clues, conflict = find_conflict(solution.puzzle)
        solution = replace(solution, conflict=conflict, conflicting_clues=clues)
        for repair in find_repairs(solution.puzzle, clues):
            repairs.append(repair)
    except OutOfTime:
        solution = replace(solution, out_of_time=True)
    if solution.out_of_time and not repairs:
        return solution
    return replace(solution, repairs=tuple(sorted(repairs, key=lambda repair: not repair.unique)))
