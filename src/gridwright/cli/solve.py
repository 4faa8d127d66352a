"""`gridwright solve`."""

from functools import partial
from typing import Annotated

from typer import Option

from gridwright.api import solving
from gridwright.cli import options
from gridwright.cli.batch import entries_of, report_unfinished
from gridwright.cli.report import Report
from gridwright.cli.resuming import Origin, Record
from gridwright.engines.choice import ENGINES, engine_named
from gridwright.model.errors import InputError
from gridwright.puzzle.answer_json import answer_from_json
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.checking import check_answer


def solve(
    inputs: options.Inputs,
    count: Annotated[
        bool, Option("--count", help="Count all answers, and those that keep any marks.")
    ] = False,
    diagnosis: Annotated[bool, Option(help="Look for the typo in an impossible puzzle.")] = True,
    engine: Annotated[str, Option(metavar="NAME", help=f"One of {', '.join(ENGINES)}.")] = "sat",
    verify: Annotated[bool, Option("--verify", help="Have a second engine confirm the verdict.")] = False,
    genre: options.GenreName = None,
    overlay: options.Overlay = None,
    as_json: options.AsJson = False,
    output: options.Output = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
) -> None:
    """Find the answer, and prove that it is the only one."""
    engine_named(engine)  # a misspelled engine is one mistake, not one for each puzzle
    work = partial(
        solving.solve, count=count, diagnosis=diagnosis, engine=engine, verify=verify, time_limit=time_limit
    )
    origin = Origin(
        f"solve {count=} {diagnosis=} {verify=}", partial(_fits, count, diagnosis, verify), heeds_marks=count
    )
    with Report(as_json, output, resume, time_limit=time_limit) as report:
        entries = entries_of(inputs, genre, report, output, overlay)
        report_unfinished(work, origin, entries, report, jobs, scheduler)


def _fits(count: bool, diagnosis: bool, verify: bool, puzzle: Puzzle, record: Record) -> bool:
    """Whether a record has the fields that the options call for, and evidence that holds for `puzzle`."""
    due = {"answer": True, "seconds": True, "count": count}
    if not record.get("out_of_time"):
        due |= {"verified_by": verify, "conflict": diagnosis and record["verdict"] == "impossible"}
    if any((key in record) != is_due for key, is_due in due.items()):
        return False
    answers = [record[key] for key in ("answer", "other") if record.get(key) is not None]
    return all(_solves(rows, puzzle) for rows in answers) and _has_clues(puzzle, record)


def _solves(rows: object, puzzle: Puzzle) -> bool:
    try:
        check = check_answer(puzzle, answer_from_json(puzzle.board, rows))
    except InputError:
        return False
    return check.complete and not check.broken


def _has_clues(puzzle: Puzzle, record: Record) -> bool:
    """Whether the clues that a record blames for a conflict are the puzzle's."""
    blamed = record.get("conflicting_clues", [])
    given = [{"at": list(at), "value": value} for at, value in puzzle.given_clues()] if blamed else []
    return isinstance(blamed, list) and all(clue in given for clue in blamed)
