"""Steps as data: their words, and what the board shows beside each."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from gridwright.reasoning.explanation.pictures import View, chain_views, step_view
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.explanation.working import notation, searched_rules, sentences_in
from gridwright.views.sketches import Data

Highlighter: TypeAlias = Callable[[View], Data]
"""Gives the marks and notes of a view in the form that one page wants them."""

_MOST_RULES = 6


def reasons_for(step: Step) -> list[str]:
    """The rules that a hint quotes before it gives the step away."""
    return [reason.text for reason in step.because[:_MOST_RULES]]


def step_data(step: Step, highlighter: Highlighter) -> Data:
    """All that `present` in a page needs."""
    parts, views = (*step.groundwork, step), (view_data(view, highlighter) for view in chain_views(step))
    return view_data(step_view(step), highlighter) | {
        "technique": step.technique,
        "level": step.level,
        "sets": step.sets,
        "parts": [_part(part, views) for part in parts],
        "notation": notation(sentences_in([step])),
    }


def view_data(view: View, highlighter: Highlighter) -> Data:
    """The legend is apart from the highlights, so that the board keeps its size from step to step."""
    return {"sets": view.sets, "legend": view.notes.legend} | highlighter(view)


def _part(step: Step, views: Iterator[Data]) -> Data:
    """A sentence with its rules or its chain. The views of chains come in the order of the text."""
    return {
        "text": step.text,
        "rules": searched_rules(step),
        "view": next(views) if step.chain else None,
        "links": [_part(link, views) for link in step.chain],
    }
