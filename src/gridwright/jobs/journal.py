"""The output file of a batch. It grows by whole records, so a batch that was cut short can go on."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, cast

from gridwright.jobs.files import cannot_write, in_use, is_stream, open_stream, write_whole
from gridwright.jobs.locks import try_lock
from gridwright.model.errors import InputError

_OPENINGS = (b'{"id":"', b'{"id":null,"verdict":"', b'{"format":1,"genre":"', b'{"error":"')
"""How the records of the commands that can resume begin."""


class Journal:
    """An older file at `path` stays as it is until the first record is ready, or is added to on `resume`.

    The file is locked until `close`. To resume, read all that was `kept` before the first `append`.
    """

    def __init__(self, path: Path, resume: bool) -> None:
        self.path = path
        self._resume = resume
        self._file: BinaryIO | None = None
        self._kept_bytes: int | None = None
        self._has_begun = False
        with self._writing():
            is_old = path.is_file()
            self._is_stream = is_stream(path) and not (resume and is_old)
            if is_old and not self._is_stream:
                self._claim("r+b")

    def kept(self) -> Iterator[dict[str, Any]]:
        """The JSON lines that an earlier run wrote whole."""
        if not self._resume or self._file is None:
            return
        size = 0
        with self.path.open("rb") as file:
            for number, line in enumerate(file, 1):
                if isinstance(record := _parsed(line), dict):
                    size += len(line)
                    yield record
                elif not _is_torn(line, is_first=number == 1):
                    raise InputError(
                        f"{self.path}: line {number}: cannot resume, as this is not a batch's JSON"
                    )
        self._kept_bytes = size

    def append(self, text: str) -> None:
        with self._writing():
            if self._is_stream:
                self._file = self._file or open_stream(self.path)
                self._file.write(text.encode())
                self._file.flush()
            elif self._file and self._has_begun:
                _add(self._file, text.encode())
            else:
                self._begin(text.encode())
                self._has_begun = True

    def close(self) -> None:
        if self._file is not None:
            with suppress(OSError):  # all was flushed, or else its failure has been reported
                self._file.close()

    def _begin(self, record: bytes) -> None:
        if not self._resume:
            self.close()
            write_whole(self.path, record)
            self._claim("r+b")
        elif self._file is None:
            _add(self._claim("xb"), record)
        else:
            assert self._kept_bytes is not None, "what is kept must be checked first"
            self._file.truncate(self._kept_bytes)
            self._file.seek(max(0, self._kept_bytes - 1))
            ends_a_line = self._file.read(1) in (b"", b"\n")
            _add(self._file, record if ends_a_line else b"\n" + record)

    def _claim(self, mode: str) -> BinaryIO:
        try:
            file = cast("BinaryIO", Path(os.path.realpath(self.path)).open(mode, buffering=0))  # noqa: SIM115
        except FileExistsError:
            raise in_use(self.path) from None
        # Between the opening and the locking, another command may have put a new file in its place.
        if not try_lock(file) or not os.path.samestat(os.fstat(file.fileno()), self.path.stat()):
            file.close()
            raise in_use(self.path)
        self._file = file
        return file

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise cannot_write(self.path, error) from error


def _parsed(line: bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(line)
    return None


def _is_torn(line: bytes, is_first: bool) -> bool:
    """Whether a line is a record that was cut short. With none before it, it must look like one of ours."""
    openings = _OPENINGS if is_first else (b"{",)
    is_alike = any(line.startswith(opening) or opening.startswith(line) for opening in openings)
    return is_alike and not line.endswith(b"\n") and not _starts_with_json(line)


def _starts_with_json(line: bytes) -> bool:
    with suppress(ValueError, RecursionError):
        json.JSONDecoder().raw_decode(line.decode(errors="replace"))
        return True
    return False


def _add(file: BinaryIO, record: bytes) -> None:
    """Write all of a record or, on a full disk or Ctrl-C, none of it."""
    end = file.seek(0, os.SEEK_END)
    try:
        while record:
            record = record[file.write(record) :]
    except BaseException:
        with suppress(OSError):
            file.truncate(end)
        raise
