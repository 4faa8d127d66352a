"""The frame of a puzz.link or pzv.jp URL: `...?KIND/WIDTH/HEIGHT/BODY`. Links are never fetched."""

import re
from abc import abstractmethod
from typing import Any, ClassVar
from urllib.parse import unquote

from gridwright.model.errors import InputError, located
from gridwright.model.validation import require_size
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.notation import Notation
from gridwright.text.codes import blank_runs

GAPS = blank_runs("ghijklmnopqrstuvwxyz")

_LINK = re.compile(r"[^\s?]*/p(?:\.html)?\?(?:m\+)?([a-z0-9-]+?)(?:_edit|_play)?(?:/(\S*))?", re.IGNORECASE)
_SHAPE = re.compile(r"(?:v:[^/]*/)?(?:([a-z]+)/)?([0-9]{1,9})/([0-9]{1,9})(?:/([^/&#]*))?/?(?:[&#].*)?")


def kind_of(text: str) -> str | None:
    """The kind of puzzle that a link says it holds."""
    return found[1].lower() if "?" in text and (found := _LINK.fullmatch(text)) else None


class PuzzLink(Notation):
    """A genre's URL. Subclasses read and write the body."""

    name = "puzzlink"
    kind: ClassVar[str]

    @abstractmethod
    def read_body(self, genre: Any, rows: int, columns: int, body: str) -> Any: ...

    @abstractmethod
    def write_body(self, puzzle: Any) -> str: ...

    def recognizes(self, text: str) -> bool:
        return kind_of(text) == self.kind

    def read(self, genre: Any, text: str) -> Any:
        with located(f"{self.kind} link"):
            shape = _SHAPE.fullmatch(unquote(text.partition("?")[2].partition("/")[2]))
            if not shape:
                raise InputError(f"expected {self.kind}/WIDTH/HEIGHT/ and then the puzzle")
            flags, columns, rows, body = shape.groups("")
            if flags.strip("c"):
                raise InputError(f"the variant {flags!r} is not supported")
            require_size(genre.title, int(rows), int(columns), genre.size_limit)
            return self.read_body(genre, int(rows), int(columns), body)

    def write(self, puzzle: Puzzle) -> str:
        body, board = self.write_body(puzzle), puzzle.board
        # Mail and chat programs would leave a final dot out of the link.
        end = "/" if body.endswith(".") else ""
        return f"https://puzz.link/p?{self.kind}/{board.columns}/{board.rows}/{body}{end}"
