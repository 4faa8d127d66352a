"""`gridwright convert`."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Annotated, BinaryIO

from typer import Option

from gridwright.api.convert import MODELS, converted, require_format
from gridwright.cli import options
from gridwright.cli.batch import attempt, entries_of
from gridwright.cli.report import Report, note_untouched
from gridwright.cli.streams import say
from gridwright.formats.run_files import NonFile
from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import checkpoint, in_time, limited_to
from gridwright.jobs.files import replacing, require_folder, would_replace, write_whole
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import GridwrightError, InputError
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named

_FORMATS = "json, text, tatham, puzzlink, line, non, csv, or a model: dimacs, lp, asp, minizinc."
_PIECES_AT_ONCE = 200


def convert(
    source: options.Input,
    to: Annotated[str, Option(metavar="FORMAT", help=_FORMATS)],
    genre: options.GenreName = None,
    overlay: options.Overlay = None,
    as_json: options.AsJson = False,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write to a file; with {n} in its name, one for each."),
    ] = None,
    time_limit: options.TimeLimit = None,
    jobs: options.Jobs = None,
) -> None:
    """Write puzzles as JSON, text or links, or as a whole model for another solver."""
    to = to.lower()
    require_format(to, genre_named(genre) if genre else None)
    with Report(as_json=False, output=None) as report, _writing(output) as write:
        entries = entries_of([source], genre, report, output, overlay)
        if output and is_series(output):
            _write_each(list(entries), partial(_text, to, as_json, time_limit), output, report, jobs)
            return
        if to in (*MODELS, NonFile.name) and not as_json:
            with limited_to(time_limit):
                write(converted(_only(entries, to), to))  # in pieces, as a model can be too large to hold
            return
        work = partial(attempt, partial(_text, to, as_json, time_limit))
        keeps_older = output is not None and would_replace(output)
        lines: list[str] = []
        with closing(run_batch(work, entries, jobs)) as texts:
            for number, text in enumerate(texts):
                if isinstance(text, GridwrightError):
                    report.add(text)
                    lines += [json.dumps({"error": str(text)})] if as_json else []
                else:
                    lines += ["", text] if number and to in ("text", "csv") and not as_json else [text]
                    keeps_older = False
                if not keeps_older:  # errors alone never replace a file
                    write(lines)
                    lines.clear()
        if keeps_older:
            note_untouched(output)


def _write_each(
    entries: list[Entry | InputError],
    work: Callable[[Entry], str],
    output: Path,
    report: Report,
    jobs: int | None,
) -> None:
    require_folder(output)
    series = Series(output, len(entries))
    with closing(run_batch(partial(attempt, work), iter(entries), jobs)) as texts:
        for entry, text in zip(entries, texts, strict=True):
            if isinstance(text, GridwrightError):
                report.add(text)
            elif isinstance(entry, Entry):
                write_whole(series.next(getattr(entry.puzzle, "seed", None), entry.puzzle.id), f"{text}\n")
    if series:
        report.note(f"Wrote {series}")


def _only(entries: Iterator[Entry | InputError], to: str) -> Entry:
    entry, *more = islice(entries, 2)
    if more:
        form = "model" if to in MODELS else f".{to} file"
        raise InputError(
            f"a {form} holds one puzzle, but the input has several; --json gives a line for each"
        )
    if isinstance(entry, InputError):
        raise entry
    return entry


def _text(to: str, as_json: bool, time_limit: float | None, entry: Entry) -> str:
    with limited_to(time_limit):
        text = "\n".join(in_time(converted(entry, to)))
    if as_json and to != "json":
        return json.dumps({"id": entry.puzzle.id, "to": to, "text": text}, separators=(",", ":"))
    return text


@contextmanager
def _writing(output: Path | None) -> Iterator[Callable[[Iterable[str]], None]]:
    """A function that writes lines. The file is made only once there is something to put in it."""
    with ExitStack() as stack:

        @cache
        def file(path: Path) -> BinaryIO:
            return stack.enter_context(replacing(path))

        def write(pieces: Iterable[str]) -> None:
            rest = iter(pieces)
            while batch := list(islice(rest, _PIECES_AT_ONCE)):
                checkpoint()
                if output:
                    file(output).write("\n".join([*batch, ""]).encode())
                else:
                    say("\n".join(batch))

        yield write
