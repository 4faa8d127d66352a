"""`explain` and `grade`."""

from gridwright.api.reading import Source, read_answer, read_one
from gridwright.jobs.clock import limited_to
from gridwright.model.answers import Answer
from gridwright.puzzle.documents import Entry
from gridwright.reasoning import grading
from gridwright.reasoning.checking import check_answer
from gridwright.reasoning.explanation import explaining
from gridwright.reasoning.explanation.results import Explanation
from gridwright.reasoning.grading import Grade


def explain(
    source: Source,
    answer: Source | None = None,
    *,
    hint: bool = False,
    genre: str | None = None,
    time_limit: float | None = None,
) -> Explanation:
    """Solve one puzzle in steps that a person can follow, the simplest first.

    The steps go on from the player's marks: `answer`, or else those in `source`. A mistake among them is
    pointed out first. `hint` gives the next step alone.
    """
    entry = read_one(source, genre)
    marks = players_marks(entry) if answer is None else read_answer(answer, entry.puzzle)
    with limited_to(time_limit):
        return explaining.explain(entry.puzzle, marks, hint=hint)


def grade(source: Source, *, genre: str | None = None, time_limit: float | None = None) -> Grade:
    """Find one puzzle's level, which is the hardest kind of step that it needs, and its score."""
    puzzle = read_one(source, genre).puzzle
    with limited_to(time_limit):
        return grading.grade(puzzle)


def players_marks(entry: Entry) -> Answer | None:
    """A whole and right answer, such as `generate` stores, is the key and not a player's progress."""
    if entry.answer is None:
        return None
    check = check_answer(entry.puzzle, entry.answer)
    return None if check.complete and not check.broken else entry.answer
