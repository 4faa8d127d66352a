"""A puzzle's first step, in words that need no picture."""

from gridwright.drawing.notes import has_clues_on_lines
from gridwright.model.answers import site_of
from gridwright.model.words import capitalized, listed
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.narrator import short
from gridwright.reasoning.explanation.explaining import explain
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import lines_of

_LONGEST_HINT = 260
_MOST_SITES = 3


def first_hint(puzzle: Puzzle) -> tuple[str, str]:
    """The hint, and how to read its places. A long argument gives way to its conclusion."""
    steps = explain(puzzle, hint=True).steps
    if not steps:
        return "", ""
    text = " ".join(line.strip() for line in lines_of(puzzle, steps[0]))
    legend = "A clue's row and column are those of its grid lines." * has_clues_on_lines(puzzle.draw())
    return _conclusion(puzzle, steps[0]) if steps[0].chain or len(text) > _LONGEST_HINT else text, legend


def _conclusion(puzzle: Puzzle, step: Step) -> str:
    facts = (
        f"{puzzle.describe_value(setting[2])} at {short(puzzle.board.own_site(site_of(setting)))}"
        for setting in step.sets[:_MOST_SITES]
    )
    return f"{capitalized(step.technique)}: this step gives {listed(facts)}."
