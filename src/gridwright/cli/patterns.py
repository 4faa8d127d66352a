"""`gridwright patterns`."""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from gridwright.api import patterns as api
from gridwright.cli import options
from gridwright.cli.drawn import PAGE_FILES, file_among, write_picture
from gridwright.cli.progress import ProgressBar
from gridwright.cli.report import Report
from gridwright.cli.resuming import Record, another_batch
from gridwright.cli.streams import note
from gridwright.drawing.drawable import FORMATS
from gridwright.drawing.timing import time_to_draw
from gridwright.jobs.files import write_whole
from gridwright.model.errors import InputError
from gridwright.puzzle.registry import genre_named
from gridwright.reasoning.patterns.results import Patterns
from gridwright.reasoning.patterns.windows import window_size


def patterns(
    genre: Annotated[str, Argument(metavar="GENRE", help="The genre: slant.")],
    window: Annotated[
        str | None,
        Option(metavar="RxC", help="Rows and columns of clues. Without it, show the pattern book."),
    ] = None,
    position: Annotated[
        str | None,
        Option(metavar="WHERE", help="Where the window lies: interior (the default), edge or corner."),
    ] = None,
    minimal: Annotated[bool, Option("--minimal", help="Only patterns that no smaller ones imply.")] = False,
    rebuild: Annotated[bool, Option("--rebuild", help="Find the book's patterns again.")] = False,
    as_json: options.AsJson = False,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write text, .json, an .html catalog, or a picture."),
    ] = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    resume: options.Resume = False,
) -> None:
    """Find local patterns by trying every assignment of clues to a window."""
    if window is None and position is not None:
        raise InputError("--position needs a window, such as --window 2x2")
    if window is not None and rebuild:
        raise InputError("--rebuild is for the whole pattern book; leave out --window")
    position = (position or "interior").strip().lower()
    drawn = file_among(output, *PAGE_FILES, *FORMATS)
    with Report(as_json, None if drawn else output, resume, is_quiet=drawn is not None) as report:
        kept = _kept(report, genre, window, position)
        if kept and (window is None or _is_whole_window(kept, minimal)):
            return
        batch: dict[str, Any] = {"jobs": jobs, "scheduler": scheduler, "time_limit": time_limit}
        batch["progress"] = partial(_advance, report.progress)
        found: Patterns
        if window is None:
            found = api.pattern_book(genre, rebuild=rebuild, **batch)
        else:
            found = api.patterns(genre, window, position=position, minimal=minimal, **batch)
        if not kept:
            report.add(found)
        elif found.to_json() != kept:
            raise another_batch("it has other patterns")
        if drawn:
            report.progress.close()
            with time_to_draw(time_limit):
                _draw(found, drawn)


def _kept(report: Report, genre: str, window: str | None, position: str) -> Record | None:
    """The result is a single record, so a resumed file has all of it or nothing."""
    records = list(islice(report.kept(), 2))
    if not records:
        return None
    stated: Record = {"genre": genre_named(genre).genre}
    if window is not None:
        stated |= {"window": list(window_size(window)), "position": position}
    record, lists = records[0], ("patterns",) if window is None else ("impossible", "forcing")
    is_alike = stated.items() <= record.items() and all(isinstance(record.get(key), list) for key in lists)
    if len(records) > 1 or not is_alike:
        raise another_batch("it is not the patterns that were asked for")
    return record


def _is_whole_window(record: Record, minimal: bool) -> bool:
    """Whether a record shows that it was made with or without `minimal`. If not, only a search can tell."""
    found = [*record["impossible"], *record["forcing"]]
    return minimal == all(isinstance(pattern, dict) and pattern.get("minimal") for pattern in found)


def _advance(bar: ProgressBar, done: int, total: int) -> None:
    bar.total = total + 1  # the last step is to print the result
    bar.advance(done - bar.done)


def _draw(found: Patterns, path: Path) -> None:
    note(found.summary())
    if path.suffix.lower() in PAGE_FILES:
        write_whole(path, found.to_html())
        note(f"Wrote {path}")
    else:
        write_picture(path, found.picture())
