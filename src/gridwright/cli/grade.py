"""`gridwright grade`."""

from functools import partial

from gridwright.api import explaining
from gridwright.cli import options
from gridwright.cli.batch import entries_of, report_each
from gridwright.cli.report import Report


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
    with Report(as_json, output, resume, time_limit=time_limit) as report:
        report_each(work, entries_of(inputs, genre, report, output), report, jobs, scheduler)
