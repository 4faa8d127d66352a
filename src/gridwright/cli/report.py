"""Sends a command's results where they were asked for, and ends with the highest status."""

import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TextIO

import typer

from gridwright.cli.drawn import write_picture
from gridwright.cli.progress import ProgressBar
from gridwright.cli.streams import complain, json_line, note, say
from gridwright.drawing.drawable import FORMATS
from gridwright.drawing.timing import time_to_draw
from gridwright.jobs.clock import OutOfTime
from gridwright.jobs.files import require_folder, would_replace, write_whole
from gridwright.jobs.journal import Journal
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import GridwrightError, InputError
from gridwright.model.words import printable
from gridwright.reasoning.result import Result, Status, as_one

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture

_OTHER_IMAGE_FILES = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".eps")
_JSON_FILES = (".json", ".jsonl", ".ndjson")
_MOST_PICTURES = 400


class Report:
    """Use it in a `with` block, and `add` each result as it comes. The block's end is the command's.

    A picture file is written beside the usual output; any other file takes the output's place.
    With `{n}`, `{seed}` or `{id}` in the name, each result has a file of its own, beside the usual output.
    Errors alone never replace an older file. One that `is_quiet` prints JSON if asked, but no text.
    """

    def __init__(
        self,
        as_json: bool,
        output: Path | None,
        resume: bool = False,
        total: int | None = None,
        *,
        width: str | None = None,
        dpi: float | None = None,
        time_limit: float | None = None,
        is_quiet: bool = False,
    ) -> None:
        suffix = output.suffix.lower() if output else ""
        self.status = Status.DONE
        self.progress = ProgressBar(total)
        self._suffix = suffix
        self._series = Series(output, total) if output and is_series(output) else None
        is_one_file = self._series is None
        self._as_json = as_json or (suffix in _JSON_FILES and is_one_file)
        self._picture_file = output if suffix in FORMATS and is_one_file else None
        self._results_file = output if suffix not in FORMATS and is_one_file else None
        self._resume = resume
        self._journal: Journal | None = None
        self._held_errors: list[str] | None = None
        """Lines that wait for a first result, since to write them would replace an older file."""
        self._pictures: list[Picture] = []
        self._size = width, dpi
        self._time_limit = time_limit
        self._is_quiet = is_quiet
        self._is_first = True
        if suffix in _OTHER_IMAGE_FILES:
            raise InputError(f"{output}: a picture's name must end in .png, .svg or .pdf")
        if resume and not (self._results_file and self._as_json):
            raise InputError("--resume goes on with a file of JSON lines: name it with -o FILE.jsonl")
        if self._picture_file and (total or 0) > _MOST_PICTURES:
            raise _too_many_pictures()
        if output:
            require_folder(output)

    def __enter__(self) -> Self:
        if self._results_file:
            self._journal = Journal(self._results_file, self._resume)
            if not self._resume and would_replace(self._results_file):
                self._held_errors = []
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self.progress.close()
        if self._journal:
            self._journal.close()
        if failure is None:
            if self._held_errors is not None:
                note_untouched(self._results_file)
            self._save_pictures()
            if self._series is not None:
                note(
                    f"Wrote {self._series}" if self._series else "There is no result, so no file was written."
                )
            raise typer.Exit(self.status)

    def kept(self) -> Iterator[dict[str, Any]]:
        """With `--resume`, the records that are already in the file. They count toward the status."""
        for record in self._journal.kept() if self._journal else ():
            self.status = max(self.status, _status_of(record))
            self.progress.done += 1
            yield record

    def add(self, result: Result | GridwrightError, fingerprint: str | None = None) -> None:
        """Show a result, or the error that stands in for one bad item. Only a file gets the `fingerprint`."""
        stamp = {"fingerprint": fingerprint} if fingerprint and self._journal else {}
        if isinstance(result, GridwrightError):
            self._add_error(result, stamp)
        elif self._journal and result.status is Status.OUT_OF_TIME and "error" in result.to_json():
            self._add_failure(result.to_json() | stamp)
        else:
            self.status = max(self.status, result.status)
            self._keep_pictures(result)
            if self._series is not None:
                self._write_apart(result, self._series)
            if self._as_json:
                self._write(json_line(result.to_json() | stamp))
            elif not self._is_quiet:
                self._write(self._text(result))
        self.progress.advance()

    def add_all(self, results: Iterable[Result | GridwrightError]) -> None:
        """Add each of a batch's results. Whatever goes wrong, the batch is closed and its workers end."""
        with closing(results) if isinstance(results, Generator) else nullcontext():
            for result in results:
                self.add(result)

    def note(self, text: str) -> None:
        with self.progress.aside():
            note(text)

    def _add_error(self, error: GridwrightError, stamp: dict[str, str]) -> None:
        late = isinstance(error, OutOfTime)
        self._add_failure({"error": str(error)} | ({"verdict": "unknown"} if late else {}) | stamp)

    def _add_failure(self, record: dict[str, Any]) -> None:
        self.status = max(self.status, _status_of(record))
        with self.progress.aside():
            complain(record["error"])
        if self._as_json and self._held_errors is not None:
            self._held_errors.append(json_line(record))
        elif self._as_json:
            self._write(json_line(record))

    def _text(self, result: Result) -> str:
        gap, self._is_first = "" if self._is_first else "\n", False
        return gap + (self._filed(result) if self._journal else text_of(result, sys.stdout))

    def _filed(self, result: Result) -> str:
        table = result.to_csv() if self._suffix == ".csv" else None
        return text_of(result, None) if table is None else table.removesuffix("\n")

    def _write_apart(self, result: Result, series: Series) -> None:
        record = result.to_json()
        name = partial(series.next, record.get("seed"), record.get("id") or record.get("gallery_id"))
        if self._suffix not in FORMATS:
            text = json_line(record) if self._suffix in _JSON_FILES else self._filed(result)
            write_whole(name(), f"{text}\n")
        elif picture := result.picture():
            with time_to_draw(self._time_limit):
                picture.save(name(), *self._size)

    def _write(self, text: str) -> None:
        if self._journal:
            self._journal.append("\n".join([*(self._held_errors or ()), text, ""]))
            self._held_errors = None
        else:
            with self.progress.aside() if sys.stdout.isatty() else nullcontext():
                say(text)

    def _keep_pictures(self, result: Result) -> None:
        if self._picture_file:
            self._pictures += result.pictures()
            if len(self._pictures) > _MOST_PICTURES:
                raise _too_many_pictures()

    def _save_pictures(self) -> None:
        if not self._picture_file:
            return
        with time_to_draw(self._time_limit, len(self._pictures)):
            write_picture(self._picture_file, as_one(self._pictures), *self._size)


def note_untouched(path: Path | None) -> None:
    note(f"There is no result, so {path} was left as it was.")


def text_of(result: Result, stream: TextIO | None) -> str:
    """A result as text, with its pictures suited to `stream`, or plain for a file."""
    drawn = [picture.text_for(stream) if stream else picture.text() for picture in result.pictures()]
    parts = printable(result.headline()), *drawn, *map(printable, result.details())
    return "\n".join(part.rstrip("\n") for part in parts)


def _status_of(record: dict[str, Any]) -> Status:
    """The status that a printed record stands for."""
    if record.get("verdict") == "unknown" or record.get("count_is_lower_bound"):
        return Status.OUT_OF_TIME
    if "error" in record:
        return Status.BAD_INPUT
    return Status.FAILED if record.get("verdict") == "impossible" else Status.DONE


def _too_many_pictures() -> InputError:
    return InputError(
        f"one sheet holds at most {_MOST_PICTURES} pictures; put {{n}} in the name for a file each, "
        "or write a .jsonl file and draw from it"
    )
