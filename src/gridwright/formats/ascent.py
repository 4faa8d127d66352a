"""Game IDs of Ascent, a Hidato and Numbrix that was written to go with Simon Tatham's collection."""

import re
from typing import Any, NamedTuple

from gridwright.model.answers import HOLE
from gridwright.model.errors import InputError, located
from gridwright.model.validation import require_size
from gridwright.model.words import counted
from gridwright.text.codes import in_rows

_ID = re.compile(
    r"(\S*/ascent(?:\.html)?#)?([0-9]{1,9})x([0-9]{1,9})(?:m([ORHCE]))?E?(?:d[a-z])?S?(?::|%3A)([0-9a-zA-Z_]+)"
)
_TOKEN = re.compile(r"[0-9]{1,9}|[a-zA-Z]")
_REFUSED = {"H": "hexagonal cells", "C": "hexagonal cells", "E": "numbers around the edge"}


class Ascent(NamedTuple):
    """An ID in its parts. Small letters are runs of open cells, and capitals are runs of holes."""

    is_named: bool
    """Whether the link or a mode says that it is Ascent's. Many games have bare IDs of this shape."""
    rows: int
    columns: int
    mode: str
    tokens: list[str]

    @property
    def genre(self) -> str:
        return "numbrix" if self.mode == "O" else "hidato"

    @property
    def fills_its_grid(self) -> bool:
        return sum(map(_length, self.tokens)) == self.rows * self.columns

    @property
    def looks_like_a_path(self) -> bool:
        """Whether its numbers differ and span the grid. Those of Rectangles add up to the grid instead."""
        numbers = [int(token) for token in self.tokens if token.isdigit()]
        cells = self.rows * self.columns - sum(_length(token) for token in self.tokens if token.isupper())
        are_distinct = len(set(numbers)) == len(numbers) > 1 and min(numbers) > 0
        return self.fills_its_grid and are_distinct and cells / 2 < max(numbers) <= cells < sum(numbers)

    def read(self, genre: Any) -> Any:
        with located("Ascent ID"):
            if self.mode in _REFUSED:
                raise InputError(f"boards with {_REFUSED[self.mode]} are not supported")
            require_size(genre.title, self.rows, self.columns, genre.size_limit)
            if not self.fills_its_grid:
                found = sum(map(_length, self.tokens))
                raise InputError(f"expected {counted(self.rows * self.columns, 'cell')}, found {found:,}")
            cells = [_cell(token) for token in self.tokens for _ in range(_length(token))]
            return genre(in_rows(cells, self.columns))


def ascent_in(text: str) -> Ascent | None:
    if not (found := _ID.fullmatch(text)):
        return None
    link, columns, rows, mode, body = found.groups("")
    return Ascent(bool(link or mode), int(rows), int(columns), mode, _TOKEN.findall(body))


def _length(token: str) -> int:
    return 1 if token.isdigit() else ord(token.lower()) - ord("a") + 1


def _cell(token: str) -> int | str | None:
    return int(token) if token.isdigit() else HOLE if token.isupper() else None
