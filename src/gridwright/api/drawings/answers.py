"""Which answer a drawing shows. What looks like a key has been checked."""

from gridwright.jobs.clock import OutOfTime, in_time
from gridwright.model.answers import Answer, is_complete
from gridwright.model.checker import broken_rules
from gridwright.model.errors import GenreError
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.solution import Verdict
from gridwright.reasoning.solving import solve_puzzle


def answer_to(entry: Entry, may_be_partial: bool) -> tuple[Answer | None, Verdict | None, str]:
    """A checked answer or, if allowed, a player's marks; with any verdict, and a note on what was stored."""
    flaw = flaw_in(entry)
    if entry.answer is not None:
        if is_complete(entry.answer) and not flaw:
            return entry.answer, None, ""
        if not is_complete(entry.answer) and may_be_partial:
            return entry.answer, None, flaw
        flaw = f"{flaw or 'the stored marks leave cells open'}, so they were set aside"
    solution = solve_puzzle(entry.puzzle)
    return solution.answer, solution.verdict, flaw


def flaw_in(entry: Entry) -> str:
    """Why the stored marks cannot be trusted, or nothing."""
    if entry.answer is None:
        return ""
    try:
        broken = next(broken_rules(entry.puzzle.board, in_time(entry.puzzle.all_rules()), entry.answer), None)
    except OutOfTime:
        return "the stored marks could not be checked in time"
    except (NotImplementedError, GenreError):  # a plug-in that so far has a drawing, but not all its rules
        return ""
    return f"the stored marks break the rule {broken.name!r}" if broken else ""
