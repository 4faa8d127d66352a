"""`gridwright grade`."""

from functools import partial

from gridwright.api import explaining
from gridwright.cli import options
from gridwright.cli.batch import entries_of, report_unfinished
from gridwright.cli.report import Report
from gridwright.cli.resuming import Origin, Record
from gridwright.puzzle.base import Puzzle


def grade(
    inputs: options.Inputs,
    genre: options.GenreName = None,
    as_json: options.AsJson = False,
    output: options.Output = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
) -> None:
    """Give the level, from easy to expert, and a score that orders puzzles within it."""
    work = partial(explaining.grade, time_limit=time_limit)
    origin = Origin("grade", _fits, fails_when_late=True)
    with Report(as_json, output, resume, time_limit=time_limit) as report:
        entries = entries_of(inputs, genre, report, output)
        report_unfinished(work, origin, entries, report, jobs, scheduler)


def _fits(_: Puzzle, record: Record) -> bool:
    """A level and a score say nothing of their puzzle that holds from one release to the next."""
    return {"level", "score", "techniques"} <= record.keys()
