"""A verdict for the setter, and a check for the player."""

from contextlib import suppress

from gridwright.api import solving
from gridwright.drawing.marks import Mark
from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.model.answers import count_open, values_in, with_values
from gridwright.model.sites import Site
from gridwright.reasoning.checking import Check, check_answer
from gridwright.reasoning.deduction.backbone import backbone_of
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.solution import Solution
from gridwright.views.layers import blank_of
from gridwright.views.view import as_rows
from gridwright.web.tasks.documents import Document, entry_in, puzzle_in
from gridwright.web.tasks.pictures import marks_to_json

_PATIENCE = 2
"""Seconds for work that only adds detail to what is already known."""
_MOST_LISTED = 40


def solve(grid: Document) -> Document:
    """Whether the answer is unique; if not, the cells still open, or the conflict and its repairs."""
    solution = solving.solve(puzzle_in(grid))
    answer = None if solution.answer is None else as_rows(solution.answer)
    found: Document = {"verdict": solution.verdict, "answer": answer, "marks": {}}
    if solution.verdict == "multiple":
        cells, is_exact = _open_cells(solution)
        marks = marks_to_json([Mark("difference", cells)])
        return found | {"open": len(cells), "is_exact": is_exact, "marks": marks}
    if solution.verdict != "impossible":
        return found
    return {
        "verdict": "impossible",
        "conflict": [reason.text for reason in (solution.conflict or ())[:_MOST_LISTED]],
        "repairs": solution.repairs and [repair.to_json() for repair in solution.repairs[:_MOST_LISTED]],
        "marks": marks_to_json(solution.pictures()[0].marks),
    }


def check(grid: Document) -> Document:
    """The rules that a player's marks break. If none, how many marks are wrong even so, but not which."""
    found = solving.check(entry_in(grid))
    return {
        "is_solved": is_solved(found),
        "open": count_open(found.answer),
        "broken": [reason.text for reason in found.broken[:_MOST_LISTED]],
        "wrong": None if found.broken or found.complete else _wrong_cells(found),
        "marks": marks_to_json(found.pictures()[0].marks),
    }


def solved(grid: Document) -> Document:
    """The part of a check that takes no search, for after every move."""
    return {"is_solved": is_solved(solving.check(entry_in(grid)))}


def is_solved(found: Check) -> bool:
    """Where one value is that of an empty cell or segment, a player need not mark it."""
    if found.broken or found.complete:
        return not found.broken
    board = found.puzzle.board
    blank = {layer: blank_of(board, layer) for layer in board.layers if not layer.is_helper}
    blanks = {site: blank[board.layer_at(site)] for site, value in values_in(found.answer) if value is None}
    return (
        None not in blanks.values()
        and not check_answer(found.puzzle, with_values(found.answer, blanks)).broken
    )


def _open_cells(solution: Solution) -> tuple[list[Site], bool]:
    """The cells in which answers differ, and whether those are all; in a hurry, only two are compared."""
    board = solution.puzzle.board
    with suppress(OutOfTime), limited_to(_PATIENCE):
        settled = {
            board.meaning(claim)[0]
            for claim in backbone_of(Deducer(solution.puzzle, Level.EASY, may_compile=False)).certain
        }
        return [cell for cell, variable in board.variable_at.items() if variable not in settled], True
    return list(solution.differences), False


def _wrong_cells(found: Check) -> int | None:
    """None unless there is just one answer to compare with."""
    solution = solving.solve(found.puzzle, diagnosis=False, time_limit=_PATIENCE)
    if solution.verdict != "unique" or solution.answer is None:
        return None
    right = dict(values_in(solution.answer))
    return sum(value not in (None, right[site]) for site, value in values_in(found.answer))
