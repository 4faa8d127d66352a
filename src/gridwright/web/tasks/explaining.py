"""Hints and explanations, as steps that a page can draw one at a time."""

from collections.abc import Iterator

from gridwright.model.answers import site_of
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.checking import check_answer
from gridwright.reasoning.explanation import explaining
from gridwright.reasoning.explanation.pictures import View, chain_view, chain_views, step_view
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import notation, searched_rules, sentences_in, working
from gridwright.web.tasks.documents import Document, entry_in, puzzle_in
from gridwright.web.tasks.pictures import marks_to_json
from gridwright.web.tasks.solving import is_solved
from gridwright.web.wording import for_the_page

_MOST_RULES = 6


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
        "why": [reason.text for reason in step.because[:_MOST_RULES]],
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
    parts, views = (*step.groundwork, step), chain_views(step)
    return _view(step_view(step)) | {
        "technique": step.technique,
        "level": step.level,
        "text": " ".join(part.text for part in parts),
        "working": [line for part in parts for line in working(puzzle, part)],
        "sets": step.sets,
        "chain": _view(chain_view(step.chain)) if step.chain else None,
        "parts": [_part(part, views) for part in parts],
        "notation": notation(sentences_in([step])),
    }


def _part(step: Step, views: Iterator[View]) -> Document:
    """A sentence with its rules or its chain. The views of chains come in the order of the text."""
    return {
        "text": step.text,
        "rules": searched_rules(step),
        "view": _view(next(views)) if step.chain else None,
        "links": [_part(link, views) for link in step.chain],
    }


def _view(view: View) -> Document:
    """The legend is apart from what `draw` takes back, so that the board keeps its size from step to step."""
    notes = view.notes
    return {
        "sets": view.sets,
        "marks": marks_to_json(view.marks),
        "notes": {"labels": notes.labels, "struck": notes.struck},
        "legend": notes.legend,
    }
