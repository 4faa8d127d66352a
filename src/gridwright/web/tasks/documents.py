"""Reads what pages send. Nothing here can take it for the name of a file."""

from typing import Any, TypeAlias

from gridwright.colors.drawing import Look
from gridwright.colors.painting import Painting
from gridwright.colors.parsing import parse_rules
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.model.answers import is_complete
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry, entry_from_json

Document: TypeAlias = dict[str, Any]

MOST_CELLS = 250_000
"""A color grid with more has cells smaller than the pixels of a page."""


def entry_in(grid: Document) -> Entry:
    entry = entry_from_json(grid)
    if isinstance(entry.puzzle, ColorGrid):
        within_limit(entry.puzzle.rule_set)
    return entry


def puzzle_in(grid: Document) -> Puzzle:
    return entry_in(grid).puzzle


def rules_in(rules: Document) -> RuleSet:
    return within_limit(parse_rules(rules))


def painting_in(grid: Document, look: Look | None = None) -> Painting:
    return painting_of(entry_in(grid), look)


def painting_of(entry: Entry, look: Look | None = None) -> Painting:
    """Unlike `read_painting`, it takes a grid that breaks its rules, so that a page can show the fault."""
    if not isinstance(entry.puzzle, ColorGrid) or entry.answer is None or not is_complete(entry.answer):
        raise InputError("expected a painted color grid")
    cells: Any = entry.answer
    return Painting(entry.puzzle, cells, look=look or Look())


def within_limit(rules: RuleSet) -> RuleSet:
    if rules.rows * rules.columns > MOST_CELLS:
        raise InputError(
            f"{rules.rows}×{rules.columns} is past the studio's limit of {MOST_CELLS:,} cells; "
            "`gridwright paint` takes more"
        )
    return rules
