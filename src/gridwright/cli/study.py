"""`gridwright study`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from gridwright.cli import options
from gridwright.cli.batch import first_seed
from gridwright.cli.drawn import file_among, write_animation, write_picture
from gridwright.cli.report import Report
from gridwright.drawing.drawable import FORMATS
from gridwright.drawing.sizes import pixels_across
from gridwright.drawing.timing import time_to_draw
from gridwright.jobs.files import require_apart, require_distinct

if TYPE_CHECKING:
    from gridwright.colors.study.result import Study
    from gridwright.drawing.picture import Picture


def study(
    rules: options.Rules,
    seed: options.Seed = None,
    grids: Annotated[
        int | None, Option(metavar="N", min=0, help="Grids to average over: 20, or fewer if they are large.")
    ] = None,
    steps: Annotated[
        int | None, Option(metavar="N", min=0, help="The filler's budget: about 20,000.")
    ] = None,
    hidden: Annotated[int, Option(metavar="N", min=0, help="The most hidden groups to list.")] = 10,
    figures: Annotated[
        Path | None,
        Option(metavar="FOLDER", file_okay=False, help="Write each picture there, as SVG and PNG."),
    ] = None,
    palette: options.Palette = None,
    as_json: options.AsJson = False,
    output: options.OutputOrGif = None,
    width: options.Width = None,
    dpi: options.Dpi = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
) -> None:
    """Show what a rule set implies, and how hard it is."""
    from gridwright.api import studying

    pixels_across(width, dpi)
    require_apart(output, rules)
    gif, sheet = file_among(output, ".gif"), file_among(output, *FORMATS)
    with Report(as_json, None if gif or sheet else output) as report:
        found = studying.study(
            rules,
            seed=first_seed(seed),
            grids=grids,
            steps=steps,
            hidden=hidden,
            palette=palette,
            time_limit=time_limit,
            jobs=jobs,
        )
        figure_files = _figure_files(found, figures) if figures else {}
        for path in figure_files:
            require_apart(path, rules)
            require_distinct(path, output)
        report.add(found)
        with time_to_draw(time_limit):
            if gif:
                write_animation(gif, found.fill, found.look, width)
            elif sheet:
                write_picture(sheet, found.picture(), width, dpi)
        if figures:
            figures.mkdir(parents=True, exist_ok=True)
            for path, figure in figure_files.items():
                with time_to_draw(time_limit):
                    figure.save(path, width, dpi)
            report.note(f"Wrote the figures to {figures}")


def _figure_files(found: "Study", folder: Path) -> dict[Path, "Picture"]:
    figures = found.figures().items()
    return {folder / f"{name}.{ending}": figure for name, figure in figures for ending in ("svg", "png")}
