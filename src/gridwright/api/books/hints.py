"""A puzzle's first mark, in words that need no picture."""

from gridwright.drawing.notes import has_clues_on_lines
from gridwright.model.answers import UNMARKED, Setting, site_of
from gridwright.model.words import capitalized, listed
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.narrator import short
from gridwright.reasoning.explanation.explaining import explain
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import working

ON_LINES = "A clue’s row and column are those of its grid lines."

_LONGEST_HINT = 260
_MOST_SITES = 3


def first_hint(puzzle: Puzzle) -> tuple[str, str]:
    """The hint, and how to read its places. An argument that is not plain gives way to its conclusion."""
    steps = explain(puzzle, until=lambda step: makes_a_mark(puzzle, step)).steps
    if not steps or not steps[-1].sets:
        return "", ""
    step = steps[-1]
    is_plain = step.level == "easy" and len(step.text) <= _LONGEST_HINT and not [*working(puzzle, step)]
    legend = ON_LINES * has_clues_on_lines(puzzle.draw())
    return step.text if is_plain else _conclusion(puzzle, step), legend


def makes_a_mark(puzzle: Puzzle, step: Step) -> bool:
    """Whether it writes, shades or draws something that stays in the answer."""
    return not goes_without_saying(puzzle, step) and not all(map(_is_blank, step.sets))


def goes_without_saying(puzzle: Puzzle, step: Step) -> bool:
    """Whether it only settles the cells of all clues at once, as in "a clue stands on its island"."""
    return bool(step.sets) and set(map(site_of, step.sets)) == {at for at, _ in puzzle.given_clues()}


def _is_blank(setting: Setting) -> bool:
    is_segment = len(setting) == 4
    return setting[2] == ("0" if is_segment else UNMARKED)


def _conclusion(puzzle: Puzzle, step: Step) -> str:
    marks = [setting for setting in step.sets if not _is_blank(setting)] or step.sets
    facts = (
        f"{short(puzzle.board.own_site(site_of(setting)))} is {puzzle.describe_value(setting[2])}"
        for setting in marks[:_MOST_SITES]
    )
    return f"{capitalized(step.technique)}: {listed(facts)}."
