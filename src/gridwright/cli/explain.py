"""`gridwright explain`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from gridwright.api import explaining
from gridwright.api.reading import only_entry, rereadable
from gridwright.cli import options
from gridwright.cli.batch import entries_of, report_each
from gridwright.cli.drawn import PAGE_FILES, file_among
from gridwright.cli.report import Report
from gridwright.drawing.timing import LEAST_SECONDS
from gridwright.jobs.clock import limited_to, seconds_left
from gridwright.jobs.files import require_apart, write_whole
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.explanation.results import Explanation
from gridwright.reasoning.result import Status

_OUTPUT = "Write to a file: an .html page with a picture for each step, text, .jsonl, or a picture."


def explain(
    source: options.Input,
    answer: options.AnswerInput = None,
    hint: Annotated[
        bool, Option("--hint", help="Point out a mistake, or else give the next step alone.")
    ] = False,
    genre: options.GenreName = None,
    as_json: options.AsJson = False,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE", help=_OUTPUT)] = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
) -> None:
    """Solve in steps that a person can follow, from a partial answer if one is given."""
    require_apart(output, answer)
    work = partial(explaining.explain, answer=rereadable(answer), hint=hint, time_limit=time_limit)
    if page := file_among(output, *PAGE_FILES):
        _write_page(work, source, genre, as_json, page, time_limit)
    else:
        with Report(as_json, output, time_limit=time_limit) as report:
            report_each(work, entries_of([source], genre, report, output), report, jobs)


def _write_page(
    work: Callable[[Entry], Explanation],
    source: str,
    genre: str | None,
    as_json: bool,
    page: Path,
    time_limit: float | None,
) -> None:
    with Report(as_json, None, is_quiet=True) as report:
        entries = entries_of([source], genre, report, page)
        entry = only_entry(entries, "the input holds several puzzles, but a page explains one")
        # Out of time, a page goes on without pictures, so it needs little time of its own.
        with limited_to(time_limit and time_limit + LEAST_SECONDS):
            explanation = work(entry)
            write_whole(page, explanation.to_html())
            is_late = not seconds_left()
        report.add(explanation)
        if not as_json:
            report.note(explanation.headline())
        if is_late:
            report.status = Status.OUT_OF_TIME
            report.note("Out of time, so the last steps have no pictures; raise --time-limit.")
        report.note(f"Wrote {page}")
