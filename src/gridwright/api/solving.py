"""`solve` and `check`."""

from gridwright.api.reading import Source, read_answer, read_one
from gridwright.jobs.clock import limited_to
from gridwright.model.errors import InputError
from gridwright.reasoning.checking import Check, check_answer
from gridwright.reasoning.solution import Solution
from gridwright.reasoning.solving import solve_puzzle


def solve(
    source: Source,
    *,
    genre: str | None = None,
    count: bool = False,
    diagnosis: bool = True,
    engine: str = "sat",
    verify: bool = False,
    time_limit: float | None = None,
) -> Solution:
    """Solve one puzzle and prove the verdict: `unique`, `multiple`, `impossible`, or `unknown` out of time.

    `source` is a puzzle or anything that `read` takes. `count` counts all answers, and those that keep
    the marks in `source`, if it has any. `diagnosis` gives an impossible puzzle its conflict and repairs.
    `verify` has a second engine confirm the verdict.
    """
    entry = read_one(source, genre)
    with limited_to(time_limit):
        return solve_puzzle(
            entry.puzzle, count=count, diagnosis=diagnosis, engine=engine, verify=verify, marks=entry.answer
        )


def check(
    source: Source, answer: Source | None = None, *, genre: str | None = None, time_limit: float | None = None
) -> Check:
    """Find the rules that an answer, whole or partial, breaks: `answer`, or else the one in `source`."""
    entry = read_one(source, genre)
    filled = entry.answer if answer is None else read_answer(answer, entry.puzzle)
    if filled is None:
        raise InputError("there is no answer to check; give one after the puzzle")
    with limited_to(time_limit):
        return check_answer(entry.puzzle, filled)
