"""`gridwright draw`."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option

from gridwright.api.drawings.drawing import Drawing
from gridwright.api.drawings.plan import Plan, finish_of
from gridwright.cli import options
from gridwright.cli.batch import attempts, entries_of, report_each
from gridwright.cli.report import Report
from gridwright.drawing.finish import BARE
from gridwright.jobs.files import require_folder
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import Entry

_BOOKS, _PRINTS = "Books and charts", "Prints"

File = Annotated[
    Path | None,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="A .svg, .png or .pdf file, or an .html file that plays; with {n} in its name, "
        "one for each grid. Without it, the terminal.",
    ),
]
WithAnswer = Annotated[
    bool | None,
    Option(
        "--answer/--no-answer",
        help="Show the answer, stored or solved. By default only a book does.",
    ),
]
Title = Annotated[str, Option(metavar="TEXT", help="The heading of each page.", rich_help_panel=_BOOKS)]
Paper = Annotated[
    str, Option(metavar="SIZE", help="a4, a5, letter, or a size such as 6x9in.", rich_help_panel=_BOOKS)
]
AsChart = Annotated[
    bool,
    Option(
        "--chart",
        help="A chart to build a color grid from: symbols, numbers, a legend and each row's runs.",
        rich_help_panel=_BOOKS,
    ),
]
Grout = Annotated[
    str | None,
    Option(
        metavar="LENGTH", help="Joints between colored cells: 8% of a cell, or 3mm.", rich_help_panel=_PRINTS
    ),
]
GroutColor = Annotated[
    str | None, Option(metavar="COLOR", help="A hex value or a CSS name.", rich_help_panel=_PRINTS)
]
Margin = Annotated[
    str | None, Option(metavar="LENGTH", help="A white border, within --width.", rich_help_panel=_PRINTS)
]
Bleed = Annotated[
    str | None,
    Option(metavar="LENGTH", help="More picture on each side, to be trimmed off.", rich_help_panel=_PRINTS),
]


def draw(
    inputs: options.Inputs,
    output: File = None,
    answer: WithAnswer = None,
    width: options.Width = None,
    dpi: options.Dpi = None,
    columns: options.Columns = None,
    title: Title = "",
    paper: Paper = "a4",
    chart: AsChart = False,
    grout: Grout = None,
    grout_color: GroutColor = None,
    margin: Margin = None,
    bleed: Bleed = None,
    palette: options.Palette = None,
    darken: options.Darken = None,
    outline: options.Outline = None,
    groups_of: options.GroupsOf = None,
    genre: options.GenreName = None,
    as_json: options.AsJson = False,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
) -> None:
    """Draw a picture, a contact sheet, a PDF book with its answers, a chart, or a page that plays."""
    looks = {
        "palette": palette,
        "darken": darken,
        "outline": outline,
        "groups_of": options.cell_named(groups_of),
    }
    finish = finish_of(grout, grout_color, margin, bleed)
    plan = Plan(output, answer, width, dpi, columns, title, paper, time_limit, looks, chart, finish)
    if output:
        require_folder(output)
    elif finish != BARE:
        raise InputError("a terminal shows no grout, margin or bleed; name a file with -o")
    with Report(as_json, None, is_quiet=output is not None) as report:
        entries = entries_of(inputs, genre, report, output)
        if output is None:
            report_each(plan.drawing, entries, report, jobs)
        elif drawings := _drawings(plan, entries, report, jobs):
            if is_series(output):
                plan.publish_each(drawings, series := Series(output, len(drawings)))
                report.note(f"Wrote {series}")
            else:
                plan.publish(drawings)
                report.note(f"Wrote {output}")


def _drawings(
    plan: Plan, entries: Iterable[Entry | InputError], report: Report, jobs: int | None
) -> list[Drawing]:
    """Those that can go in a file, with a note for each that has something amiss."""
    drawings = []
    with closing(attempts(plan.drawing, plan.fitting(entries), jobs)) as outcomes:
        for outcome in outcomes:
            if isinstance(outcome, Drawing):
                drawings.append(outcome)
                if outcome.remark or outcome.note:
                    report.note(outcome.headline())
            report.add(outcome)
    return drawings
