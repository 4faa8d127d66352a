"""`gridwright book`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from gridwright.api.books.making import checked_plan, made_from
from gridwright.cli import options
from gridwright.cli.progress import ProgressBar
from gridwright.cli.streams import complain, json_line, note, say
from gridwright.model.errors import InputError
from gridwright.model.words import counted
from gridwright.reasoning.generation.loop import NotFound
from gridwright.reasoning.result import Status


def book(
    plan: Annotated[
        str, Argument(metavar="PLAN", help="A TOML file, - for standard input, or example:weekend.")
    ],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE.pdf", help="Where the book goes.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one line of JSON for each puzzle.")] = False,
    seed: Annotated[int | None, Option(metavar="N", help="In place of the plan's seed.")] = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Make a puzzle book that is ready to print, from one plan."""
    checked = checked_plan(plan, output, seed)
    if output is None and not as_json:
        raise InputError("the plan is sound; name a file for its book, as in -o book.pdf, or ask for --json")
    try:
        with closing(ProgressBar(checked.count)) as progress:
            edition = made_from(checked, jobs, scheduler, time_limit, progress.advance)
    except NotFound as error:
        complain(error)
        raise Exit(Status.FAILED) from None
    if output is not None:
        edition.save(output)
        note(f"Wrote {output}: {counted(checked.count, 'puzzle')} on {edition.page_count:,} pages")
    for puzzle in edition.puzzles if as_json else ():
        say(json_line(puzzle.to_json()))
