"""`gridwright solve`."""

from functools import partial
from typing import Annotated

from typer import Option

from gridwright.api import solving
from gridwright.cli import options
from gridwright.cli.batch import entries_of, report_each
from gridwright.cli.report import Report
from gridwright.engines.choice import ENGINES, engine_named


def solve(
    inputs: options.Inputs,
    count: Annotated[bool, Option("--count", help="Count all answers.")] = False,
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
    with Report(as_json, output, resume, time_limit=time_limit) as report:
        report_each(work, entries_of(inputs, genre, report, output, overlay), report, jobs, scheduler)
