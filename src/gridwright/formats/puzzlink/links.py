"""An address, `...?KIND/WIDTH/HEIGHT/BODY`. It is decoded and never fetched."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from gridwright.formats.pieces import Piece, Reader, body_of
from gridwright.model.errors import InputError, located
from gridwright.puzzle.notation import Notation

_LINK = (
    r"(?i)[^\s?]*/p(?:\.html)?\?(?:\w++=[\w-]*+&(?:amp;)?)*+(?:pzprv3/)?(?:m\+)?"
    r"([a-z0-9-]+?)(?:_edit|_play)?(?:/(\S*))?"
)
_SHAPE = r"(?:(v):[^/]*/)?(?:([a-z]+)/)?([0-9]{1,9})/([0-9]{1,9})(?:/([^&#]*))?(?:[&#].*)?"


def kind_of(text: str) -> str | None:
    """The kind of puzzle that a link says it holds."""
    return found[1].lower() if "?" in text and (found := re.fullmatch(_LINK, text)) else None


class Link(Notation):
    """A genre's address. `kinds` is what puzz.link calls it, and then any other names, with spaces between.

    The flags in `ignores` change no rule, and `variants` names those that do. `margin` is how many rows and
    columns the stated size leaves out. `lacks` is what a message calls the fields that have no piece.
    """

    name = "puzzlink"

    def __init__(
        self,
        kinds: str,
        *pieces: Piece,
        ignores: str = "",
        variants: Mapping[str, str] | None = None,
        margin: int = 0,
        lacks: str = "",
    ) -> None:
        self.kinds, self.pieces, self.margin, self.lacks = kinds.split(), pieces, margin, lacks
        self.ignores, self.variants = f"c{ignores}", {"v": "rules of its own", **(variants or {})}

    def recognizes(self, text: str) -> bool:
        return kind_of(text) in self.kinds

    def read(self, genre: Any, text: str) -> Any:
        with located(f"{self.kinds[0]} link"):
            shape = re.fullmatch(_SHAPE, unquote(re.findall(f"{_LINK}$", text)[0][1]))
            if not shape:
                raise InputError(f"expected {self.kinds[0]}/WIDTH/HEIGHT/ and then the puzzle")
            marked, flags, columns, rows, body = shape.groups("")
            for flag in marked + flags:
                if flag not in self.ignores:
                    meaning = f" ({self.variants[flag]})" if flag in self.variants else ""
                    raise InputError(f"the variant {flag!r}{meaning} is not supported")
            size = int(rows) + self.margin, int(columns) + self.margin
            return Reader(genre, *size, body.removesuffix("/")).puzzle(self.pieces)

    def write(self, puzzle: Any) -> str:
        body = body_of(puzzle, self.pieces, f"{self.kinds[0]} link", self.lacks)
        rows, columns = puzzle.grid.rows - self.margin, puzzle.grid.columns - self.margin
        # Mail and chat programs would leave a final sign out of the link.
        end = "" if body[-1:].isalnum() or not body else "/"
        return f"https://puzz.link/p?{self.kinds[0]}/{columns}/{rows}/{body}{end}"
