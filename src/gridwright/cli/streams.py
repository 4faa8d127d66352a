"""Standard output carries results; standard error carries notes and errors."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from typing import Any, TextIO

from gridwright.jobs.files import cannot_write
from gridwright.model.words import printable

_PLAIN = {"×": "x", "–": "-", "−": "-", "’": "'", "“": '"', "”": '"', "→": "->"}


class PipeClosed(Exception):
    """Whoever was reading the output has stopped, as `head` does."""


class _Notes(io.TextIOWrapper):
    """Standard error. Where it is closed or full, notes are dropped and the work goes on."""

    def write(self, text: str) -> int:
        try:
            super().write(text)
            self.flush()
        except OSError as error:
            _open_null(self.fileno(), os.O_WRONLY)  # or Python would flush on its way out, and complain
            self._failed(error)
        return len(text)

    def _failed(self, error: OSError) -> None:
        pass


class _Results(_Notes):
    """Standard output. It fails with our own errors, since Typer and Rich turn an OSError into status 1."""

    def _failed(self, error: OSError) -> None:
        has_left = error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)
        raise (PipeClosed if has_left else cannot_write("the output", error)) from error


def prepare_streams() -> None:
    """Make standard output and error safe to write any text to, whatever they lead to."""
    codecs.register_error("nearest", _nearest_plain)
    # The number of a closed stream would go to the next file opened, and stray output with it.
    for descriptor, mode in enumerate((os.O_RDONLY, os.O_RDONLY, os.O_WRONLY)):
        try:
            os.fstat(descriptor)
        except OSError:
            _open_null(descriptor, mode)
    sys.stdout = _wrapped(sys.stdout, 1, _Results)
    sys.stderr = _wrapped(sys.stderr, 2, _Notes)


def say(text: str) -> None:
    sys.stdout.write(text + "\n")


def json_line(record: dict[str, Any]) -> str:
    return json.dumps(record, separators=(",", ":"))


def note(text: str) -> None:
    sys.stderr.write(printable(text) + "\n")


def complain(problem: object) -> None:
    note(f"error: {problem}")


def _wrapped(stream: TextIO | None, descriptor: int, kind: type[_Notes]) -> TextIO:
    if stream is None:
        return kind(os.fdopen(descriptor, "wb", closefd=False), "utf-8", "nearest")
    is_original = stream in [sys.__stdout__, sys.__stderr__]
    if not is_original:  # a caller has put in its own
        return stream
    return kind(stream.buffer, _encoding_for(stream), "nearest")


def _encoding_for(stream: TextIO) -> str:
    """A terminal's own, and UTF-8 for all else. ASCII is UTF-8 too, so whoever asks for it gets it."""
    wants_ascii = "PYTHONIOENCODING" in os.environ and codecs.lookup(stream.encoding).name == "ascii"
    return stream.encoding if stream.isatty() or wants_ascii else "utf-8"


def _open_null(descriptor: int, mode: int) -> None:
    null = os.open(os.devnull, mode)
    if null != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    os.set_inheritable(descriptor, True)


def _nearest_plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = (
        _PLAIN.get(char) or unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode() or "?"
        for char in error.object[error.start : error.end]
    )
    return "".join(plain), error.end
