"""What a page must know to check marks and give hints on its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from gridwright.jobs.clock import OutOfTime, in_time, off_the_clock
from gridwright.model.answers import Answer
from gridwright.model.scene import Scene
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.explanation.explaining import explain, with_groundwork
from gridwright.reasoning.explanation.pictures import View, step_view
from gridwright.reasoning.explanation.steps import Step
from gridwright.reasoning.solution import Verdict
from gridwright.reasoning.solving import checked_answers
from gridwright.views.sketches import Data
from gridwright.views.steps import reasons_for, step_data
from gridwright.views.view import as_rows, bare_scene, highlights

MOST_ANSWERS = 50
_HINTS_OFF_THE_CLOCK = 50
"""These are drawn past the time limit, or an explanation that used it all up would leave no hint."""


@dataclass(frozen=True)
class Key:
    verdict: Verdict = "unknown"
    answers: Sequence[Answer] = ()
    has_every_answer: bool = False
    hints: Sequence[Data] = ()
    level: str | None = None
    out_of_time: bool = False

    def to_json(self) -> Data:
        return {
            "verdict": self.verdict,
            "answers": list(map(as_rows, self.answers)),
            "has_every_answer": self.has_every_answer,
            "hints": self.hints,
            "out_of_time": self.out_of_time,
        }


def key_of(puzzle: Puzzle) -> Key:
    """Out of time, it keeps the answers and the hints that were found."""
    answers: list[Answer] = []
    try:
        answers.extend(islice(checked_answers(puzzle), MOST_ANSWERS + 1))
    except OutOfTime:
        return Key("multiple" if answers[1:] else "unknown", answers, out_of_time=True)
    if not answers:
        return Key("impossible", has_every_answer=True)
    hints: list[Data] = []
    verdict: Verdict = "multiple" if answers[1:] else "unique"
    key = Key(verdict, answers[:MOST_ANSWERS], len(answers) <= MOST_ANSWERS, hints)
    try:
        explanation = explain(puzzle)
        steps = _filling(explanation.steps)
        with off_the_clock():
            hint = partial(_hint, bare_scene(puzzle))
            hints.extend(map(hint, islice(steps, _HINTS_OFF_THE_CLOCK)))
        hints.extend(map(hint, in_time(steps)))
    except OutOfTime:
        return replace(key, out_of_time=True)
    if explanation.out_of_time:
        return replace(key, out_of_time=True)
    return replace(key, level=explanation.level if verdict == "unique" else None)


def _filling(steps: Sequence[Step]) -> Iterator[Step]:
    """The steps that leave a mark, each with those before it that only rule values out."""
    groundwork: list[Step] = []
    for step in steps:
        if step.sets:
            yield with_groundwork(step, groundwork)
            groundwork = []
        else:
            groundwork.append(step)


def _hint(scene: Scene, step: Step) -> Data:
    drawn = partial(_drawn, scene)
    return {
        "where": drawn(step_view(step, reveal=False)),
        "why": reasons_for(step),
        "what": step_data(step, drawn),
    }


def _drawn(scene: Scene, view: View) -> Data:
    """The pictures of some highlights, and the site to bring into sight with them."""
    foremost = sorted(view.marks, key=lambda mark: mark.tone not in ("result", "conflict"))
    return {
        "pictures": highlights(scene, view.marks, replace(view.notes, legend={})),
        "site": next((site for mark in foremost for site in mark.cells), None),
    }
