"""`gridwright draw`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from gridwright.api.drawings.drawing import Drawing
from gridwright.api.drawings.plan import Plan, finish_of
from gridwright.cli import options
from gridwright.cli.batch import entries_of, report_each
from gridwright.cli.report import Report
from gridwright.drawing.finish import BARE
from gridwright.jobs.files import require_folder
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import GridwrightError, InputError
from gridwright.reasoning.result import Result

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
    with _Collector(as_json) if output else Report(as_json, None) as report:
        entries = entries_of(inputs, genre, report, output)
        report_each(plan.drawing, iter(plan.fitting(entries)) if output else entries, report, jobs)
        if not (output and isinstance(report, _Collector) and report.drawings):
            return
        if is_series(output):
            plan.publish_each(report.drawings, series := Series(output, len(report.drawings)))
            report.note(f"Wrote {series}")
        else:
            plan.publish(report.drawings)
            report.note(f"Wrote {output}")


class _Collector(Report):
    """Keeps the drawings for one file. It prints only JSON, and notes of what is amiss."""

    def __init__(self, as_json: bool) -> None:
        super().__init__(as_json, None)
        self.drawings: list[Drawing] = []
        self._is_quiet = not as_json

    def add(self, result: Result | GridwrightError, fingerprint: str | None = None) -> None:
        if not isinstance(result, Drawing):
            super().add(result)
            return
        self.drawings.append(result)
        if result.remark or result.note:
            self.note(result.headline())
        if self._is_quiet:
            self.status = max(self.status, result.status)
            self.progress.advance()
        else:
            super().add(result)
