"""`gridwright convert`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Annotated, BinaryIO

from typer import Option

from gridwright.api.convert import MODELS, converted, holds_one_puzzle, require_format
from gridwright.api.reading import only_entry
from gridwright.cli import options
from gridwright.cli.batch import attempts, entries_of
from gridwright.cli.report import Report, note_untouched
from gridwright.cli.streams import json_line, say
from gridwright.jobs.clock import checkpoint, in_time, limited_to
from gridwright.jobs.files import replacing, require_folder, would_replace, write_whole
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import GridwrightError, InputError
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named

_FORMATS = "json, text, tatham, puzzlink, line, non, toml, csv, or a model: dimacs, lp, asp, minizinc."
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
    to, kind = to.lower(), genre_named(genre) if genre else None
    require_format(to, kind)
    work = partial(_text, to, as_json, time_limit)
    with Report(as_json=False, output=None) as report, _writing(output) as write:
        entries = entries_of([source], genre, report, output, overlay)
        if output and is_series(output):
            _write_each(list(entries), work, output, report, jobs)
        elif holds_one_puzzle(to, kind) and not as_json:
            with limited_to(time_limit):
                write(converted(_only(entries, to), to))  # in pieces, as a model can be too large to hold
        else:
            with closing(attempts(work, entries, jobs)) as texts:
                for lines in _lines_of(texts, to, as_json, output, report):
                    write(lines)


def _lines_of(
    texts: Iterable[str | GridwrightError], to: str, as_json: bool, output: Path | None, report: Report
) -> Iterator[list[str]]:
    """The lines to write after each item. Those of errors wait, as errors alone never replace a file."""
    keeps_older = output is not None and would_replace(output)
    has_gaps = to in ("text", "csv") and not as_json
    lines: list[str] = []
    for number, text in enumerate(texts):
        if isinstance(text, GridwrightError):
            report.add(text)
            lines += [json_line({"error": str(text)})] if as_json else []
        else:
            lines += ["", text] if number and has_gaps else [text]
            keeps_older = False
        if not keeps_older:
            yield lines
            lines = []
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
    with closing(attempts(work, entries, jobs)) as texts:
        for entry, text in zip(entries, texts, strict=True):
            if isinstance(text, GridwrightError):
                report.add(text)
            elif isinstance(entry, Entry):
                write_whole(series.next(getattr(entry.puzzle, "seed", None), entry.puzzle.id), f"{text}\n")
    if series:
        report.note(f"Wrote {series}")


def _only(entries: Iterator[Entry | InputError], to: str) -> Entry:
    form = "model" if to in MODELS else f".{to} file"
    advice = "put {n} in the name after -o for a file each, or ask for --json"
    return only_entry(entries, f"a {form} holds one puzzle, but the input has several; {advice}")


def _text(to: str, as_json: bool, time_limit: float | None, entry: Entry) -> str:
    with limited_to(time_limit):
        text = "\n".join(in_time(converted(entry, to)))
    if as_json and to != "json":
        return json_line({"id": entry.puzzle.id, "to": to, "text": text})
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
