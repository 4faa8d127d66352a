"""Hints and explanations, as steps that a page can draw one at a time."""

from gridwright.model.answers import site_of
from gridwright.reasoning.explanation import explaining
from gridwright.reasoning.explanation.pictures import chain_marks, step_marks
from gridwright.reasoning.explanation.results import working
from gridwright.reasoning.explanation.steps import Step
from gridwright.web.tasks.documents import Document, entry_in, puzzle_in
from gridwright.web.tasks.pictures import marks_to_json

_MOST_RULES = 6


def hint(grid: Document) -> Document:
    """A mistake or else the next step, with what each stage may tell: where, why and what."""
    entry = entry_in(grid)
    found = explaining.explain(entry.puzzle, entry.answer, hint=True)
    if not found.steps:
        return {"verdict": found.verdict, "ending": found.ending()}
    step = found.steps[0]
    return {
        "verdict": found.verdict,
        "where": marks_to_json(step_marks(step, reveal=False)),
        "why": [reason.text for reason in step.because[:_MOST_RULES]],
        "what": _step(step),
        "erases": list(map(site_of, step.rules_out)) if found.mistakes else [],
    }


def explain(grid: Document) -> Document:
    """Every step from the start."""
    found = explaining.explain(puzzle_in(grid))
    return {
        "verdict": found.verdict,
        "level": found.level,
        "steps": list(map(_step, found.steps)),
        "ending": found.ending(),
    }


def _step(step: Step) -> Document:
    supposed = [setting for link in step.chain[:-1] for setting in link.sets]
    return {
        "technique": step.technique,
        "level": step.level,
        "text": " ".join(part.text for part in (*step.groundwork, step)),
        "working": working(step),
        "sets": step.sets,
        "marks": marks_to_json(step_marks(step)),
        "chain": {"sets": supposed, "marks": marks_to_json(chain_marks(step.chain))} if step.chain else None,
    }
