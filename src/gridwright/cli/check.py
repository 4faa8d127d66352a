"""`gridwright check`."""

from functools import partial

from gridwright.api import solving
from gridwright.api.reading import rereadable
from gridwright.cli import options
from gridwright.cli.batch import entries_of, report_each
from gridwright.cli.report import Report
from gridwright.jobs.files import require_apart


def check(
    source: options.Input,
    answer: options.AnswerInput = None,
    genre: options.GenreName = None,
    as_json: options.AsJson = False,
    output: options.Output = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
) -> None:
    """Name each rule that an answer, whole or partial, breaks."""
    require_apart(output, answer)
    work = partial(solving.check, answer=rereadable(answer), time_limit=time_limit)
    with Report(as_json, output, time_limit=time_limit) as report:
        report_each(work, entries_of([source], genre, report, output), report, jobs)
