"""Hints and explanations, as steps that a page can draw one at a time."""

from gridwright.model.answers import site_of
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.checking import check_answer
from gridwright.reasoning.explanation import explaining
from gridwright.reasoning.explanation.pictures import View, chain_view, step_view
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import working
from gridwright.views.steps import reasons_for, step_data, view_data
from gridwright.web.tasks.documents import Document, entry_in, puzzle_in
from gridwright.web.tasks.pictures import marks_to_json
from gridwright.web.tasks.solving import is_solved
from gridwright.web.wording import for_the_page


def hint(grid: Document) -> Document:
    """A mistake or else the next step, with what each stage may tell: where, why and what."""
    entry = entry_in(grid)
    found = explaining.explain(entry.puzzle, entry.answer, hint=True)
    is_done = entry.answer is not None and is_solved(check_answer(entry.puzzle, entry.answer))
    if is_done or not found.steps:
        ending = "What is left unmarked is empty." if found.steps else for_the_page(found.ending())
        return {"verdict": found.verdict, "ending": ending, "is_solved": is_done}
    step = found.steps[0]
    return {
        "verdict": found.verdict,
        "where": marks_to_json(step_view(step, reveal=False).marks),
        "why": reasons_for(step),
        "what": _step(found.puzzle, step),
        "erases": list(map(site_of, step.rules_out)) if found.mistakes else [],
    }


def explain(grid: Document) -> Document:
    """Every step from the start."""
    found = explaining.explain(puzzle_in(grid))
    return {
        "verdict": found.verdict,
        "level": found.level,
        "steps": [_step(found.puzzle, step) for step in found.steps],
        "ending": for_the_page(found.ending()),
    }


def _step(puzzle: Puzzle, step: Step) -> Document:
    parts = (*step.groundwork, step)
    return step_data(step, _to_highlight) | {
        "text": " ".join(part.text for part in parts),
        "working": [line for part in parts for line in working(puzzle, part)],
        "chain": view_data(chain_view(step.chain), _to_highlight) if step.chain else None,
    }


def _to_highlight(view: View) -> Document:
    """As the tasks `draw` and `highlight` take it back."""
    notes = view.notes
    return {"marks": marks_to_json(view.marks), "notes": {"labels": notes.labels, "struck": notes.struck}}
