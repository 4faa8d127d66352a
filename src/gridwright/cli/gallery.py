"""`gridwright gallery`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from gridwright.cli import options
from gridwright.cli.batch import attempts, entries_of
from gridwright.cli.drawn import file_among, write_picture
from gridwright.cli.report import Report
from gridwright.cli.streams import note, say
from gridwright.drawing.drawable import FORMATS
from gridwright.jobs.files import require_apart
from gridwright.jobs.series import is_series
from gridwright.model.errors import GridwrightError, InputError
from gridwright.model.words import counted, printable
from gridwright.reasoning.result import as_one

if TYPE_CHECKING:
    from gridwright.api.gallery import Gallery, Saved
    from gridwright.colors.drawing import Look
    from gridwright.drawing.picture import Picture

_ADDED_AT_ONCE = 200

GalleryFile = Annotated[
    Path | None,
    Option("--gallery", metavar="FILE", help="A gallery other than the one in your data folder."),
]
Ids = Annotated[list[int], Argument(metavar="ID...", help="The numbers of saved grids.")]
Rank = Annotated[
    str,
    Option(metavar="ORDER", help="newest, oldest, horizontal, vertical, largest-blocks or smallest-blocks."),
]
OfRules = Annotated[str | None, Option("--rules", metavar="RULES", help="Only the grids of this rule set.")]

gallery = Typer()


@gallery.callback(invoke_without_command=True)
def _gallery(context: Context, file: GalleryFile = None) -> None:
    """Browse, rank and export saved grids. Alone, it lists the newest."""
    context.obj = file
    if context.invoked_subcommand is None:
        list_(context)


@gallery.command("list")
def list_(
    context: Context,
    rank: Rank = "newest",
    rules: OfRules = None,
    limit: Annotated[int, Option(metavar="N", min=1, help="Grids on a page.")] = 20,
    page: Annotated[int, Option(metavar="N", min=1, help="Which page.")] = 1,
    as_json: options.AsJson = False,
    file: GalleryFile = None,
) -> None:
    """List saved grids, ranked."""
    skipped = (page - 1) * limit
    with _opened(context, file) as saved:
        found = saved.page(rank, rules, limit, skipped)
    if as_json:
        with Report(as_json, None) as report:
            report.add_all(found.grids)
    elif found.grids:
        say(printable(found.table()))
        shown = f"{skipped + 1:,}–{skipped + len(found.grids):,}"
        note(f"{shown} of {counted(found.total, 'grid')} in {saved.path}")
    elif found.total:
        note(f"There is no page {page}: the gallery has {counted(found.total, 'such grid')}.")
    else:
        note(f"No grids{' of these rules' * bool(rules)} in {saved.path}; `paint --save` keeps them there.")


@gallery.command()
def show(
    context: Context,
    ids: Ids,
    palette: options.Palette = None,
    darken: options.Darken = None,
    outline: options.Outline = None,
    groups_of: options.GroupsOf = None,
    as_json: options.AsJson = False,
    output: options.Output = None,
    width: options.Width = None,
    dpi: options.Dpi = None,
    file: GalleryFile = None,
) -> None:
    """Show saved grids."""
    from gridwright.colors.drawing import Look

    look = Look(palette, darken, outline, options.cell_named(groups_of))
    with _opened(context, file) as saved, Report(as_json, output, width=width, dpi=dpi) as report:
        require_apart(output, saved.path)
        for number in ids:
            try:
                found = _in_look(saved.get(number), look)
            except InputError as error:
                report.add(error)
            else:
                report.add(found)


@gallery.command()
def export(
    context: Context,
    ids: Annotated[list[int] | None, Argument(metavar="[ID...]", help="Without any, all grids.")] = None,
    rank: Rank = "oldest",
    rules: OfRules = None,
    limit: Annotated[int | None, Option(metavar="N", min=1, help="Only the first in rank.")] = None,
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="JSON Lines, .csv, or a .svg, .png or .pdf sheet; with {id} in its name, a file each.",
        ),
    ] = None,
    palette: options.Palette = None,
    width: options.Width = None,
    dpi: options.Dpi = None,
    columns: options.Columns = None,
    file: GalleryFile = None,
) -> None:
    """Write saved grids as JSON Lines, or as a contact sheet."""
    from gridwright.colors.drawing import Look

    with _opened(context, file) as saved:
        require_apart(output, saved.path, rules)
        grids = [saved.get(number) for number in ids] if ids else saved.grids(rank, rules, limit)
        restyled = (_in_look(found, Look(palette)) for found in grids)
        if is_series(output):
            each = list(restyled)
            with Report(False, output, total=len(each), width=width, dpi=dpi, is_quiet=True) as report:
                report.add_all(each)
        elif sheet := file_among(output, *FORMATS):
            write_picture(sheet, as_one(_pictures(restyled), columns), width, dpi)
        else:
            with Report(not output or output.suffix.lower() != ".csv", output) as report:
                report.add_all(grids)


def _in_look(saved: "Saved", look: "Look") -> "Saved":
    look.require_fit(saved.painting.rules)
    return replace(saved, painting=replace(saved.painting, look=look))


def _pictures(grids: Iterator["Saved"]) -> list["Picture"]:
    from gridwright.drawing.sheet import MOST_PICTURES

    chosen = list(islice(grids, MOST_PICTURES + 1))
    if not 0 < len(chosen) <= MOST_PICTURES:
        raise InputError(
            f"a sheet holds 1 to {MOST_PICTURES:,} grids; choose them with --rules, --rank and --limit"
        )
    return [picture for saved in chosen for picture in saved.pictures()]


@gallery.command()
def add(context: Context, inputs: options.Inputs, file: GalleryFile = None) -> None:
    """Save grids that were painted or exported before."""
    from gridwright.api.painting import read_painting

    with _opened(context, file, create=True) as saved, Report(False, None) as report:
        outcomes, kept = attempts(read_painting, entries_of(inputs, None, report, None), jobs=1), set()
        while some := list(islice(outcomes, _ADDED_AT_ONCE)):
            report.add_all(each for each in some if isinstance(each, GridwrightError))
            paintings = [each for each in some if not isinstance(each, GridwrightError)]
            report.progress.advance(len(paintings))
            kept |= {found.id for found in saved.save_all(paintings)}
        report.note(f"Saved {counted(len(kept), 'grid')} in {saved.path}")


@gallery.command()
def rename(
    context: Context,
    number: Annotated[int, Argument(metavar="ID", help="The number of a saved grid.")],
    title: Annotated[str, Argument(metavar="TITLE", help='Its new title, or "" for none.')],
    file: GalleryFile = None,
) -> None:
    """Give a saved grid another title."""
    with _opened(context, file) as saved:
        note(printable(saved.rename(number, title).headline()))


@gallery.command()
def delete(context: Context, ids: Ids, file: GalleryFile = None) -> None:
    """Delete saved grids: all of these or, if one is not there, none."""
    with _opened(context, file) as saved:
        saved.delete(*ids)
    note(f"Deleted {counted(len(set(ids)), 'grid')}")


def _opened(context: Context, file: Path | None, create: bool = False) -> "Gallery":
    """`--gallery` may stand before the subcommand or after it."""
    from gridwright.api.gallery import Gallery

    return Gallery(file or context.obj, create=create)
